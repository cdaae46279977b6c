"""A far larger workspace: compiling it, and then jumping and forking in it."""

import multiprocessing
import os
import shutil
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import instants
from benchmarks.client import Watched
from benchmarks.figures import Figure
from benchmarks.workspace import Workspace
from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.cache import cache_folder


class Compiled(NamedTuple):
    events: int
    seconds: float
    peak_bytes: int
    file_bytes: int


def measure(huge: Workspace, large: Workspace, *, most_bytes: float, first_call: float) -> list[Figure]:
    fewer, many = first_compile(large.folder), first_compile(huge.folder)
    each, baseline = many.seconds / many.events, fewer.seconds / fewer.events
    return [
        Figure(f"Compile one event of {many.events:,}", each, f"Of {fewer.events:,}", baseline, 1.5),
        Figure("That compile's memory", many.peak_bytes, "The limit", most_bytes, 1, "memory"),
        *instants.measure(huge, large, first_call=first_call),
    ]


@cache
def first_compile(folder: Path) -> Compiled:
    """In a process of its own, with an empty cache. The world then joins those that the other benchmarks use."""
    with TemporaryDirectory(dir=folder.parent) as empty, multiprocessing.get_context("spawn").Pool(1) as pool:
        compiled = pool.apply(_compile, [folder, empty])
        shutil.copytree(empty, cache_folder(), dirs_exist_ok=True, copy_function=os.replace)
    return compiled


def _compile(folder: Path, empty: str) -> Compiled:
    os.environ["WORLDREPLAY_CACHE_DIR"] = empty
    CATALOG.app("slack")  # Importing an app is no part of compiling.
    started = time.process_time()
    events = CompiledScenario.load(folder).world.end().event
    seconds = time.process_time() - started
    size = sum(file.stat().st_size for file in Path(empty).rglob("*.db"))
    return Compiled(events, seconds, Watched(os.getpid()).peak_bytes(), size)
