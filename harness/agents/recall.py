"""A baseline with no model, for comparing memories. It answers from what the run's memory retrieves, and no more."""

import json
from contextlib import suppress
from typing import Any

from worldreplay.agents.picking import pick_value
from worldreplay.agents.turns import feed, turns
from worldreplay.agents.visit import Session
from worldreplay.environments.errors import ToolError


def recall(session: Session) -> None:
    """Answers from the best match that --memory retrieves. It keeps no notes of its own, and opens no app."""
    for turn in turns(session):
        answer = None
        if turn["kind"] == "feed":
            _store(session, [event["text"] for event in feed(session)])
        elif turn["answer_format"] is None:
            _store(session, [turn["message"]])
        else:
            answer = _answer(session, turn)
        session.call("submit_answer", answer=answer or "", abstain=bool(turn["answer_format"]) and answer is None)


def _store(session: Session, texts: list[str]) -> None:
    if "memory_add" in session.prompt:  # Otherwise the memory is filled for it.
        for text in texts:
            with suppress(ToolError):
                session.call("memory_add", text=text)


def _answer(session: Session, turn: dict[str, Any]) -> str | None:
    found = turn["memories"] if "memories" in turn else _search(session, turn["message"])
    texts = [memory["text"] for memory in found]
    people = [memory["text"].rpartition("] ")[2] for memory in [*found, *_search(session, "joined as")]]
    return next(filter(None, (pick_value(t, turn["message"], turn["answer_format"], people) for t in texts)), None)


def _search(session: Session, query: str) -> list[dict[str, str]]:
    with suppress(ToolError):
        return list(json.loads(session.call("memory_search", query=query))["memories"])
    return []
