"""Memora: a week, a month or a quarter of short chats with an assistant, in which facts are added and withdrawn."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import read_json
from worldreplay.timelines.importers.conversations.answers import instant
from worldreplay.timelines.importers.conversations.conversation import Chat, Conversation, Flaws, Message, Question
from worldreplay.timelines.importers.conversations.files import Shape, Text, as_id, files_named, shaped

_SPEAKERS = {"user_agent": "User", "user": "User", "ai_agent": "Assistant"}
_POINTERS = ("session_id", "session_history")
_TOTALS = {"total_amount": "${:.2f}", "category_total": "${:.2f}", "total_steps": "{:.0f}", "met_count": "{:.0f}"}


class _Message(Shape):
    speaker: Text
    message: Text
    share_memory: bool | None = None


class _Session(Shape):
    session_id: int
    date: str | None = None
    conversation: list[_Message]


class _Criterion(Shape):
    evaluation_question: Text
    expected_answer: Text


class _Evaluation(Shape):
    evaluation_questions: list[_Criterion] = []


class _Forgetting(Shape):
    forgotten_items: list[dict[str, Any]] = []


class _Question(Shape):
    question_id: Text
    question: Text
    question_date: str | None = None
    memory_evidence: dict[str, Any] = {}
    forgetting_evidence: _Forgetting | None = None
    evaluation: _Evaluation = _Evaluation()


class _Questions(Shape):
    questions: dict[Text, list[_Question]]


def read(path: Path, flaws: Flaws) -> Iterator[Conversation]:
    for file in files_named(path, "evaluation_questions_*.json", "a persona's folder, or one above it"):
        folder = file.resolve().parent
        name = f"{folder.parent.name}-{folder.name}"
        asked = shaped(_Questions, read_json(file), file, "Memora's questions").questions
        chats, marked = _history(file.parent / "conversations")
        questions = [
            _question(given, category, marked, flaws, f"{name} {given.question_id}")
            for category, listed in asked.items()
            for given in listed
        ]
        yield Conversation("Memora", name, chats, questions)


def _history(folder: Path) -> tuple[list[Chat], dict[str, list[str]]]:
    """Evidence names sessions, so this also gives the messages that each marks as telling something."""
    files = files_named(folder, "session_*.json", "a persona's folder that holds its conversations")
    sessions = (shaped(_Session, read_json(file), file, "a Memora session") for file in files)
    chats, marked = [], {}
    for session in sorted(sessions, key=lambda session: session.session_id):
        id, turns = session.session_id, session.conversation
        said = [Message(f"S{id}:{n}", _SPEAKERS.get(t.speaker, t.speaker), t.message) for n, t in enumerate(turns, 1)]
        chats.append(Chat(instant(session.date, "%Y-%m-%d"), said))
        marked[str(id)] = [message.id for message, turn in zip(said, turns, strict=True) if turn.share_memory]
    return chats, marked


def _question(given: _Question, category: str, marked: dict[str, list[str]], flaws: Flaws, where: str) -> Question:
    evidence = []
    for session in dict.fromkeys(_sessions_in(given.memory_evidence)):
        if not marked.get(session):
            which = "mark no message" if session in marked else "are not in the history"
            flaws.note(f"Evidence sessions that {which}, left unlinked", f"{where} (session {session})")
        evidence += marked.get(session, [])
    at = instant(given.question_date, "%Y-%m-%d")
    if total := _total(given, flaws, where):
        return Question(given.question_id, given.question, category, total, evidence, at=at)
    criteria = [
        f'The answer to this question about it is "{each.expected_answer}": {each.evaluation_question}'
        for each in given.evaluation.evaluation_questions
    ]
    forgotten = given.forgetting_evidence.forgotten_items if given.forgetting_evidence else []
    stale = list(dict.fromkeys(_as_text(item["value"]) for item in forgotten if item.get("value")))
    gold = _as_text(_without_pointers(given.memory_evidence)) if given.memory_evidence or criteria else None
    return Question(given.question_id, given.question, category, gold, evidence, criteria=criteria, stale=stale, at=at)


def _total(given: _Question, flaws: Flaws, where: str) -> str | None:
    """The one number that is asked for, where the dataset's one criterion wants just that."""
    facts, criteria = given.memory_evidence, given.evaluation.evaluation_questions
    over = facts.get("exceeded_count")
    if given.question_id.startswith("comparative_goal_exceeded") and isinstance(over, int | float):
        if over != facts.get("met_count"):
            flaws.note("Questions whose criterion counts the opposite of what they ask, scored by what they ask", where)
        return f"{over:.0f}"
    if len(criteria) != 1:
        return None
    wanted = re.findall(r"[0-9]+(?:\.[0-9]+)?", criteria[0].evaluation_question.replace(",", ""))
    totals = (form.format(facts[key]) for key, form in _TOTALS.items() if isinstance(facts.get(key), int | float))
    return next((total for total in totals if total.removeprefix("$") in wanted), None)


def _sessions_in(value: Any, is_pointer: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _sessions_in(part, key in _POINTERS)
    elif isinstance(value, list):
        for part in value:
            yield from _sessions_in(part, is_pointer)
    elif is_pointer and value is not None:
        yield as_id(value)


def _without_pointers(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_pointers(part) for key, part in value.items() if key not in _POINTERS}
    if isinstance(value, list):
        return [_without_pointers(part) for part in value]
    return round(value, 2) if isinstance(value, float) else value  # Sums carry the noise of floats.


def _as_text(value: Any) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text.encode(errors="replace").decode()
