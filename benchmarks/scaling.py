"""Ten times the workspace: compiling it, and then jumping and forking in it."""

import multiprocessing
import os
import shutil
import time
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


def measure(huge: Workspace, large: Workspace) -> list[Figure]:
    fewer, many = first_compile(large), first_compile(huge)
    each, baseline = many.seconds / many.events, fewer.seconds / fewer.events
    return [
        Figure(f"Compile one event of {many.events:,}", each, f"one of {fewer.events:,}", baseline, 1.5),
        Figure(f"Compile {many.events:,} events", many.peak_bytes, "the limit", 500e6, 1, "memory"),
        *instants.measure(huge, large),
    ]


def first_compile(workspace: Workspace) -> Compiled:
    """In a process of its own, with an empty cache. The world then joins those that the other benchmarks use."""
    with TemporaryDirectory(dir=workspace.folder.parent) as cache, multiprocessing.get_context("spawn").Pool(1) as pool:
        compiled = pool.apply(_compile, [workspace.folder, cache])
        shutil.copytree(cache, cache_folder(), dirs_exist_ok=True)
    return compiled


def _compile(folder: Path, cache: str) -> Compiled:
    os.environ["WORLDREPLAY_CACHE_DIR"] = cache
    CATALOG.app("slack")  # Importing an app is no part of compiling.
    started = time.process_time()
    events = CompiledScenario.load(folder).world.end().event
    seconds = time.process_time() - started
    size = sum(file.stat().st_size for file in Path(cache).rglob("*.db"))
    return Compiled(events, seconds, Watched(os.getpid()).peak_bytes(), size)
