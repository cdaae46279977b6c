"""The benchmarks still run, and find the replies that they time to be right. Their times are not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")
@pytest.mark.parametrize(("name", "row"), [("instants", "| Fork, ")])
def test_a_benchmark_prints_its_table_and_fails_only_on_a_miss(name, row):
    command = [sys.executable, "-m", "benchmarks", "--messages", "10000", name]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert row in done.stdout, done.stderr
    assert done.returncode == ("**missed**" in done.stdout) == ("Missed: " in done.stdout)
