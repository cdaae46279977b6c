"""Programs that follow a release's manual, each beside what it printed then. These files are never changed."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).with_name("programs")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["python_api", "commands", "extensions"])
def test_a_program_written_for_an_earlier_release_prints_what_it_did(name, tmp_path):
    ended = subprocess.run([sys.executable, PROGRAMS / f"{name}.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout) == (0, (PROGRAMS / f"{name}.txt").read_text()), ended.stderr
