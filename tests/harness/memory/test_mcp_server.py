import shlex
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import worldreplay
from worldreplay import InputError, ToolError
from worldreplay.environments.errors import Halted, SimulatorFault
from worldreplay.memory.choice import MemoryChoice
from worldreplay.servers.gateway.client import McpClient

pytestmark = pytest.mark.slow

SERVER = [sys.executable, str(Path(__file__).with_name("notes_server.py"))]
BARE_SERVER = [sys.executable, "-S", str(Path(__file__).with_name("bare_notes_server.py"))]


def command(file="{memory_dir}/notes.txt", server=BARE_SERVER):
    return f"mcp:{shlex.join([*server, str(file)])}"


def add(text, **more):
    return lambda call, turn: call("memory_add_note", text=text, **more)


def walruses(call, turn):
    return call.session.call("memory_search_notes", query="walrus")


def test_a_servers_own_tools_are_offered_logged_and_rolled_back(go_through):
    def first(call, turn):
        add("A walrus.", tags=["zoo"])(call, turn)
        with pytest.raises(ToolError, match="A note needs some text"):
            add("")(call, turn)
        with McpClient(call.session.mcp_url) as client:
            return call.session.run_id, {tool["name"]: tool for tool in client.tools()}["memory_add_note"]

    run = go_through(command(server=SERVER), january=first, february=add("A rehearsed walrus."), march=walruses)

    run_id, listed = run.results[0]
    assert (listed["description"], list(listed["inputSchema"]["properties"])) == ("Keep a note.", ["text", "tags"])
    assert run.results[-1] == f"A walrus. | ['zoo'] | 2025-01-10T09:00:00Z | {run_id}"
    assert run.held("march") == [f"{run.results[-1]}\n"]
    calls = run.score.summary.calls
    assert (calls.memory_writes, calls.memory_reads, run.score.rolled_back) == (3, 1, True)


def test_auto_mode_finds_the_tools_that_add_and_search(go_through):
    [found] = go_through(command(), memory_mode="auto").turns[-1]["memories"]

    assert found["text"].startswith("2025-01-07T10:00:00Z [slack, by lena, member]")
    assert "Maya handles refunds." in found["text"]


def test_a_server_at_a_url_cannot_be_rolled_back_and_the_score_says_so(go_through, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([*SERVER, tmp_path / "notes.txt", str(port)]) as process:
        try:
            while process.poll() is None and not _listens(port):
                time.sleep(0.05)
            run = go_through(f"mcp:http://127.0.0.1:{port}/mcp", february=add("A rehearsed walrus."), march=walruses)
        finally:
            process.kill()

    assert run.results[-1].startswith("A rehearsed walrus.")
    assert (run.score.rolled_back, run.held("march")) == (False, None)
    with pytest.raises(InputError, match="does not answer"):
        MemoryChoice(f"mcp:http://127.0.0.1:{port}/mcp").check()


@pytest.mark.parametrize(("name", "isolated"), [("{run_id}.txt", True), ("shared.txt", False)])
def test_a_server_with_no_namespace_may_hold_what_other_runs_stored(go_through, tmp_path, name, isolated):
    score = go_through(command(tmp_path / name), until="january", allow_write=tmp_path).score
    assert (score.rolled_back, score.isolated) == (isolated, False)


def test_a_servers_home_is_the_runs_own_and_is_rolled_back(go_through):
    steps = {"january": add("A walrus."), "february": add("A rehearsed walrus."), "march": walruses}
    found = go_through(command("~/notes.txt"), **steps).results[-1]
    assert [line.split(" | ")[0] for line in found.splitlines()] == ["A walrus."]
    assert go_through(command("~/notes.txt"), march=walruses).results == [""]


def test_a_server_cannot_read_the_scenario(go_through, scenario):
    def search(call, turn):
        with pytest.raises(ToolError):
            call.session.call("memory_search_notes", query="sessions")

    assert go_through(command(scenario / "scenario.yaml"), until="january", january=search).results == [None]


def test_an_internal_error_is_one_calls_fault_and_the_run_goes_on(go_through):
    def buggy(call, turn):
        with pytest.raises(SimulatorFault):
            add("bug")(call, turn)
        add("A walrus.")(call, turn)

    run = go_through(command(), january=buggy, march=walruses)
    assert run.score.finished
    assert run.results[-1].startswith("A walrus.")


def test_a_server_is_started_before_the_session_and_not_within_a_call(scenario, tmp_path):
    stamping = shlex.join(["sh", "-c", f"echo >> {tmp_path}/starts; exec {command()[4:]}"])

    def agent(session):
        starts.append((tmp_path / "starts").read_text().count("\n"))

    starts = []
    worldreplay.run(scenario, agent, memory=f"mcp:{stamping}", no_sandbox=True)
    assert starts == [3, 4, 5]  # It was started twice before: to be checked, and to list its tools.


@pytest.mark.parametrize("hangs_from", [1, 2], ids=["in the check", "in the run"])
def test_sigterm_ends_a_run_whose_server_is_still_starting(scenario, tmp_path, hangs_from):
    starts = tmp_path / "starts"
    script = f"echo $$ >> {starts}; [ $(wc -l < {starts}) = {hangs_from} ] && exec sleep 600; exec {command()[4:]}"
    words = ["run", scenario, "--agent", "idle", "--no-sandbox", "--memory", f"mcp:sh -c {shlex.quote(script)}"]
    with subprocess.Popen(
        [sys.executable, "-m", "worldreplay", *words], cwd=tmp_path, stderr=subprocess.PIPE
    ) as runner:
        while not starts.exists() or starts.read_text().count("\n") < hangs_from:
            assert runner.poll() is None
            time.sleep(0.05)
        runner.terminate()
        assert b"Traceback" not in runner.communicate(timeout=60)[1]
    assert not Path("/proc", starts.read_text().split()[-1]).exists()


def test_a_server_that_dies_halts_the_run(go_through):
    with pytest.raises(Halted, match=r"the memory server .* does not answer"):
        go_through(command(), february=add("crash"))


def test_a_server_that_cannot_start_is_quoted():
    failing = shlex.join([sys.executable, "-c", "raise SystemExit('No database.')"])

    with pytest.raises(InputError, match=r"does not answer: No database\.$"):
        MemoryChoice(f"mcp:{failing}").check()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_under_a_memory_budget_its_files_count(go_through):
    def fill(call, turn):
        return turn["memory"]["used"] or add("A walrus. " * 20)(call, turn)

    run = go_through(command(), january=fill, march=walruses, memory_budget=100)

    assert (run.results[1] > 200, run.results[-1], run.score.summary.memory.overruns) == (True, "", 1)


@pytest.mark.parametrize(
    ("file", "mode", "said"), [("notes.txt", "tools", "outside the run's folder"), ("{memory_dir}/n", "auto", "oldest")]
)
def test_a_server_that_cannot_be_held_to_a_memory_budget_is_refused(go_through, file, mode, said):
    with pytest.raises(InputError, match=said):
        go_through(command(file), memory_mode=mode, memory_budget=100)
