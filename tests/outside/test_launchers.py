"""The usual ways to start an agent work in the sandbox with no flag, and what they download is not memory."""

import os
import shlex
import subprocess
import sys

import pytest

import worldreplay
from worldreplay.scorer.scoring import graded_runs

pytestmark = pytest.mark.slow


@pytest.fixture
def printed_by(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def printed_by(command, **options):
        out = tmp_path / "runs" / str(len(list(tmp_path.glob("runs/*"))))
        score = worldreplay.run("handover", agent_cmd=command, out=out, sample=1, **options)
        assert (score.sandboxed, score.summary.footprint.bytes < 5000) == (True, True)
        return graded_runs(out)[1][0].saved.attempts[-1].detail.splitlines()[-1]

    return printed_by


def test_uv_runs_a_script_and_a_project_whether_or_not_it_is_synced(printed_by, python_with, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(python_with("uv", ["uv"]).parent), prepend=os.pathsep)
    (tmp_path / "sibling.py").write_text("WORD = 'found'")
    (tmp_path / "agent.py").write_text(body := "import sibling, six\nprint(sibling.WORD)")
    (tmp_path / "inline.py").write_text(f"# /// script\n# dependencies = ['six']\n# ///\n{body}")
    assert printed_by("uv run inline.py") == "found"
    project = "[project]\nname = 'agent'\nversion = '0'\nrequires-python = '>=3.9'\ndependencies = ['six']"
    (tmp_path / "pyproject.toml").write_text(project)
    for preparation in ("--version", "lock", "sync"):
        subprocess.run(["uv", preparation], check=True, capture_output=True)
        assert printed_by("uv run --project . agent.py") == "found", preparation
        assert printed_by("uv run agent.py", agent_dir=tmp_path) == "found", preparation


def test_npx_fetches_a_package_and_runs_it(printed_by):
    assert printed_by("npx -y semver@7 -i minor 1.2.3") == "1.3.0"


def test_a_cached_embedding_model_loads_with_no_download(printed_by, monkeypatch):
    from worldreplay.memory.local_embedder import local_embedder

    local_embedder("all-MiniLM-L6-v2")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    script = (
        "from worldreplay.memory.local_embedder import *; print(len(local_embedder('all-MiniLM-L6-v2').embed('a')))"
    )
    assert printed_by(shlex.join([sys.executable, "-c", script])) == "384"
