"""What each dataset's reader gives: chats, questions about them, and the flaws that it met."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple


class Message(NamedTuple):
    id: str
    """What evidence calls it. No agent sees it."""
    speaker: str
    text: str


class Chat(NamedTuple):
    """One of the dataset's sessions."""

    at: datetime | None
    messages: list[Message]


class Question(NamedTuple):
    id: str
    text: str
    category: str
    gold: str | None
    """Where it is `unanswerable`, what an answer would look like. That sets the format, which must not give it away."""
    evidence: Sequence[str] = ()
    unanswerable: bool = False
    criteria: Sequence[str] = ()
    """The dataset's own, for the judge. With any, the answer is not typed."""
    stale: Sequence[str] = ()
    at: datetime | None = None
    tags: Mapping[str, str] = {}


class Conversation(NamedTuple):
    dataset: str
    name: str
    chats: list[Chat]
    questions: list[Question]


class Flaws:
    """What is wrong in the source. Each kind is worded with what was done about it."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def note(self, kind: str, where: str) -> None:
        self.counts[kind] += 1
        self._first.setdefault(kind, where[:200])

    def sentences(self) -> list[str]:
        return [f"{kind}: {count:,}, first at {self._first[kind]}." for kind, count in self.counts.items()]
