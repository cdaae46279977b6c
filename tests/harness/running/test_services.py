import runpy
import socket
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
import uvicorn
from fastapi import BackgroundTasks, FastAPI, Response

EXAMPLE = Path(__file__).parents[3] / "examples" / "service"
SCRIPT = f"{sys.executable} -S {EXAMPLE / 'store.py'}"
STORE = [
    *("--reset-cmd", f"{SCRIPT} reset {{run_id}}"),
    *("--snapshot-cmd", f"{SCRIPT} snapshot {{run_id}} {{snapshot_dir}}"),
    *("--restore-cmd", f"{SCRIPT} restore {{run_id}} {{snapshot_dir}}"),
]


@pytest.fixture
def example(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTES_DB", str(tmp_path / "notes.db"))
    monkeypatch.syspath_prepend(EXAMPLE)
    return runpy.run_path(str(EXAMPLE / "service.py"))


@pytest.fixture
def serve():
    """Serve an app on loopback, and give the URL that wakes it."""
    with ExitStack() as stack:

        def start(app):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"http://127.0.0.1:{listener.getsockname()[1]}/wake"

        yield start


def service(wake):
    app = FastAPI()
    app.post("/wake")(wake)
    return app


def checks(printed):
    return {check["check"]: check["status"] for check in printed.json()["checks"]}


def test_the_example_passes_the_doctor_and_a_repeated_run(example, serve, cli, codes):
    url = serve(example["app"])
    printed = cli("doctor", "--agent-url", url, *STORE, "--json")
    assert checks(printed) == dict.fromkeys(["connects", "protocol", "memory", "restore", "isolation"], "ok")
    score = cli("run", codes, "--agent-url", url, *STORE, "--repeat", 2, "--jobs", 2, "--json").json()
    assert (score["summary"]["passed"], score["summary"]["tasks"], score["rolled_back"]) == (4, 6, True)
    assert (score["sandboxed"], score["isolated"]) == (False, False)


def test_the_doctor_catches_a_store_that_runs_share(example, serve, cli):
    async def wake(body: dict):
        await example["wake"](example["WakeRequest"](mcp_url=body["mcp_url"], run_id="everyone"))

    printed = cli("doctor", "--agent-url", serve(service(wake)), "--json")
    assert (printed.code, checks(printed)["memory"], checks(printed)["isolation"]) == (1, "ok", "failed")


@pytest.mark.parametrize(("body", "check"), [("", "connects"), ("call('next_turn')", "protocol")])
def test_the_doctor_names_the_first_thing_to_mend(cli, program, body, check):
    printed = cli("doctor", "--agent-cmd", program(body), "--json")
    last = printed.json()["checks"][-1]
    assert (printed.code, last["check"], last["status"], bool(last["mend"])) == (1, check, "failed", True)


def test_the_doctor_catches_an_agent_that_forgets(cli):
    assert checks(cli("doctor", "--agent", "idle", "--json"))["memory"] == "failed"


def test_a_store_that_cannot_be_restored_marks_the_score(example, serve, cli, codes):
    score = cli("run", codes, "--agent-url", serve(example["app"]), "--json").json()
    assert (score["rolled_back"], score["summary"]["passed"]) == (False, 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--memory", "none"], "--reset-cmd"), (["--from", "a@one"], "--snapshot-cmd"), (STORE[2:4], "go together")],
)
def test_what_needs_a_missing_command_is_refused(example, serve, cli, codes, words, cause):
    printed = cli("run", codes, "--agent-url", serve(example["app"]), *words)
    assert (printed.code, cause in printed.err) == (2, True)


def test_a_service_keeps_one_url_and_may_work_after_a_202(example, serve, cli, codes):
    wakings = []

    def wake(body: dict, later: BackgroundTasks):
        wakings.append(body)
        later.add_task(example["wake"], example["WakeRequest"](**body))
        return Response(status_code=202)

    score = cli("run", codes, "--agent-url", serve(service(wake)), "--json").json()
    assert score["summary"]["stops"] == {"finished": 3}
    assert sorted(wakings[0]) == ["mcp_config", "mcp_url", "memory_dir", "prompt", "run_id"]
    assert len({body["mcp_url"] for body in wakings}) == 1


@pytest.mark.parametrize(("status", "code", "verdict"), [(500, 0, "failed"), (503, 1, "not_scored")])
def test_a_crash_is_the_agents_and_an_outage_is_not(serve, cli, codes, status, code, verdict):
    url = serve(service(lambda: Response(status_code=status)))
    assert cli("run", codes, "--agent-url", url, "--out", "run").code == code
    assert {task["status"] for task in cli("score", "run", "--json").json()["tasks"]} == {verdict}


def test_a_store_command_that_fails_halts_the_run(cli, codes):
    printed = cli("run", codes, "--agent", "idle", "--reset-cmd", "false")
    assert (printed.code, "--reset-cmd exited with code 1" in printed.err) == (1, True)
