"""A baseline with no model, for comparing memories. It answers from what the run's memory retrieves, and no more."""

import json
import re
from typing import Any

from worldreplay.agents.protocol import Session
from worldreplay.agents.scripted.extraction import pick_value
from worldreplay.agents.scripted.turns import feed, reply, turns
from worldreplay.environments.limits import LONGEST_MEMORY


def recall(session: Session) -> None:
    """Answers from the best match that --memory retrieves. It keeps no notes of its own, and opens no app."""
    for turn in turns(session):
        answer = None
        if turn["kind"] == "feed":
            _store(session, [event["text"] for event in feed(session)])
        elif turn["answer_format"] is None:
            _store(session, [turn["message"]])
        elif not turn.get("read_back"):
            answer = _answer(session, turn)
        reply(session, turn, answer)


def _store(session: Session, texts: list[str]) -> None:
    if "memory_add" in session.prompt:  # Otherwise the memory is filled for it.
        for text in texts:
            session.call("memory_add", text=text[:LONGEST_MEMORY])


def _answer(session: Session, turn: dict[str, Any]) -> str | None:
    found = turn.get("memories", [])
    if "memory_search" in session.prompt:
        found = json.loads(session.call("memory_search", query=turn["message"]))["memories"]
    return next(
        filter(None, (_value(memory["text"], turn["message"], turn["answer_format"]) for memory in found)), None
    )


def _value(text: str, question: str, answer_format: str) -> str | None:
    """It has no list of who there is, so it takes the last word with a capital for a person."""
    if not answer_format.startswith("Answer with one person"):
        return pick_value(text, question, answer_format, [])
    names = re.findall(r"\b[A-Z][a-z]+", text.partition(": ")[2] or text)
    return next((name for name in reversed(names) if name not in question), None)
