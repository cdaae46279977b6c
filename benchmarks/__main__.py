"""Run the benchmarks, print their table, and exit 1 if a target is missed."""

import argparse
import os
import platform
import sqlite3
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from benchmarks import compiling, instants, serving, workspace
from benchmarks.figures import Figure, table

_SMALL = 1_000
_PARTS = ("compiling", "instants", "serving")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000, help="the size of the workspace")
    parser.add_argument("--only", choices=_PARTS, help="run one benchmark")
    options = parser.parse_args()
    if options.messages < _SMALL:
        parser.error(f"--messages must be at least {_SMALL}")
    if options.only in (None, "serving") and sys.platform != "linux":
        parser.error("reading a server's CPU clock needs Linux. Choose another benchmark with --only")
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        os.environ["WORLDREPLAY_CACHE_DIR"] = str(Path(folder) / "cache")
        figures = _measure(Path(folder), options.messages, (options.only,) if options.only else _PARTS)
    software = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, mcp {version('mcp')}"
    print(f"{options.messages:,} messages. {software}, {os.cpu_count()} cores.\n\n{table(figures)}")
    return 0 if all(figure.met for figure in figures) else 1


def _measure(folder: Path, messages: int, parts: tuple[str, ...]) -> list[Figure]:
    large = workspace.build(folder / "large", messages)
    benchmarks = {
        "compiling": lambda: compiling.measure(large),
        "instants": lambda: instants.measure(large, workspace.build(folder / "small", _SMALL)),
        "serving": lambda: serving.measure(large),
    }
    figures: list[Figure] = []
    for part in parts:
        print(f"Measuring {part}...", file=sys.stderr)
        figures += benchmarks[part]()
    return figures


if __name__ == "__main__":
    sys.exit(main())
