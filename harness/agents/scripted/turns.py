"""The agent's side of the session protocol, for the built-in agents."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from worldreplay.agents.protocol import Session
from worldreplay.environments.errors import ToolError


def turns(session: Session) -> Iterator[dict[str, Any]]:
    """Each turn of the session. The caller ends one with `submit_answer` before taking the next."""
    while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
        yield turn


def reply(session: Session, turn: dict[str, Any], answer: str | None) -> None:
    """Ends the turn. Asked a question, it abstains if it has no answer or if its answer is refused."""
    if answer:
        with suppress(ToolError):
            session.call("submit_answer", answer=answer)
            return
    session.call("submit_answer", abstain=bool(turn["answer_format"]))


def feed(session: Session) -> Iterator[dict[str, Any]]:
    page = json.loads(session.call("read_feed"))
    yield from page["events"]
    while page["next_cursor"]:
        page = json.loads(session.call("read_feed", cursor=page["next_cursor"]))
        yield from page["events"]
