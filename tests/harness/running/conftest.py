import json
import sys

import pytest

CODES = {
    "facts": {"code": {"type": "number", "history": [{"value": 4821, "evidence": "told"}]}},
    "sessions": [
        {"id": "one", "at": "2025-02-01", "feed": True, "turns": [{"id": "told", "say": "The door code is 4821."}]},
        {
            "id": "quiz",
            "at": "2025-02-02",
            "keep": False,
            "turns": [{"say": "The door code is 7."}, {"id": "early", "ask": "Door code?", "answer": {"fact": "code"}}],
        },
        {
            "id": "last",
            "at": "2025-02-03",
            "turns": [
                {"id": "late", "ask": "Door code?", "answer": {"fact": "code"}},
                {"id": "again", "follows": "late", "ask": "Sure?", "answer": {"fact": "code"}},
            ],
        },
    ],
}


@pytest.fixture(scope="session")
def codes(make_scenario):
    """A code is told, then a wrong one in a session that is undone. An agent that goes by the last passes 2 of 3."""
    return make_scenario([{"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}}], **CODES)


@pytest.fixture
def noting():
    """An agent that answers with the last number it was told, and lists the messages it has been shown."""

    def agent(session):
        note = session.memory_dir / "code.txt"
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            agent.shown.append(turn["message"])
            if turn["message"].startswith("The door code is"):
                note.write_text(turn["message"].split()[-1])
            session.call("submit_answer", answer=note.read_text() if note.exists() else "")

    agent.shown = []
    return agent


@pytest.fixture
def program(tmp_path):
    """The command for a Python program that has `call(tool, **args)`, over HTTP."""

    def write(body):
        (tmp_path / "agent.py").write_text(_PRELUDE + body)
        return f"{sys.executable} -S agent.py"

    return write


_PRELUDE = """
import json, os, subprocess, sys, time, urllib.request
def call(tool, url=os.environ["WORLDREPLAY_MCP_URL"], **args):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": args}}
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    reply = opener.open(urllib.request.Request(url, json.dumps(body).encode(), headers))
    return json.load(reply)["result"]["content"][0]["text"]
def turns():
    while (turn := json.loads(call("next_turn")))["status"] == "turn":
        yield turn
"""
