"""The reference notes: a terse line a subject, on what the user wants kept, written with no sight of the questions."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Any

from worldreplay.timelines.generators.kit.ledger import Ledger
from worldreplay.timelines.generators.kit.state import CLOSED, Attribute, Cell, Entry, State, Value

_NOTED = ("current", "history")


class Notes:
    """`exports: owner omar @250303, lena @250310-250314` says who has owned it, from when and through when."""

    def __init__(self, ledger: Ledger) -> None:
        self.lines: dict[str, str] = {}
        self._ledger = ledger
        self._place = 0
        self._attributes: dict[str, dict[str, Attribute[Any]]] = {}

    def catch_up(self, at: datetime) -> dict[str, str | None]:
        """Takes in what happened before an instant. Gives the lines that changed, with None for one that went."""
        state = self._ledger.state(at)
        written = [entry for entries in self._ledger.written[self._place : state.before] for entry in entries]
        self._place = state.before
        for entry in written:
            if entry.holds and entry.attribute.kept in _NOTED:
                self._attributes.setdefault(entry.subject, {})[entry.attribute.name] = entry.attribute
        subjects = dict.fromkeys(entry.subject for entry in written if entry.subject in self._attributes)
        lines = {subject: self._line(state, subject) for subject in subjects}
        return self.update({subject: line for subject, line in lines.items() if line != self.lines.get(subject)})

    @property
    def size(self) -> int:
        return sum(len(f"{subject}: {line}\n".encode()) for subject, line in self.lines.items())

    def update(self, changed: Mapping[str, str | None]) -> dict[str, str | None]:
        for subject, line in changed.items():
            if line is None:
                del self.lines[subject]
            else:
                self.lines[subject] = line
        return dict(changed)

    def _line(self, state: State, subject: str) -> str | None:
        if state.find(CLOSED, subject, False):
            return None
        parts = (
            f"{name} {', '.join(spells)}"
            for name, attribute in self._attributes[subject].items()
            if (spells := list(self._spells(state, attribute, subject)))
        )
        return "; ".join(parts) or None

    def _spells(self, state: State, attribute: Attribute[Any], subject: str) -> Iterator[str]:
        known = [e for e in self._ledger.entries((attribute, subject)) if e.holds and e.source < state.before]
        if attribute.kept == "current":
            dated = [e for e in known if (e.until or e.since or state.today) >= state.today and _is_dated(e, state)]
            lasting = [e for e in known if not _is_dated(e, state)]
            if lasting:
                yield _spelled(max(reversed(lasting), key=lambda entry: entry.since or date.min).value)
            known = dated
        for entry in known:
            until = f"-{entry.until:%y%m%d}" if entry.until else ""
            yield f"{_spelled(entry.value)} @{entry.since:%y%m%d}{until}"


class NotesReader:
    """The state as it can be had from the words of the notes, and from what the apps still show."""

    def __init__(self, ledger: Ledger, lines: Mapping[str, str]) -> None:
        self._ledger, self._lines = ledger, lines
        self.used: dict[str, None] = {}
        """The subjects whose lines gave something."""

    def entries(self, cell: Cell) -> list[Entry]:
        attribute, subject = cell
        if attribute.kept == "in_apps":
            return self._ledger.entries(cell)
        if isinstance(subject, str):
            if entries := self._read(attribute, subject):
                self.used[subject] = None
            return entries
        mark = f" {_spelled(subject[0])}"
        read = (self._read(attribute, each) for each, line in self._lines.items() if mark in line)
        return [entry for entries in read for entry in entries if entry.value == subject[0]]

    def _read(self, attribute: Attribute[Any], subject: str) -> list[Entry]:
        parts = (part.partition(" ") for part in self._lines.get(subject, "").split("; "))
        spells = next((rest.split(", ") for name, _, rest in parts if name == attribute.name), [])
        entries = []
        for spell in spells:
            words, _, days = spell.partition(" @")
            since, _, until = days.partition("-")
            value = _value(attribute, words)
            entries.append(attribute.of(subject, value, _day(since) or date.min, _day(until)))
        return entries


def _is_dated(entry: Entry, state: State) -> bool:
    return entry.until is not None or (entry.since or state.today) > state.today


def _spelled(value: Value) -> str:
    return f"{value:%y%m%d}" if isinstance(value, date) else "ny"[value] if isinstance(value, bool) else str(value)


def _value(attribute: Attribute[Any], words: str) -> Any:
    return _day(words) if attribute.type is date else words == "y" if attribute.type is bool else attribute.type(words)


def _day(digits: str) -> date | None:
    return date.fromisoformat(f"20{digits}") if digits else None
