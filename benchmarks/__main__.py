"""Run the benchmarks, print each ratio beside its target, and exit 1 if one is missed."""

import argparse
import os
import platform
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from benchmarks import instants, peer, scaling, serving, starting, workspace
from benchmarks.figures import Figure, table
from benchmarks.generating import STORIES
from benchmarks.workspace import Workspace

_LEAST_MESSAGES = 10_000
_ENGINE: dict[str, Callable[[Callable[[float], Workspace]], list[Figure]]] = {
    "peer": lambda sized: peer.measure(sized(1)),
    "serving": lambda sized: serving.measure(sized(1)),
    "starting": lambda sized: starting.measure(),
    "instants": lambda sized: instants.measure(sized(1), sized(1 / 100)),
    "scaling": lambda sized: scaling.measure(sized(10), sized(1)),
}
_OTHERS: dict[str, list[list[str]]] = {
    "generating": [[kind] for kind in STORIES],
    "exports": [[]],
    "metering": [[]],
    "probing": [[]],
    "reporting": [[]],
    "sandboxing": [[]],
    "viewing": [[]],
    "importing": [],
}
"""The modules that stand alone, each with the arguments of its runs. `importing` needs data that is not ours."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000, help="the size of the engine's workspace")
    parser.add_argument("name", nargs="?", choices=["engine", *_ENGINE, *_OTHERS], help="engine is the next six")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for a benchmark that stands alone")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("reading another process's CPU clock and memory needs Linux")
    if options.messages < _LEAST_MESSAGES:
        parser.error(f"--messages must be at least {_LEAST_MESSAGES}")
    if options.arguments and options.name not in _OTHERS:
        parser.error(f"{options.name} takes no arguments. Put --messages before it")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process would start by compiling its libraries.
    print(_machine(), flush=True)
    if options.name in _OTHERS:
        runs = [options.arguments] if options.arguments else _OTHERS[options.name] or [[]]
        missed = _run_others({options.name: runs})
    else:
        missed = _run_engine([options.name] if options.name in _ENGINE else list(_ENGINE), options.messages)
        missed += [] if options.name else _run_others(_OTHERS)
    print("\n" + ("\n".join(f"Missed: {name}" for name in missed) or "Every target is met."))
    return 1 if missed else 0


def _run_engine(names: list[str], messages: int) -> list[str]:
    missed = []
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        os.environ["WORLDREPLAY_CACHE_DIR"] = str(Path(folder) / "cache")
        sized = cache(lambda times: workspace.build(Path(folder) / f"times-{times}", round(times * messages)))
        for name in names:
            _announce(name)
            figures = _ENGINE[name](sized)
            print(table(figures), flush=True)
            missed += [f"{name}: {figure.name}" for figure in figures if not figure.met]
    return missed


def _run_others(runs: dict[str, list[list[str]]]) -> list[str]:
    missed = []
    for name, arguments in [(module, words) for module, each in runs.items() for words in each]:
        _announce(title := " ".join([name, *arguments]))
        with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
            environment = {**os.environ, "WORLDREPLAY_CACHE_DIR": folder}
            if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments], env=environment):
                missed.append(title)
    return missed


def _announce(title: str) -> None:
    print(f"\n## {title} (load average {os.getloadavg()[0]:.1f})\n", flush=True)


def _machine() -> str:
    software = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, mcp {version('mcp')}"
    return f"{os.cpu_count()} cores, {platform.machine()}. {software}."


if __name__ == "__main__":
    sys.exit(main())
