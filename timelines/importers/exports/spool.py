"""A timeline while it is being put together. It lies on disk, so that an export of any length fits."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from worldreplay.timelines.events import Event, Placed
from worldreplay.timelines.importers.exports.accounts import digest
from worldreplay.timelines.progress import working
from worldreplay.timelines.times import micros

Again = Literal["keep", "earliest", "latest"]
"""Which stands when the scenario already has an event: the one it has, or whichever is earlier, or later."""

_HAPPEN_ONCE = {("slack", "react"), ("slack", "pin"), ("linear", "relate")}
"""Ops that no export dates, so that two exports would put the same one at two times."""
_IN_ORDER = "SELECT rowid, at, line FROM event WHERE apart <= ? ORDER BY at, rank, coalesce(place, rowid), rowid"
_NEW_PEOPLE, _EXISTING, _NEW = range(3)


class Stored(NamedTuple):
    row: int
    at: int
    event: Event


class Spool:
    def __init__(self) -> None:
        self.first: int | None = None
        """The earliest time of an event that was offered."""
        self._merging = self._apart = False
        self._rows = sqlite3.connect("")
        self._rows.executescript(
            "PRAGMA journal_mode = OFF;"
            "CREATE TABLE event (row INTEGER PRIMARY KEY AUTOINCREMENT, at, rank, line, place, apart);"
            "CREATE TABLE existing (identity PRIMARY KEY, at, row) WITHOUT ROWID"
        )

    def close(self) -> None:
        self._rows.close()

    def keep(self, placed: Placed) -> None:
        """Take in an event that the scenario already has."""
        self._merging = True
        at = micros(placed.at)
        row = self._insert(at, _EXISTING, placed.event)
        self._rows.execute("INSERT OR IGNORE INTO existing VALUES (?, ?, ?)", (_identity(placed.event, at), at, row))

    def has(self, id: str) -> bool:
        """Whether the scenario had an event with this id before the import."""
        return self._existing(id) is not None

    def add(self, at: int, event: Event, again: Again = "keep") -> bool:
        """Add an event, and say whether it is new to the scenario."""
        self.first = at if self.first is None else min(at, self.first)
        existing = self._existing(_identity(event, at)) if self._merging else None
        if existing:
            then, row = existing
            if not ((again == "earliest" and at < then) or (again == "latest" and at > then)):
                return False
            self._rows.execute("DELETE FROM event WHERE rowid = ?", (row,))
        self._insert(at, _NEW_PEOPLE if event.app == "people" else _NEW, event)
        return not existing

    @contextmanager
    def apart(self) -> Iterator[None]:
        """For events that cannot clash with the scenario's own, so that a trial compilation can leave them out."""
        self._apart = True
        try:
            yield
        finally:
            self._apart = False

    def revise(self, event: Event) -> None:
        """Give a `people.add` of the scenario other details, in the same place."""
        if existing := self._existing(_identity(event, 0)):
            self._rows.execute("UPDATE event SET line = ? WHERE rowid = ?", (_line(event), existing[1]))

    def stored(self, app: str) -> Iterator[Stored]:
        """Those not `apart`, in order and as they stood at first: SQLite sorts them all before it gives one."""
        for row, at, line in self._in_order("Joining the exports", whole=False):
            if (event := Event.model_validate_json(line)).app == app:
                yield Stored(row, at, event)

    def remove(self, stored: Stored) -> None:
        self._rows.execute("DELETE FROM event WHERE rowid = ?", (stored.row,))

    def put_before(self, stored: Stored, event: Event) -> None:
        sql = "INSERT INTO event SELECT NULL, at, rank, ?, row - 0.5, apart FROM event WHERE row = ?"
        self._rows.execute(sql, (_line(event), stored.row))

    def write(self, path: Path, *, whole: bool = True) -> None:
        """Unless `whole`, without the events that were added `apart`."""
        with path.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(line for _, _, line in self._in_order("Writing events", whole=whole))

    def _in_order(self, doing: str, *, whole: bool) -> Iterator[tuple[int, int, str]]:
        count = "SELECT count(*) FROM event WHERE apart <= ?"
        with working(doing, lambda: self._rows.execute(count, (whole,)).fetchone()[0]) as work:
            yield from work.each(self._rows.execute(_IN_ORDER, (whole,)))

    def _insert(self, at: int, rank: int, event: Event) -> int | None:
        row = (at, rank, _line(event), self._apart)
        return self._rows.execute("INSERT INTO event VALUES (NULL, ?, ?, ?, NULL, ?)", row).lastrowid

    def _existing(self, identity: str) -> tuple[int, int] | None:
        found = self._rows.execute("SELECT at, row FROM existing WHERE identity = ?", (identity,)).fetchone()
        return (found[0], found[1]) if found else None


def _line(event: Event) -> str:
    return event.model_dump_json(exclude_defaults=True) + "\n"


def _identity(event: Event, at: int) -> str:
    if (event.app, event.op) == ("people", "add"):
        return f"people.add {event.args.get('handle')}"
    if event.id is not None:
        return event.id
    when = None if (event.app, event.op) in _HAPPEN_ONCE else at
    return digest(json.dumps([when, event.app, event.op, event.actor, event.args], sort_keys=True))
