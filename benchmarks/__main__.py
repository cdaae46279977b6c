"""Run the benchmarks, print each ratio beside its target, and exit 1 if one is missed."""

import argparse
import os
import platform
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from benchmarks import instants, peer, scaling, serving, starting, stepping, waiting, workspace
from benchmarks.figures import Figure, table
from benchmarks.generating import STORIES

_USUAL_MESSAGES = 100_000
_LEAST_MESSAGES = 10_000
_ENGINE = ["peer", "serving", "runs", "instants", "scaling", "snapshots", "waiting", "starting"]
_OTHERS: dict[str, list[list[str]]] = {
    "generating": [[kind] for kind in STORIES],
    **{name: [[]] for name in ("exports", "metering", "probing", "reporting", "sandboxing", "viewing")},
}
"""The modules that stand alone, each with the arguments of its runs."""
_GROUPS = {"engine": _ENGINE, "others": list(_OTHERS)}


def main() -> int:
    known = [*_GROUPS, *_ENGINE, "large", *_OTHERS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)}. Default: all but large.")
    parser.add_argument("--messages", type=int, default=_USUAL_MESSAGES, help="every size is in proportion to this")
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("reading another process's CPU clock and memory needs Linux")
    if options.messages < _LEAST_MESSAGES:
        parser.error(f"--messages must be at least {_LEAST_MESSAGES}")
    if unknown := set(options.names).difference(known):
        parser.error(f"there is no benchmark {min(unknown)}. Choose from {', '.join(known)}")
    names = [name for given in options.names or _GROUPS for name in _GROUPS.get(given, [given])]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process would start by compiling its libraries.
    print(_machine(), flush=True)
    missed = _run_engine([name for name in names if name not in _OTHERS], options.messages)
    missed += [title for name in names if name in _OTHERS for title in _run_other(name)]
    print("\n" + ("\n".join(f"Missed: {name}" for name in missed) or "Every target is met."))
    return 1 if missed else 0


def _engine(folder: Path, messages: int) -> dict[str, Callable[[], list[Figure]]]:
    sized = cache(lambda times: workspace.build(folder / f"times-{times}", round(times * messages)))
    return {
        "peer": lambda: peer.measure(sized(1)),
        "serving": lambda: serving.calls(sized(1)),
        "runs": lambda: serving.open_runs(sized(1), messages // 10),
        "instants": lambda: instants.measure(sized(1), sized(1 / 100), first_call=2),
        "scaling": lambda: scaling.measure(sized(10), sized(1), most_bytes=500e6, first_call=1.3),
        "large": lambda: scaling.measure(sized(100), sized(1), most_bytes=1e9, first_call=2),
        "snapshots": lambda: stepping.snapshots(sized(1 / 10)),
        "waiting": lambda: waiting.measure(folder, "full" if messages >= _USUAL_MESSAGES else "small"),
        "starting": starting.measure,
    }


def _run_engine(names: list[str], messages: int) -> list[str]:
    """Their rows make one table. Each one's are printed as it ends, and its time goes to standard error."""
    missed = []
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        os.environ["WORLDREPLAY_CACHE_DIR"] = str(Path(folder) / "cache")
        benchmarks, notes = _engine(Path(folder), messages), []
        for name in names:
            started = time.monotonic()
            figures = benchmarks[name]()
            print(table(figures, heading=not notes), flush=True)
            notes.append(f"{name} took {time.monotonic() - started:.0f} s (load average {os.getloadavg()[0]:.1f}).")
            missed += [f"{name}: {figure.name}" for figure in figures if not figure.met]
    print("", *notes, sep="\n", file=sys.stderr)
    return missed


def _run_other(name: str) -> list[str]:
    missed = []
    for arguments in _OTHERS[name]:
        title = " ".join([name, *arguments])
        print(f"\n## {title} (load average {os.getloadavg()[0]:.1f})\n", flush=True)
        with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
            environment = {**os.environ, "WORLDREPLAY_CACHE_DIR": folder}
            if subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments], env=environment):
                missed.append(title)
    return missed


def _machine() -> str:
    software = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, mcp {version('mcp')}"
    return f"{os.cpu_count()} cores, {platform.machine()}. {software}.\n"


if __name__ == "__main__":
    sys.exit(main())
