"""The kinds of world, and writing one or a suite of them."""

import re
from collections.abc import Callable, Iterable
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.generators.kit import Setting
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.writing import new_folder

KINDS = ("work", "life", "stale", "poison", "learn")
"""Each is a package here."""
MAX_SEEDS = 1000

_ENTRY_POINTS = "worldreplay.worlds"


def script_for(request: Request) -> Script:
    builder(request.kind)(setting := Setting(request))
    return setting


def builder(kind: str) -> Callable[[Setting], None]:
    """The function that builds a kind of world: one of ours, or one that an installed package offers."""
    offered = entry_points(group=_ENTRY_POINTS)
    if kind not in (known := [*KINDS, *offered.names]):
        raise InputError(f"unknown kind {kind!r}.{suggest(kind, known)}")
    ours = f"worldreplay.timelines.generators.{kind}"
    build: Callable[[Setting], None] = import_module(ours).build if kind in KINDS else offered[kind].load()
    return build


def write_world(request: Request, out: Path) -> Script:
    with new_folder(out) as folder:
        script = script_for(request)
        script.write(folder)
    return script


def write_suite(requests: Iterable[Request], out: Path) -> None:
    with new_folder(out) as folder:
        for request in requests:
            script_for(request).write(folder / request.name)


def parse_seeds(text: str) -> list[int]:
    """Numbers and ranges, such as `1-10` or `3,7,20-22`."""
    seeds: dict[int, None] = {}
    for part in text.split(","):
        found = re.fullmatch(r"\s*([0-9]{1,18})\s*(?:-\s*([0-9]{1,18})\s*)?", part)
        if found is None or not (named := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise InputError(f"--seeds takes numbers and rising ranges, such as 1-10 or 3,7, not {text!r}.")
        if len(seeds) + len(named) > MAX_SEEDS:
            raise InputError(f"--seeds names more than {MAX_SEEDS:,} worlds.")
        seeds |= dict.fromkeys(named)
    return list(seeds)
