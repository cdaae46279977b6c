"""Typed state: what can be true of a subject, on which days, and one reading of it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from operator import attrgetter
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

Value = str | int | bool | date
V = TypeVar("V", bound=Value)
D = TypeVar("D")
_SOURCE = attrgetter("source")

Kept = Literal["current", "history", "in_apps", "no"]


@dataclass(frozen=True, eq=False)
class Attribute(Generic[V]):
    """One kind of thing that is true of a subject, such as its owner."""

    name: str
    type: type[V]
    kept: Kept = "current"
    """What the user wants kept track of: its value, all its past values too, or nothing. `in_apps` can be looked up."""

    def of(self, subject: str, value: V, since: date | None = None, until: date | None = None) -> "Entry":
        """It has this value from `since`, or else from the day it is told, through `until`."""
        return Entry(self, subject, value, since, until)


CLOSED = Attribute("closed", bool, kept="no")
"""Nobody will ask about a closed subject again, so the reference notes drop it."""


class Entry(NamedTuple):
    attribute: Attribute[Any]
    subject: str
    value: Value
    since: date | None = None
    until: date | None = None
    holds: bool = True
    """False for what was only claimed."""
    source: int = -1
    """The place in the ledger of the happening that wrote it."""
    latest: date = date.max
    """No entry that holds, of its cell and up to this one, began after this day."""

    @property
    def cell(self) -> "Cell":
        return self.attribute, self.subject


Cell = tuple[Attribute[Any], str | tuple[Value]]
"""Where an entry is found: by its subject, or by its value."""


class Unknown(Exception):
    """Nothing that holds gives the value that was asked for."""


class Entries(Protocol):
    def entries(self, cell: Cell) -> list[Entry]:
        """In the order of their sources."""


@dataclass(slots=True)
class State:
    """What was known before one place in a ledger. It notes what is read from it, which is how evidence is found."""

    ledger: Entries
    before: int
    today: date
    cells: set[Cell] = field(default_factory=set)
    found: list[Entry] = field(default_factory=list)
    """The entries that gave a value."""
    passed_over: list[Entry] = field(default_factory=list)
    """The claims that would have given another, had they held."""
    ruled_out: list[Entry] = field(default_factory=list)
    """The entries that kept a subject out of a list."""

    def as_of(self, day: date) -> "State":
        """The same reading, of an earlier day."""
        return replace(self, today=day)

    def get(self, attribute: Attribute[V], subject: str, on: date | None = None) -> V:
        """Of the values that cover the day, the one that began last, or of those the one that was told last."""
        if (entry := self._entry(attribute, subject, on or self.today)) is None:
            raise Unknown
        return entry.value  # type: ignore[return-value]

    def find(self, attribute: Attribute[V], subject: str, default: D, on: date | None = None) -> V | D:
        entry = self._entry(attribute, subject, on or self.today)
        return entry.value if entry else default  # type: ignore[return-value]

    def having(self, attribute: Attribute[V], value: V, on: date | None = None) -> list[str]:
        """The subjects that have this value."""
        ever = dict.fromkeys(entry.subject for entry in self._known((attribute, (value,))))
        start = len(self.found)
        subjects = [subject for subject in ever if self.find(attribute, subject, None, on) == value]
        self.ruled_out += [entry for entry in self.found[start:] if entry.value != value]
        self.found[start:] = [entry for entry in self.found[start:] if entry.value == value]
        return subjects

    def those(self, subjects: Iterable[str], test: Callable[[str], bool]) -> list[str]:
        """The subjects that are known to pass a test. What it reads of the others is no evidence."""
        passed = []
        for subject in subjects:
            found, passed_over = len(self.found), len(self.passed_over)
            with suppress(Unknown):
                if test(subject):
                    passed.append(subject)
                    continue
            del self.found[found:], self.passed_over[passed_over:]
        return passed

    def the_one_having(self, attribute: Attribute[V], value: V, on: date | None = None) -> str:
        if len(subjects := self.having(attribute, value, on)) != 1:
            raise Unknown
        return subjects[0]

    def history(self, attribute: Attribute[V], subject: str) -> list[V]:
        """Every value that it has had so far."""
        known = [entry for entry in self._known((attribute, subject)) if entry.since and entry.since <= self.today]
        self.found += [entry for entry in known if entry.holds]
        self.passed_over += [entry for entry in known if not entry.holds]
        return list(dict.fromkeys(entry.value for entry in known if entry.holds))  # type: ignore[misc]

    def _entry(self, attribute: Attribute[V], subject: str, day: date) -> Entry | None:
        """From the last told, and only as far back as an entry could have begun later than the best."""
        best, began, claims, after_best = None, None, [], 0
        for entry in reversed(self._known((attribute, subject))):
            if began and entry.latest <= began:
                break
            if (since := entry.since) and since <= day <= (entry.until or day):
                if not entry.holds:
                    claims.append(entry)
                elif not began or began < since:
                    best, began, after_best = entry, since, len(claims)
        if best:
            self.found.append(best)
            del claims[after_best:]
        self.passed_over += claims[::-1]
        return best

    def _known(self, cell: Cell) -> list[Entry]:
        self.cells.add(cell)
        entries = self.ledger.entries(cell)
        is_all = not entries or entries[-1].source < self.before
        return entries if is_all else entries[: bisect_left(entries, self.before, key=_SOURCE)]


Answer = Value | frozenset[str]
Query = Callable[[State], Answer]
Effects = Callable[[State], Iterable[Entry]]


def answer(query: Query, state: State) -> Answer | None:
    """None where it cannot be known."""
    try:
        return query(state)
    except Unknown:
        return None
