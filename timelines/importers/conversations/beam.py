"""BEAM: one user's chat with an assistant, of up to ten million tokens."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, Field

from worldreplay.timelines.documents import read_json
from worldreplay.timelines.importers.conversations.answers import instant, typed
from worldreplay.timelines.importers.conversations.conversation import Chat, Conversation, Flaws, Message, Question
from worldreplay.timelines.importers.conversations.files import Shape, Text, as_id, files_named, members, shaped

_CHAT, _SHORTENED = "chat.json", "chat_trunecated.json"  # The dataset's own spelling.
_QUESTIONS = Path("probing_questions", "probing_questions.json")
_STATES = "LLM response should state:"
_USERS_MARKER = re.compile(r" ?->->[^\n]*")
_QUOTED_MARKER = re.compile(r" ?->-> ?[0-9]+, ?(?:[0-9]+|N/A)")


class _Message(Shape):
    role: Text
    id: Text
    content: Text
    time_anchor: str | None = None


class _Batch(Shape):
    turns: list[list[_Message]]
    time_anchor: str | None = None


class _Question(Shape):
    question: Text
    answer: Text | None = Field(
        None, validation_alias=AliasChoices("answer", "ideal_answer", "ideal_summary", "expected_compliance")
    )
    rubric: list[Text] = []
    difficulty: Text | None = None
    source_chat_ids: Any = None


def read(path: Path, flaws: Flaws) -> Iterator[Conversation]:
    for file in _chat_files(path):
        folder = file.resolve().parent
        name = f"{folder.parent.name}-{folder.name}"
        if path.is_dir() and (folder / _SHORTENED).exists():
            flaws.note(f"Conversations read from {_SHORTENED}, as the authors do", name)
            file = file.with_name(_SHORTENED)
        asked = file.parent / _QUESTIONS
        categories = shaped(dict[Text, list[_Question]], read_json(asked), asked, "BEAM's questions")
        questions = [
            _question(f"{category}-{n}", category, question)
            for category, listed in categories.items()
            for n, question in enumerate(listed, start=1)
        ]
        yield Conversation("BEAM", name, [_chat(batch) for batch in _batches(file)], questions)


def _chat_files(path: Path) -> list[Path]:
    """The largest size keeps each conversation's parts in folders below it."""
    if path.name == _QUESTIONS.name and path.is_file():
        return [path.resolve().parent.with_name(_CHAT)]
    files = files_named(path, _CHAT, f"a conversation's folder, which holds {_CHAT}, or one above it")
    return [file for file in files if not file.parent.name.startswith("plan-")] or files


def _batches(file: Path) -> Iterator[_Batch]:
    for number, member in enumerate(members(file), start=1):
        if isinstance(member, dict) and member and all(key.startswith("plan-") for key in member):
            for plan in shaped(dict[str, list[_Batch]], member, file, f"a BEAM plan (number {number})").values():
                yield from plan
        else:
            yield shaped(_Batch, member, file, f"a BEAM batch (number {number})")


def _chat(batch: _Batch) -> Chat:
    said = [message for turn in batch.turns for message in turn]
    anchor = next((message.time_anchor for message in said if message.time_anchor), batch.time_anchor)
    messages = [Message(f"m{message.id}", message.role.capitalize(), _unmarked(message)) for message in said]
    return Chat(instant(anchor, "%B-%d-%Y"), messages)


def _unmarked(message: _Message) -> str:
    """The generator's marker says which point of its plan a message is about."""
    return (_USERS_MARKER if message.role.strip().lower() == "user" else _QUOTED_MARKER).sub("", message.content)


def _question(id: str, category: str, given: _Question) -> Question:
    criteria = [item for item in given.rubric if item.strip()]
    gold = given.answer or "; ".join(criteria)
    if len(criteria) == 1 and criteria[0].startswith(_STATES) and typed(value := criteria[0].removeprefix(_STATES)):
        gold, criteria = value, []
    elif category == "event_ordering" and len(criteria) > 1:
        criteria = [*criteria, f"It has these in this order: {'; '.join(criteria)}"]
    evidence = [f"m{as_id(named)}" for named in _flattened(given.source_chat_ids)]
    tags = {"difficulty": given.difficulty} if given.difficulty else {}
    return Question(id, given.question, category, gold, evidence, category == "abstention", criteria, tags=tags)


def _flattened(ids: Any) -> Iterator[Any]:
    if isinstance(ids, dict | list):
        for part in ids.values() if isinstance(ids, dict) else ids:
            yield from _flattened(part)
    elif ids is not None:
        yield ids
