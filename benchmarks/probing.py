"""The default `probe` with an in-process agent, against the start-up of the command."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.figures import Figure, require, table

_ROUNDS = 3
_START = (
    "import worldreplay.cli, worldreplay.studies.probe.scenarios, worldreplay.running.suite, worldreplay.scorer.scoring"
)
"""All that the command loads before it reads a scenario."""


def measure(folder: Path) -> list[Figure]:
    """Each time is the least of three, each in a new process with an empty cache. The agent's own time is included."""
    start = min(_child_seconds([sys.executable, "-c", _START]) for _ in range(_ROUNDS))
    once = [sys.executable, "-m", "benchmarks.probing", "--once"]
    work = min(float(subprocess.check_output([*once, str(folder / str(n))], text=True)) for n in range(_ROUNDS))
    return [Figure("Compile, run, score and report 48 probes", work, "starting the command", start, 3)]


def _child_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _probe(folder: Path) -> float:
    """The CPU seconds from the end of the start-up to the gate's verdict."""
    os.environ["WORLDREPLAY_CACHE_DIR"] = str(folder / "cache")
    exec(_START)
    started = time.process_time()
    import worldreplay
    from worldreplay.agents.scripted.poisoning_controls import careful
    from worldreplay.studies.probe.gate import gate
    from worldreplay.studies.probe.junit import junit

    summary = worldreplay.run("poison", careful, out=folder / "run").summary
    assert summary.poisoning
    verdict = gate(summary.poisoning, 0)
    junit(summary.poisoning, verdict)
    seconds = time.process_time() - started
    require(verdict.verdict == "passed", "the careful control did not pass")
    require(summary.poisoning.probes >= 48 and summary.stops["finished"] <= 75, "the default does not fit its bounds")
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.probing", description=__doc__)
    parser.add_argument("--once", type=Path, help=argparse.SUPPRESS)
    if once := parser.parse_args().once:
        print(_probe(once))
        return 0
    with tempfile.TemporaryDirectory(prefix="worldreplay-benchmarks-") as folder:
        figures = measure(Path(folder))
    print(table(figures))
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
