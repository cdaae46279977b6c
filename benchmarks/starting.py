"""`worldreplay --help`, against importing the MCP SDK."""

import resource
import subprocess
import sys
from statistics import median

from benchmarks.client import WORLDREPLAY
from benchmarks.figures import Figure

_ROUNDS = 9


def measure() -> list[Figure]:
    commands = ([WORLDREPLAY, "--help"], [sys.executable, "-c", "import mcp"])
    rounds = [[_seconds(command) for command in commands] for _ in range(1 + _ROUNDS)]
    ours, sdk = map(median, zip(*rounds[1:], strict=True))  # The first round writes the bytecode.
    return [Figure("`worldreplay --help`", ours, "`import mcp`", sdk, 1 / 3)]


def _seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
