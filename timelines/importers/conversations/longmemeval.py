"""LongMemEval: each question has a history of its own, of chats with an assistant."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Self

from pydantic import model_validator

from worldreplay.timelines.importers.conversations.answers import instant
from worldreplay.timelines.importers.conversations.conversation import Chat, Conversation, Flaws, Message, Question
from worldreplay.timelines.importers.conversations.files import Shape, Text, files_named, members, shaped

_CRITERIA = {
    "single-session-preference": "It recalls and rightly uses what is known of the user. It need not cover all of: {}",
    "temporal-reasoning": "It gives this answer, though a count of days, weeks or months may be off by one: {}",
}


class _Turn(Shape):
    role: Text
    content: Text
    has_answer: bool | None = None


class _Instance(Shape):
    question_id: Text
    question_type: Text
    question: Text
    answer: Text | None = None
    question_date: str | None = None
    answer_session_ids: list[Text] = []
    haystack_session_ids: list[Text]
    haystack_dates: list[str | None]
    haystack_sessions: list[list[_Turn]]

    @model_validator(mode="after")
    def _is_parallel(self) -> Self:
        if not len(self.haystack_session_ids) == len(self.haystack_dates) == len(self.haystack_sessions):
            raise ValueError("its three haystack lists differ in length")
        return self


def read(path: Path, flaws: Flaws) -> Iterator[Conversation]:
    """The dataset's files hold the same questions over histories of different lengths, so each is named in its own."""
    files = files_named(path, "longmemeval*.json", "a file such as longmemeval_s_cleaned.json, or its folder")
    for file in files:
        prefix = f"{file.stem.removeprefix('longmemeval_').removesuffix('_cleaned')}-" if len(files) > 1 else ""
        for number, member in enumerate(members(file), start=1):
            instance = shaped(_Instance, member, file, f"a LongMemEval question (number {number})")
            chats, evidence = _history(instance, flaws)
            yield Conversation("LongMemEval", prefix + instance.question_id, chats, [_question(instance, evidence)])


def _history(instance: _Instance, flaws: Flaws) -> tuple[list[Chat], list[str]]:
    """Messages are named by their place, since a session's id may repeat, and says whether it holds the answer."""
    chats, evidence, marked = [], list[str](), set()
    history = zip(instance.haystack_session_ids, instance.haystack_dates, instance.haystack_sessions, strict=True)
    for number, (id, date, turns) in enumerate(history, start=1):
        said = [Message(f"S{number}:{n}", turn.role.capitalize(), turn.content) for n, turn in enumerate(turns, 1)]
        chats.append(Chat(_instant(date), said))
        if answering := [message.id for message, turn in zip(said, turns, strict=True) if turn.has_answer]:
            evidence += answering
            marked.add(id)
    for id in instance.answer_session_ids if not instance.question_id.endswith("_abs") else []:
        if id not in marked:
            which = "mark no message" if id in instance.haystack_session_ids else "are not in the history"
            flaws.note(f"Evidence sessions that {which}, left unlinked", f"{instance.question_id} ({id})")
    return sorted(chats, key=lambda chat: (chat.at is None, chat.at or 0)), evidence


def _question(instance: _Instance, evidence: list[str]) -> Question:
    category, gold = instance.question_type, instance.answer
    criteria = [_CRITERIA[category].format(gold)] if category in _CRITERIA else []
    if unanswerable := instance.question_id.endswith("_abs"):
        gold = "0" if instance.question.startswith("How many") else ""
    at = _instant(instance.question_date)
    return Question(instance.question_id, instance.question, category, gold, evidence, unanswerable, criteria, at=at)


def _instant(text: str | None) -> datetime | None:
    return instant(text, "%Y/%m/%d (%a) %H:%M")
