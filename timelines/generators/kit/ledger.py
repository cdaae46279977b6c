"""The ledger: every happening in order, what each changed, and what would be true had one gone otherwise."""

import heapq
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from operator import attrgetter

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
        self.grounds: list[list[Entry]] = []
        """For each happening, the entries that it read or passed over."""
        self.readers: defaultdict[Cell, list[int]] = defaultdict(list)
        self._entries: defaultdict[Cell, list[Entry]] = defaultdict(list)
        self._variants: dict[tuple[int, bool], Variant] = {}
        for happening in happenings:
            self.record(happening)

    def record(self, happening: Happening) -> None:
        place = self.places[happening] = len(self.happenings)
        assert not place or self.happenings[-1].at <= happening.at, "happenings are recorded in order"
        state = State(self, place, happening.at.date())
        self.happenings.append(happening)
        self.written.append(_entries_of(happening, state))
        self.grounds.append([*state.found, *state.passed_over])
        for cell in state.cells:
            self.readers[cell].append(place)
        for entry in self.written[place]:
            self._entries[entry.cell].append(entry)
            self._entries[entry.listing].append(entry)

    def entries(self, cell: Cell) -> list[Entry]:
        return self._entries.get(cell, [])

    def place_at(self, at: datetime) -> int:
        """How many happenings came before an instant."""
        return bisect_left(self.happenings, at, key=attrgetter("at"))

    def state(self, at: datetime) -> State:
        return State(self, self.place_at(at), at.date())

    def latest(self, today: date) -> State:
        return State(self, len(self.happenings), today)

    def without(self, place: int, at: datetime) -> State:
        """The state at an instant, had one happening never been."""
        return self._variant(place, believed=False).state(at)

    def believing(self, place: int, at: datetime) -> State:
        """The state at an instant, had what one happening claimed been true."""
        return self._variant(place, believed=True).state(at)

    def _variant(self, place: int, *, believed: bool) -> "Variant":
        if (place, believed) not in self._variants:
            written = [entry._replace(holds=True) for entry in self.written[place] if believed]
            self._variants[place, believed] = Variant(self, place, written)
        return self._variants[place, believed]


class Variant:
    """A finished ledger in which one happening wrote something else.

    It equals a replay of the whole, but reruns only the happenings that read what differs, and only as far as asked.
    """

    def __init__(self, ledger: Ledger, place: int, written: list[Entry]) -> None:
        self._ledger = ledger
        self._changed: dict[Cell, list[Entry]] = {}
        self._waiting: list[int] = []
        self._done = place
        self._rewrite(place, written)

    def entries(self, cell: Cell) -> list[Entry]:
        return self._changed[cell] if cell in self._changed else self._ledger.entries(cell)

    def state(self, at: datetime) -> State:
        before = self._ledger.place_at(at)
        while self._waiting and self._waiting[0] < before:
            if (place := heapq.heappop(self._waiting)) > self._done:
                self._done, happening = place, self._ledger.happenings[place]
                written = _entries_of(happening, State(self, place, happening.at.date()))
                if written != self._ledger.written[place]:
                    self._rewrite(place, written)
        return State(self, before, at.date())

    def _rewrite(self, place: int, written: list[Entry]) -> None:
        touched = {cell for entry in [*self._ledger.written[place], *written] for cell in (entry.cell, entry.listing)}
        for cell in touched:
            if cell not in self._changed:
                readers = self._ledger.readers.get(cell, [])
                for reader in readers[bisect_right(readers, place) :]:
                    heapq.heappush(self._waiting, reader)
            kept = [entry for entry in self.entries(cell) if entry.source != place]
            new = [entry for entry in written if cell in (entry.cell, entry.listing)]
            self._changed[cell] = sorted([*kept, *new], key=attrgetter("source"))


def _entries_of(happening: Happening, state: State) -> list[Entry]:
    try:
        entries = list(happening.effects(state))
    except Unknown:
        return []
    return [entry._replace(since=entry.since or state.today, source=state.before) for entry in entries]
