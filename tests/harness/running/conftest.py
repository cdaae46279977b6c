import json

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
