"""A world while it is simulated: its sessions, what is planned, what has been told, and the ledger of it all."""

import heapq
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.kit.ledger import Happening, Ledger, nothing
from worldreplay.timelines.generators.kit.places import Place
from worldreplay.timelines.generators.kit.scenes import Line, Scenes
from worldreplay.timelines.generators.kit.setting import Setting
from worldreplay.timelines.generators.kit.state import Effects, State, Value

USER, IN_PASSING = "user", "in passing"
"""The tags of what the user tells the agent, and of what they add to a request about something else."""
QUIET = "quiet"
"""The tag of what no feed shows."""
NEWS = "news"
"""The tag of what shares no words with the things that it changes. Questions that turn on it are preferred."""

_HUSH = timedelta(minutes=12)
"""Nothing starts this close before a session, so that no feed ends in the middle of a scene."""
_SECONDS_TO_REPLY = (15, 110)
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


@dataclass(eq=False)
class Session:
    id: str
    number: int
    at: datetime
    remarks: list[Happening] = field(default_factory=list)
    """They follow the tasks."""
    keep: bool = True
    """False for a quiz, which has no feed, and whose writes are undone."""


@dataclass
class Told:
    """A scene as it was posted."""

    place: Place
    root: str = ""
    """The event that began the thread, once there is one."""
    evidence: list[str] = field(default_factory=list)
    text: str = ""
    """The words of the evidence."""
    last_by: dict[str, str] = field(default_factory=dict)
    """The last line of each speaker that is no aside."""
    ended: datetime | None = None


class World:
    """The first session has no feed. It is where the user gives the ground rules, before anything has happened."""

    def __init__(self, setting: Setting, scenes: Iterable[Path], sessions: Sequence[datetime]) -> None:
        self.setting = setting
        self.dice = setting.request.dice("happenings")
        self.scenes = Scenes(scenes, setting.request.dice("scenes"))
        self.ledger = Ledger()
        self.sessions = [Session(setting.new_id("session"), number, at) for number, at in enumerate(sessions, start=1)]
        self.now = sessions[0]
        self.names: dict[str, str] = {}
        """What colleagues call each person, by handle."""
        self._times = list(sessions)
        self._agenda: list[tuple[datetime, int, Callable[[], object]]] = []
        self._order = count()
        self._busy: defaultdict[str, date] = defaultdict(lambda: date.min)
        self._habit = cache(lambda speaker: setting.request.dice("habit", speaker).choice(_HABITS))

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def state(self) -> State:
        return State(self.ledger, len(self.ledger.happenings), self.today)

    def plan(self, at: datetime, action: Callable[[], object]) -> None:
        """The action is run with `now` at that time, unless the last session is over by then."""
        if (coming := bisect_left(self._times, at)) < len(self._times):
            if timedelta() < self._times[coming] - at < _HUSH:
                at = self._times[coming] + timedelta(seconds=1)
            heapq.heappush(self._agenda, (at, next(self._order), action))

    def simulate(self) -> None:
        while self._agenda and self._agenda[0][0] <= self._times[-1]:
            self.now, _, action = heapq.heappop(self._agenda)
            action()

    def introduce(self, member: Member) -> str:
        """Gives their handle."""
        self.names[member.handle] = self.setting.called(member)
        return member.handle

    def is_free(self, *subjects: str) -> bool:
        return all(self._busy[subject] < self.today for subject in subjects)

    def hold(self, *subjects: str, through: date | None = None) -> None:
        """Keeps other changes off these subjects, so that the order of two is never in doubt."""
        for subject in subjects:
            self._busy[subject] = max(self._busy[subject], through or self.today)

    def last_held(self, subject: str) -> date:
        return self._busy[subject]

    def event(self, op: str, actor: str | None, /, *, quiet: bool = False, **args: Any) -> str:
        """Adds an event now, and gives its id."""
        self.setting.event(self.now, op, actor, args, id=(id := self.setting.new_id("event")), quiet=quiet)
        return id

    def tell(self, place: Place, bank: str, cast: Mapping[str, str], /, **slots: object) -> Told:
        lines = self.scenes.deal(bank, slots, lambda line: self._in_first_person(cast[line.role], line))
        return self.post(Told(place), lines, cast)

    def post(self, thread: Told, lines: Iterable[Line], cast: Mapping[str, str]) -> Told:
        """Starts a thread or adds to one, from now on. `cast` gives each role's handle."""
        told, at = Told(thread.place, thread.root), self.now
        for line in lines:
            speaker = cast[line.role]
            op, args = told.place.message(text := self._habit(speaker)(line.text), told.root)
            self.setting.event(at, op, speaker, args, id=(id := self.setting.new_id("event")))
            told.root, told.ended = told.root or id, at
            if not line.aside:
                told.evidence.append(id)
                told.text += f"{text}\n"
                told.last_by[speaker] = id
            at += timedelta(seconds=self.dice.randint(*_SECONDS_TO_REPLY))
        return told

    def happen(
        self,
        told: Told | list[str],
        meaning: str,
        effects: Effects = nothing,
        tags: Iterable[str] = (),
        after: Happening | None = None,
    ) -> Happening:
        """Records what a scene, or some events that do not expire, came to. `after` is what it replies to."""
        happening = Happening(self.now, meaning, effects, tags=frozenset(tags), thread=after.thread if after else [])
        if isinstance(told, Told):
            happening.events, happening.text, happening.expires = told.evidence, told.text, told.place.expires
        else:
            happening.events, happening.expires = told, False
        self.ledger.record(happening)
        return happening

    def remark(self, session: Session, text: str, meaning: str, *tags: str, effects: Effects = nothing) -> Happening:
        """Something that the user tells the agent. One that changes the state is made at its session's instant."""
        id = self.setting.new_id("remark")
        happening = Happening(session.at, meaning, effects, [id], text, frozenset({USER, *tags}))
        session.remarks.append(happening)
        if effects is not nothing:
            self.ledger.record(happening)
        return happening

    def spell(self, value: Value) -> str:
        """As people write it."""
        if isinstance(value, date):
            return f"{value.day} {_MONTHS[value.month - 1]}"
        return self.names.get(value, value) if isinstance(value, str) else f"{value:,}"

    def _in_first_person(self, speaker: str, line: Line) -> Line:
        if (own := f"{self.names.get(speaker)}'s ") not in line.text:
            return line
        pattern = rf"(^|[.?!] )?\b{re.escape(own)}"
        return line._replace(text=re.sub(pattern, lambda m: "my " if m[1] is None else f"{m[1]}My ", line.text))


def _without_full_stop(text: str) -> str:
    return text if text.endswith("..") else text.removesuffix(".")


def _in_a_hurry(text: str) -> str:
    """A word in capitals, such as an invoice's number, stays as it is."""
    return _without_full_stop(text if text[1:2].isupper() else text[:1].lower() + text[1:])


_HABITS: tuple[Callable[[str], str], ...] = (str, str, str, _without_full_stop, _in_a_hurry)
