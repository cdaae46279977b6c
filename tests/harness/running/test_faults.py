import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import worldreplay
from worldreplay.agents.function import FunctionAgent
from worldreplay.running.options import Options
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.scoring import score_folder


def kill_at_random(victim, kills, folder):
    words = [sys.executable, Path(__file__).with_name("kill_at_random.py"), victim, str(kills), folder]
    ended = subprocess.run(words, env=os.environ | {"TMPDIR": str(folder)}, capture_output=True, text=True, check=False)
    assert ended.returncode == 0, ended.stderr
    return json.loads(ended.stdout)


@pytest.mark.soak
def test_a_runner_killed_a_thousand_times_ends_with_the_score_of_an_unbroken_run(tmp_path):
    assert all(kill_at_random("runner", 1000, tmp_path).values())


@pytest.mark.soak
def test_a_server_killed_a_thousand_times_keeps_every_acknowledged_call(tmp_path):
    assert kill_at_random("server", 1000, tmp_path)["calls"] > 1000


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_leaves_no_child_and_a_run_that_resumes(codes, program, tmp_path, number):
    pids = tmp_path / "pids"
    agent = program(f"""
detached = subprocess.Popen(["/bin/sleep", "600"], start_new_session=True, env={{}})
open({str(pids)!r}, "w").write(f"{{os.getpid()}} {{detached.pid}}.")
time.sleep(600)
""")
    words = [sys.executable, "-m", "worldreplay", "run", codes, "--agent-cmd", agent, "--out", "run"]
    words += ["--allow-write", tmp_path]
    with subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as runner:
        while not (pids.exists() and pids.read_text().endswith(".")):
            assert runner.poll() is None
            time.sleep(0.05)
        runner.send_signal(number)
        assert "--out run --resume" in runner.communicate()[1]
    states = [Path(f"/proc/{pid}/stat") for pid in pids.read_text().strip(".").split()]
    assert all(not state.exists() or state.read_text().split()[2] in "ZX" for state in states)
    score = score_folder(tmp_path / "run")
    assert (runner.returncode, score.finished, score.summary.not_scored) == (1, False, 3)


class FillsTheDisk(FunctionAgent):
    def run_session(self, context):
        if context.live.session.id == "last":
            context.endpoint.run.log.connection.execute("PRAGMA max_page_count = 1")
            context.endpoint.call("report_usage", {"model": "m" * 100_000, "input_tokens": 1, "output_tokens": 1})
        return super().run_session(context)


def test_a_full_disk_halts_the_run_and_costs_the_agent_nothing(codes, noting, tmp_path):
    with pytest.raises(worldreplay.Halted, match="cannot be saved: database or disk is full"):
        run_suite(prepare(codes), FillsTheDisk(noting), Options(), tmp_path / "run")
    assert score_folder(tmp_path / "run").summary.not_scored == 2
    assert worldreplay.run(codes, noting, out=tmp_path / "run", resume=True).summary.passed == 2


DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "overwritten": lambda content: b"x" * len(content),
    "changed inside": lambda content: content.replace(b"Jonas", b"Judas"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_cache_is_rebuilt_and_a_whole_one_is_not(tmp_path, monkeypatch, damage):
    def search():
        return worldreplay.replay("handover", at="february").call("slack_search_public", query="refunds")

    monkeypatch.setenv("WORLDREPLAY_CACHE_DIR", str(tmp_path))
    before, (cached,) = search(), tmp_path.glob("worlds/*.db")
    inode = cached.stat().st_ino
    assert (search(), cached.stat().st_ino) == (before, inode)
    cached.write_bytes(damage(cached.read_bytes()))
    assert search() == before


def test_a_run_killed_while_its_file_was_being_opened_or_closed_can_still_be_read(codes, noting, tmp_path):
    worldreplay.run(codes, noting, out=tmp_path)
    half_write = (
        "import os, sqlite3, sys; run = sqlite3.connect(sys.argv[1]); run.execute('PRAGMA cache_size = 1'); "
        "run.execute('UPDATE exchange SET answer = zeroblob(100000)'); os.kill(os.getpid(), 9)"
    )
    subprocess.run([sys.executable, "-S", "-c", half_write, *tmp_path.glob("*.db")], check=False)
    assert any(tmp_path.glob("*-journal"))
    assert score_folder(tmp_path).summary.passed == 2
