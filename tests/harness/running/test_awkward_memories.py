"""Memories and machines that are hard on the runner. None of it may count against the agent."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

import worldreplay
from worldreplay.environments.log.memories import SnapshotEntry
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.programs import folder


def keeping(write, read):
    """An agent that writes the code in its first session, and reads it after a session that is undone."""

    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            if "4821" in turn["message"]:
                write(session.memory_dir)
            session.call("submit_answer", answer=read(session.memory_dir) if turn["answer_format"] else "")

    return agent


@contextmanager
def descent(memory, name, depth, make=False):
    """An opener of files in a folder so far down."""
    at = os.open(memory, os.O_RDONLY)
    for _ in range(depth):
        if make:
            os.mkdir(name, dir_fd=at)
        at, above = os.open(name, os.O_RDONLY, dir_fd=at), at
        os.close(above)
    yield lambda path, flags: os.open(path, flags, dir_fd=at)
    os.close(at)


@pytest.mark.parametrize(("name", "depth"), [("d", 1100), ("n" * 250, 40)], ids=["deep", "long"])
def test_folders_of_any_depth_and_paths_of_any_length_are_kept(codes, name, depth):
    def write(memory):
        used.append(memory)
        with descent(memory, name, depth, make=True) as opener, open("code", "w", opener=opener) as file:
            file.write("4821")

    def read(memory):
        with descent(memory, name, depth) as opener, open("code", opener=opener) as file:
            return file.read()

    used = []
    assert worldreplay.run(codes, keeping(write, read)).summary.passed == 3
    assert not used[0].parent.exists()


def write_large(memory):
    with (memory / "large").open("wb") as file:
        file.seek(260 << 20)
        file.write(b"4821")


def read_large(memory):
    with (memory / "large").open("rb") as file:
        file.seek(260 << 20)
        return file.read().decode()


@pytest.mark.slow
def test_a_file_of_over_256_mb_is_kept_whole(codes):
    score = worldreplay.run(codes, keeping(write_large, read_large))
    assert (score.summary.passed, score.rolled_back, score.summary.footprint.bytes) == (3, True, (260 << 20) + 4)


def test_a_file_that_is_too_large_to_keep_halts_the_run_and_is_named(codes, monkeypatch):
    monkeypatch.setattr(folder, "LARGEST_FILE", 100)
    with pytest.raises(worldreplay.Halted, match=r"'large' is over .* too large to keep"):
        worldreplay.run(codes, keeping(write_large, read_large))


def test_a_snapshot_from_anyone_writes_nothing_outside_the_folder(tmp_path):
    log, memory = RunLog(), folder.Folder(tmp_path / "memory")
    content = log.keep(b"Planted.")
    log.commit()
    names = ["../out", "a/../../out", str(tmp_path / "out"), "link/out", "inside"]
    entries = [SnapshotEntry("a", "folder"), SnapshotEntry("link", "link", str(tmp_path))]
    memory.restore([*entries, *(SnapshotEntry(name, "file", content) for name in names)], SavedRun.of(log).blob)
    assert list(tmp_path.iterdir()) == [memory.path]
    assert sorted(path.name for path in memory.path.iterdir()) == ["a", "inside", "link"]


@pytest.mark.parametrize("sign", ["the agent's error", "the disk's state"])
def test_a_full_temporary_disk_halts_the_run_for_a_resume(codes, noting, tmp_path, monkeypatch, sign):
    def agent(session):
        if is_full and noting.shown:
            if sign == "the agent's error":
                with open("/dev/full", "w") as file:  # noqa: PTH123
                    file.write("A note.")
            monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_bavail=0, f_frsize=4096))
        else:
            noting(session)

    is_full = True
    with pytest.raises(worldreplay.Halted, match="is full"):
        worldreplay.run(codes, agent, out=tmp_path)
    is_full = False
    monkeypatch.undo()
    summary = worldreplay.run(codes, agent, out=tmp_path, resume=True).summary
    assert (summary.stops, summary.passed) == ({"finished": 3}, 2)


@pytest.mark.parametrize("command", [["score", "run"], ["run", "handover", "--agent", "idle", "--out", "next"]])
def test_sigterm_during_scoring_is_no_traceback(codes, tmp_path, command):
    worldreplay.run(codes, "idle", out=tmp_path / "run")
    script = (
        "import signal, worldreplay.cli, worldreplay.scorer.scoring as scoring\n"
        "scoring.summarise = lambda *_, **__: signal.raise_signal(signal.SIGTERM)\n"
        "worldreplay.cli.main()"
    )
    ended = subprocess.run([sys.executable, "-c", script, *command], cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode in (1, 130)
    assert "Traceback" not in ended.stderr
