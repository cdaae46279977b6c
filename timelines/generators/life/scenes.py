"""Scenes: chains of events that one intent drives, written a line to an event.

    google: dog ate a sock            a verb (see `verbs.py`), and its parts with ` | ` between
    me>partner: call me               a WhatsApp message, and the chat that it is in
    partner: what did he eat          the next message in that chat
    ~ 2                               two days pass, or with 0 an hour or two
    @ 19                              it is about seven in the evening

Each part is a template, as in `phrases.py`. A phrase that is dealt into it may bring several parts.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from functools import cache
from random import Random
from typing import Any, NamedTuple

from worldreplay.timelines.generators.life.household import Household
from worldreplay.timelines.generators.life.quarters import DAY, is_workday, moment
from worldreplay.timelines.generators.life.verbs import VERBS, arguments
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.script import Script

EVERY_LINE = ""
"""As a key of `witnesses`."""
_AT_WORK = re.compile(r"\b(colleague|junior|desk|office|work|meeting|commute|detours|school|grade|Dr|Dental|Vet)\b")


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

    def start_of(self, scene: str, first: date, stop: date) -> datetime:
        """A time to begin, such that the scene is over before the day `stop`. At work, it avoids days off if it can."""
        starts = [first + number * DAY for number in range((stop - first).days - span_of(scene))]
        if _AT_WORK.search(scene):
            starts = [start for start in starts if all(map(is_workday, _days_of(scene, start)))] or starts
        return moment(self._dice.choice(starts), self._dice.uniform(9, 16))

    def tell(
        self,
        scene: str,
        at: datetime,
        slots: Mapping[str, object] = {},
        witnesses: Mapping[str, Witness] = {},
        *,
        quiet: bool = False,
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
            if verb := VERBS.get(head):
                op, args = verb.op, arguments(verb, parts, self.home)
                speaker = "" if verb.by_others else self.home.user.handle
            else:
                speaker, chat = self._speaker_and_chat(head, chat)
                op, args = self._message(speaker, chat, parts[0])
            seeing = [witness for key, witness in witnesses.items() if key in line.text]
            id = self.script.new_id(op.partition(".")[0]) if seeing else None
            unseen = quiet or any(witness.quiet for witness in seeing)
            self.script.event(at, op, speaker if speaker in self.home.people else None, args, id=id, quiet=unseen)
            for witness in seeing:
                witness.sightings.append(Sighting(str(id), at, unseen))
        return at

    def _speaker_and_chat(self, head: str, chat: str) -> tuple[str, str]:
        name, _, named = head.partition(">")
        speaker = self._handle(name)
        stays = speaker == self.home.user.handle or chat in self.home.groups
        return speaker, self._handle(named) or (chat if stays else speaker)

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
