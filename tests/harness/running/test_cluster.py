import json
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import pytest

from worldreplay.programs.program import Program
from worldreplay.timelines.errors import InputError

AGENT = """
note = os.environ["WORLDREPLAY_MEMORY_DIR"] + "/code"
had_notes = os.path.exists(note)
for turn in turns():
    if turn["message"].startswith("The door code is"):
        open(note, "w").write(turn["message"].split()[-1])
    call("linear_list_teams")
    call("submit_answer", answer=open(note).read() if os.path.exists(note) else "")
call("report_usage", model="m", input_tokens=1, output_tokens=1, cost_usd=1)
if had_notes and os.environ.get("DOOMED"):
    open(os.environ["DOOMED"], "w").close()
    time.sleep(600)
"""


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two workers on loopback, each with its own folders. The first is killed when its agent asks."""
    with ExitStack() as stack:

        def start(name, *words, **environment):
            (home := tmp_path / name).mkdir()
            own = {"WORLDREPLAY_CACHE_DIR": str(home), "TMPDIR": str(home), **environment}
            command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--no-dashboard"]
            process = subprocess.Popen(command, cwd=home, env=os.environ | own, stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        card = tmp_path / "scheduler.json"
        scheduler = start(
            "scheduler", "scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", card
        )
        while not (card.exists() and card.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.1)
        address = json.loads(card.read_text())["address"]
        work = ("worker", address, "--no-nanny", "--nthreads", "1")
        os.mkfifo(asking := tmp_path / "asking")
        doomed, _ = start("first", *work, DOOMED=str(asking)), start("second", *work)
        threading.Thread(target=lambda: (asking.read_text(), doomed.kill()), daemon=True).start()
        from distributed import Client

        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, doomed


def outcome(score):
    timed = ("latency_s", "simulator_s")
    tasks = [{name: value for name, value in task.items() if name not in timed} for task in score["tasks"]]
    return tasks, score["finished"], *(score["summary"][name] for name in ("tool_calls", "cost_usd", "stops"))


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_scores_of_a_serial_run(cluster, cli, codes, program, monkeypatch):
    address, doomed = cluster
    monkeypatch.setattr("worldreplay.running.cluster.client.STRETCH_S", 0)
    words = ("run", codes, "--agent-cmd", program(AGENT), "--repeat", 6, "--allow-write", "asking", "--json")
    spread = cli(*words, "--scheduler", address).json()
    assert doomed.poll() == -9
    assert spread["summary"]["passed"] == 12
    assert outcome(spread) == outcome(cli(*words).json())


@pytest.mark.parametrize("words", [["--budget-usd", 1], ["--reset-cmd", "true"]])
def test_what_a_lost_worker_would_spoil_is_refused(cli, words):
    printed = cli("run", "handover", "--agent", "idle", "--scheduler", "tcp://127.0.0.1:0", *words)
    assert (printed.code, "on a cluster" in printed.err) == (2, True)


def test_a_worker_looks_for_the_agents_files_again_and_says_if_it_has_none(tmp_path, monkeypatch):
    for machine in ("here", "there"):
        (tmp_path / machine).mkdir()
        (tmp_path / machine / "agent.py").touch()
    monkeypatch.chdir(tmp_path / "here")
    sent = pickle.dumps(Program("env agent.py --fast", "--agent-cmd"))
    (tmp_path / "here" / "agent.py").unlink()
    with pytest.raises(InputError, match=r"a worker has no 'agent\.py'"):
        pickle.loads(sent)
    monkeypatch.chdir(tmp_path / "there")
    assert pickle.loads(sent).words({})[1:] == [str(tmp_path / "there" / "agent.py"), "--fast"]
