"""`worldreplay --help`, against importing the MCP SDK."""

import sys
from statistics import median

from benchmarks.client import WORLDREPLAY, cpu_seconds
from benchmarks.figures import Figure

_ROUNDS = 9


def measure() -> list[Figure]:
    commands = ([WORLDREPLAY, "--help"], [sys.executable, "-c", "import mcp"])
    rounds = [[cpu_seconds(command) for command in commands] for _ in range(1 + _ROUNDS)]
    ours, sdk = map(median, zip(*rounds[1:], strict=True))  # The first round writes the bytecode.
    return [Figure("`worldreplay --help`", ours, "`import mcp`", sdk, 1 / 3)]
