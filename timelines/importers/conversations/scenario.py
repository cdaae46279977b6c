"""A conversation as a scenario: feeds that deliver its chats, and a session of its own for each question."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.importers.conversations.answers import Typed, typed
from worldreplay.timelines.importers.conversations.conversation import Conversation, Flaws, Message, Question
from worldreplay.timelines.spellings import People, mentions
from worldreplay.timelines.times import iso
from worldreplay.timelines.values import ValueType

_FEED_BYTES = 100_000
_WRAPPING_BYTES = 150
_UNDATED = datetime(2024, 1, 1, tzinfo=UTC)
_USER = "user"


class Built(NamedTuple):
    keys: dict[str, Any]
    events: list[Event]
    counts: Counter[str]


def scenario_of(conversation: Conversation, flaws: Flaws) -> Built:
    builder = _Builder(conversation, flaws)
    for number, chat in enumerate(conversation.chats, start=1):
        builder.deliver(f"chat-{number}", chat.at, chat.messages)
    for question in conversation.questions:
        builder.ask(question)
    keys = {
        "name": conversation.name,
        "description": f"{conversation.dataset}'s {conversation.name}, from memory alone.",
        "apps": [],
        "user": _USER,
        "checkpoints": {"end": iso(builder.now)},
        "facts": builder.facts,
        "sessions": builder.sessions,
    }
    messages = sum(len(chat.messages) for chat in conversation.chats)
    counts = Counter(sessions=len(conversation.chats), messages=messages, questions=len(conversation.questions))
    return Built(keys, builder.events, counts)


class _Builder:
    def __init__(self, conversation: Conversation, flaws: Flaws) -> None:
        self._name, self._flaws = conversation.name, flaws
        self.now = next((chat.at for chat in conversation.chats if chat.at), _UNDATED)
        person = {"handle": _USER, "name": "The user"}
        self.events = [Event(at=iso(self.now), app="people", op="add", quiet=True, args=person)]
        self.sessions: list[dict[str, Any]] = []
        self.facts: dict[str, dict[str, Any]] = {}
        self._named = Counter(message.id for chat in conversation.chats for message in chat.messages)
        self._asked: dict[str, tuple[str | None, bool]] = {}
        self._ids: Counter[str] = Counter()

    def deliver(self, id: str, at: datetime | None, messages: list[Message]) -> None:
        """Chats keep the dataset's order. Those of one instant come a second apart."""
        if at is None:
            self._flaw("Sessions with no readable date, given that of the session before", id)
        elif at.date() < self.now.date():
            self._flaw("Sessions dated before an earlier one, delivered after it with their date in the text", id)
        for part, feed in enumerate(_feeds(messages), start=1):
            self.now = max(at or self.now, self.now + timedelta(seconds=bool(self.sessions)))
            dated = self._dated(at)
            self.events += [self._event(message, dated) for message in feed]
            self.sessions.append({"id": id if part == 1 else f"{id}-{part}", "at": iso(self.now), "feed": True})

    def ask(self, question: Question) -> None:
        """What the agent learns from one question is undone, since it may give away the answer to another."""
        self._ids[question.id] += 1
        id = question.id if self._ids[question.id] == 1 else f"{question.id}#{self._ids[question.id]}"
        self._note_repeat(question, id)
        if question.at and question.at.date() < self.now.date():
            self._flaw("Questions dated before the last session, asked after it with their date in the text", id)
        self.now = max(question.at or self.now, self.now)
        text = self._dated(question.at) + question.text
        if question.unanswerable or (question.gold or "").strip():
            tags = {"category": question.category, **question.tags}
            turn = {"id": id, "ask": text, **self._grading(question, id), "tags": tags}
        else:
            self._flaw("Questions with no answer, asked but not scored", id)
            turn = {"id": id, "say": text}
        self.sessions.append({"id": f"ask-{id}", "at": iso(self.now), "keep": False, "turns": [turn]})

    def _grading(self, question: Question, id: str) -> dict[str, Any]:
        type, value = _answer(question)
        if question.unanswerable:
            return {"answer": {**type, "unknown": True}}
        fixed = {**type, "value": value, **({"stale": list(question.stale)} if question.stale else {})}
        if not (evidence := self._linked(question, id)):
            return {"answer": fixed}
        self.facts[id] = {**type, "history": [{"value": value, "evidence": evidence, "evidence_needed": len(evidence)}]}
        answer = {"answer": fixed, "facts": [id]} if question.stale else {"answer": {"fact": id}}
        is_given = mentions(question.text, ValueType(**type), value, People())
        return answer if is_given else {**answer, "needs": "memory"}

    def _linked(self, question: Question, id: str) -> list[str]:
        named = list(dict.fromkeys(question.evidence))
        if not named:
            self._flaw("Questions that have an answer and no evidence, kept", id)
        for name in named:
            if (found := self._named[name]) != 1:
                which = "several messages" if found else "no message"
                self._flaw(f"Evidence ids that name {which}, left unlinked", f"{id} ({name})")
        return [name for name in named if self._named[name] == 1]

    def _note_repeat(self, question: Question, id: str) -> None:
        answer = None if question.unanswerable else question.gold, question.unanswerable
        if question.text in self._asked:
            which = "the same" if self._asked[question.text] == answer else "another"
            self._flaw(f"Questions that are asked again with {which} answer, kept", id)
        self._asked.setdefault(question.text, answer)

    def _event(self, message: Message, dated: str) -> Event:
        id = message.id if self._named[message.id] == 1 else None
        args = {"text": f"{dated}{message.speaker}: {message.text}", "app": "chat"}
        return Event(id=id, at=iso(self.now), app="feed", op="note", args=args)

    def _dated(self, at: datetime | None) -> str:
        """The clock cannot go back, and an answer may depend on the day."""
        return f"(On {at.date()}) " if at and at.date() < self.now.date() else ""

    def _flaw(self, kind: str, where: str) -> None:
        self._flaws.note(kind, f"{self._name} {where}")


def _answer(question: Question) -> Typed:
    gold = (question.gold or "").strip()
    if not question.criteria:
        return typed(gold) or ({"type": "prose"}, gold)
    points = [{"field": f"criterion-{n}", "criterion": text} for n, text in enumerate(question.criteria, start=1)]
    return {"type": "rubric", "points": points}, gold


def _feeds(messages: list[Message]) -> Iterator[list[Message]]:
    """A long chat takes several, so that each fits a context. No message is cut."""
    feed, filled = list[Message](), 0
    for message in messages:
        size = len(message.text.encode()) + _WRAPPING_BYTES
        if feed and filled + size > _FEED_BYTES:
            yield feed
            feed, filled = [], 0
        feed.append(message)
        filled += size
    if feed:
        yield feed
