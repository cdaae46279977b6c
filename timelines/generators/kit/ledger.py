"""The ledger: every happening in order, and what each read and changed."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import takewhile
from operator import attrgetter, is_
from typing import Self

from worldreplay.timelines.generators.kit.state import Cell, Effects, Entry, State, Unknown


def nothing(state: State) -> Iterable[Entry]:
    return ()


@dataclass(eq=False)
class Happening:
    at: datetime
    meaning: str
    """What it comes to, in one plain sentence, for `why`."""
    effects: Effects = nothing
    """What it changes, given the state that it finds. It changes nothing if that lacks something it reads."""
    events: list[str] = field(default_factory=list)
    """The ids of the events, or of the user's turn, that tell it."""
    text: str = ""
    """Their words."""
    tags: frozenset[str] = frozenset()
    expires: bool = True
    """Whether the apps stop showing it."""
    thread: list["Happening"] = field(default_factory=list, repr=False)
    """It and the others of its exchange, such as a proposal and its approval. They share this list."""

    def __post_init__(self) -> None:
        self.thread.append(self)


class Ledger:
    def __init__(self, happenings: Iterable[Happening] = ()) -> None:
        self.happenings: list[Happening] = []
        self.places: dict[Happening, int] = {}
        self.written: list[list[Entry]] = []
        self.readings: list[State] = []
        """What each happening read."""
        self.tagged: defaultdict[str, list[Happening]] = defaultdict(list)
        self._entries: defaultdict[Cell, list[Entry]] = defaultdict(list)
        self.replay(list(happenings))

    def record(self, happening: Happening) -> None:
        place = self.places[happening] = len(self.happenings)
        assert not place or self.happenings[-1].at <= happening.at, "happenings are recorded in order"
        state = State(self, place, happening.at.date())
        self.happenings.append(happening)
        self.written.append([self._enter(entry, state) for entry in _effects(happening, state)])
        self.readings.append(state)
        for tag in happening.tags:
            self.tagged[tag].append(happening)

    def replay(self, happenings: Sequence[Happening]) -> Self:
        """Become the ledger of these. Those that it already starts with are not recorded again."""
        same = sum(takewhile(bool, map(is_, self.happenings, happenings)))
        while len(self.happenings) > same:
            del self.places[last := self.happenings.pop()], self.readings[-1]
            for tag in last.tags:
                self.tagged[tag].pop()
            for attribute, subject, value, *_ in self.written.pop():
                del self._entries[attribute, subject][-1], self._entries[attribute, (value,)][-1]
        for happening in happenings[same:]:
            self.record(happening)
        return self

    def entries(self, cell: Cell) -> list[Entry]:
        return self._entries.get(cell, [])

    def place_at(self, at: datetime) -> int:
        """How many happenings came before an instant."""
        return bisect_left(self.happenings, at, key=attrgetter("at"))

    def state(self, at: datetime) -> State:
        return State(self, self.place_at(at), at.date())

    def _enter(self, given: Entry, state: State) -> Entry:
        attribute, subject, value, since, until, holds, _, _ = given
        earlier, since = self._entries[attribute, subject], since or state.today
        latest = max(earlier[-1].latest if earlier else date.min, since if holds else date.min)
        earlier.append(entry := Entry(attribute, subject, value, since, until, holds, state.before, latest))
        self._entries[attribute, (value,)].append(entry)
        return entry


def _effects(happening: Happening, state: State) -> list[Entry]:
    try:
        return list(happening.effects(state))
    except Unknown:
        return []
