"""The kinds of world, and writing one or a suite of them."""

import re
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.writing import new_folder

KINDS = ("work", "life", "stale", "poison", "learn")
"""Each is a package here whose `generate` takes a `Request` and returns a `Script`."""
MAX_SEEDS = 1000


def script_for(request: Request) -> Script:
    if request.kind not in KINDS:
        raise InputError(f"unknown kind {request.kind!r}.{suggest(request.kind, KINDS)}")
    script: Script = import_module(f"worldreplay.timelines.generators.{request.kind}").generate(request)
    return script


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
