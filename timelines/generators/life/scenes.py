"""Scenes: chains of events that one intent drives, written a line to an event.

    google: dog ate a sock            a verb (see `verbs.py`), and its parts with ` | ` between
    me>partner: call me               a WhatsApp message, and the chat that it is in
    partner: what did he eat          the next message in that chat
    ~ 2                               two days pass, or with 0 an hour or two
    @ 19                              it is about seven in the evening

Each part is a template, as in `phrases.py`. A phrase that is dealt into it may bring several parts.
"""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from functools import cache
from random import Random
from typing import Any, NamedTuple

from worldreplay.timelines.generators.life.household import Household
from worldreplay.timelines.generators.life.quarters import DAY, moment
from worldreplay.timelines.generators.life.verbs import VERBS, arguments
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.script import Script

EVERY_LINE = ""
"""As a key of `witnesses`."""


class Sighting(NamedTuple):
    id: str
    at: datetime
    quiet: bool


class Witness(NamedTuple):
    """Collects the events that give a value away."""

    sightings: list[Sighting]
    quiet: bool = False


class Line(NamedTuple):
    text: str
    head: str
    parts: list[str]


@cache
def lines_of(scene: str) -> list[Line]:
    lines = []
    for text in scene.strip().splitlines():
        head, _, rest = text.partition(" " if text[0] in "~@" else ": ")
        lines.append(Line(text, head, rest.split(" | ")))
    return lines


def span_of(scene: str) -> int:
    """How many days after its first line its last one comes."""
    return sum(int(line.parts[0]) for line in lines_of(scene) if line.head == "~")


def _days_of(scene: str, first: date) -> Iterator[date]:
    yield (day := first)
    for line in lines_of(scene):
        if line.head == "~":
            yield (day := day + int(line.parts[0]) * DAY)


class Teller:
    def __init__(self, script: Script, home: Household, phrases: Phrases, dice: Random) -> None:
        self.script = script
        self.home = home
        self.phrases = phrases
        self._dice = dice

    def start_of(self, scene: str, first: date, stop: date, *, at_work: bool = False) -> datetime:
        """A time to begin, such that the scene is over before the day `stop`. At work, it avoids weekends if it can."""
        starts = [first + number * DAY for number in range((stop - first).days - span_of(scene))]
        if at_work:
            starts = [start for start in starts if all(day.weekday() < 5 for day in _days_of(scene, start))] or starts
        return moment(self._dice.choice(starts), self._dice.uniform(9, 16))

    def tell(
        self, scene: str, at: datetime, slots: Mapping[str, object] = {}, witnesses: Mapping[str, Witness] = {}
    ) -> datetime:
        """Returns when it ended. A line that holds a key of `witnesses`, such as `{value}`, is listed there."""
        slots, chat = {**self.home.slots, **slots}, ""
        for place, line in enumerate(lines_of(scene)):
            if line.head in ("~", "@"):
                at, chat = self._later(at, line), ""
                continue
            at += timedelta(seconds=self._dice.randint(20, 280) if place else 0)
            head = self.phrases.fill(line.head, **slots)
            parts = [text for part in line.parts for text in self.phrases.fill(part, **slots).split(" | ")]
            actor: str | None = self.home.user.handle
            if verb := VERBS.get(head):
                op, args = verb.op, arguments(verb, parts, self.home)
                actor = None if head in ("mail", "seen", "feed", "income", "quote") or "editor" in args else actor
            else:
                speaker, _, named = head.partition(">")
                speaker = self._handle(speaker)
                chat = self._handle(named) or (chat if speaker == actor or chat in self.home.groups else speaker)
                op, args = self._message(speaker, chat, parts[0])
                actor = speaker if speaker in self.home.people else None
            self._add(at, op, actor, args, [witness for key, witness in witnesses.items() if key in line.text])
        return at

    def _later(self, at: datetime, line: Line) -> datetime:
        number = int(line.parts[0])
        if line.head == "@":
            return moment(at.date(), number + self._dice.uniform(0, 0.4))
        if number == 0:
            return at + timedelta(minutes=self._dice.randint(50, 110))
        return moment(at.date() + number * DAY, self._dice.uniform(9, 16))

    def _handle(self, name: str) -> str:
        return self.home.roles[name].handle if name in self.home.roles else name.lower()

    def _message(self, speaker: str, chat: str, text: str) -> tuple[str, dict[str, Any]]:
        if not chat:
            raise ValueError(f"say whom this is for, as in me>partner: {text!r}")
        if speaker == self.home.user.handle:
            return "whatsapp.send_message", {"to": chat, "message": text}
        group = {"group": chat} if chat in self.home.groups else {}
        return "whatsapp.receive_message", {"sender": speaker, **group, "message": text}

    def _add(self, at: datetime, op: str, actor: str | None, args: dict[str, Any], witnesses: list[Witness]) -> None:
        id = self.script.new_id(op.partition(".")[0]) if witnesses else None
        quiet = any(witness.quiet for witness in witnesses)
        self.script.event(at, op, actor, args, id=id, quiet=quiet)
        for witness in witnesses:
            witness.sightings.append(Sighting(id or "", at, quiet))
