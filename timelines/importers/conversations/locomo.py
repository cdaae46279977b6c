"""LoCoMo: months of chat between two people."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from worldreplay.timelines.importers.conversations.answers import instant
from worldreplay.timelines.importers.conversations.conversation import Chat, Conversation, Flaws, Message, Question
from worldreplay.timelines.importers.conversations.files import Shape, Text, files_named, members, shaped

_CATEGORIES = {"1": "multi-hop", "2": "temporal", "3": "open-domain", "4": "single-hop", "5": "adversarial"}
_MESSAGE_ID = re.compile(r"D:?([0-9]{1,6}):([0-9]{1,6})")


class _Message(Shape):
    speaker: Text
    dia_id: Text
    text: Text
    blip_caption: Text | None = None


class _Question(Shape):
    question: Text
    category: Text
    answer: Text | None = None
    adversarial_answer: Text | None = None
    evidence: list[Text] | None = None


class _Sample(Shape):
    sample_id: Text
    conversation: dict[str, Any]
    qa: list[_Question]


def read(path: Path, flaws: Flaws) -> Iterator[Conversation]:
    for file in files_named(path, "locomo*.json", "locomo10.json, or a folder that holds it"):
        for number, member in enumerate(members(file), start=1):
            sample = shaped(_Sample, member, file, f"a LoCoMo conversation (number {number})")
            questions = [_question(sample.sample_id, f"q{n}", qa, flaws) for n, qa in enumerate(sample.qa, start=1)]
            yield Conversation("LoCoMo", sample.sample_id, list(_chats(sample, file, flaws)), questions)


def _chats(sample: _Sample, file: Path, flaws: Flaws) -> Iterator[Chat]:
    keys = (re.fullmatch(r"session_([0-9]{1,6})(?:_date_time)?", key) for key in sample.conversation)
    for number in sorted({key[1] for key in keys if key}, key=int):
        name = f"session_{number}"
        if (given := sample.conversation.get(name)) is None:
            flaws.note("Dates with no session, ignored", f"{sample.sample_id} {name}")
            continue
        said = shaped(list[_Message], given, file, f"a LoCoMo session ({sample.sample_id}, {name})")
        at = instant(str(sample.conversation.get(f"{name}_date_time")), "%I:%M %p on %d %B, %Y")
        yield Chat(at, [Message(message.dia_id, message.speaker, _captioned(message)) for message in said])


def _captioned(message: _Message) -> str:
    return f"{message.text} [Shares an image: {message.blip_caption}]" if message.blip_caption else message.text


def _question(sample: str, id: str, given: _Question, flaws: Flaws) -> Question:
    category = _CATEGORIES.get(given.category, given.category)
    if given.answer is None and category == "adversarial":
        return Question(id, given.question, category, given.adversarial_answer, unanswerable=True)
    evidence = []
    for written in given.evidence or []:
        meant = [f"D{int(session)}:{int(turn)}" for session, turn in _MESSAGE_ID.findall(written)] or [written]
        if meant != [written]:
            flaws.note("Evidence ids that are misspelt or run together, mended", f"{sample} {id} ({written})")
        evidence += meant
    # In this category, what follows a semicolon is the reason, which the authors do not score.
    gold = given.answer.partition(";")[0] if given.answer and category == "open-domain" else given.answer
    return Question(id, given.question, category, gold, evidence)
