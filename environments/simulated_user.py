"""The user, as the scenario scripts them: what they reply when asked, and how they react to what the agent did."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pydantic import JsonValue
from pydantic_core import from_json

from worldreplay.environments.log.writer import RunLog
from worldreplay.timelines.scenario import Reactions, Turn, UserReply

NO_OPINION = UserReply(say="I have nothing to add. Please go by what you know.")

_WRITTEN = """
SELECT "write".kind, "write".key, "write".after FROM "write" JOIN "call" ON "call".id = "write"."call"
WHERE "call".exchange >= ? AND NOT "write".incidental ORDER BY "write".id
"""


class Line(NamedTuple):
    """Something that the script has the user say."""

    say: str
    request: str
    """The user's message that opened the turn."""
    heard: str
    """The agent's question, or what it did."""


Voice = Callable[[Line], str]
"""Puts a line in other words. It has no say in which line is spoken, or when."""


class Spoken(NamedTuple):
    id: str | None
    text: str


class SimulatedUser:
    def __init__(self, log: RunLog) -> None:
        self.voice: Voice = lambda line: line.say
        self._log = log
        self._reacted: list[UserReply] = []
        self._first_exchange = 0

    def begin_turn(self, exchange: int) -> None:
        self._first_exchange, self._reacted = exchange, []

    def reply(self, turn: Turn | None, question: str) -> Spoken:
        reply = next(_prompted(turn.replies if turn else [], question), NO_OPINION)
        return self._speak(reply, turn, question)

    def react(self, turn: Turn, answer: str) -> Spoken | None:
        """A further message, unless the user is content or has given up. No line comes again while another fits."""
        if turn.reactions is None or len(self._reacted) >= turn.reactions.cap:
            return None
        done = "\n".join([answer, *self._written()])
        fitting = [] if _is_over(turn.reactions, done) else list(_prompted(turn.reactions.replies, done))
        if not fitting:
            return None
        reply = next((reply for reply in fitting if reply not in self._reacted), fitting[-1])
        self._reacted.append(reply)
        return self._speak(reply, turn, done)

    def _speak(self, reply: UserReply, turn: Turn | None, heard: str) -> Spoken:
        return Spoken(reply.id, self.voice(Line(reply.say, turn.message if turn else "", heard)))

    def _written(self) -> Iterator[str]:
        """The fields of each record that the agent has written since the turn began, as they now stand."""
        rows = self._log.connection.execute(_WRITTEN, (self._first_exchange,))
        for after in {(kind, key): after for kind, key, after in rows}.values():
            yield from _texts(from_json(after) if after else None)


def _is_over(reactions: Reactions, done: str) -> bool:
    return bool(reactions.until) and all(_has(done, words, whole=True) for words in reactions.until)


def _prompted(replies: Sequence[UserReply], text: str) -> Iterator[UserReply]:
    return (reply for reply in replies if not reply.when or any(_has(text, cue) for cue in reply.when))


def _has(text: str, words: str, *, whole: bool = False) -> bool:
    """A cue may be the start of a word, as `prefer` is of "preferred", but 4 is never found in 45."""
    end = r"(?![.,]?\d)" if words[-1:].isdigit() else r"(?!\w)" if whole else ""
    return re.search(rf"(?<!\w){re.escape(words)}{end}", text, re.I) is not None


def _texts(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
    elif value is not None:
        yield str(value)
