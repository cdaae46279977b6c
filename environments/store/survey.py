"""Counting and skimming a world's file, for a person who browses it. Apps never read this way, as it hides nothing."""

import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from worldreplay.environments.store.packing import EventRow, Unpacker, block_of, unpack_events
from worldreplay.environments.store.tables import ALIVE
from worldreplay.environments.store.versions import first_version, version_range


class Span(NamedTuple):
    """The versions numbered from `low` to `high` that are current at an event."""

    low: int
    high: int
    event: int

    def holds(self, version: int, born: int, died: int) -> bool:
        return self.low <= version <= self.high and born <= self.event < died


_IN_SPAN = "id BETWEEN :low AND :high AND born <= :event AND died > :event"


class Survey:
    def __init__(self, connect: Callable[[], sqlite3.Connection], unpacker: Unpacker) -> None:
        self._unpacker = unpacker
        self._connect = connect
        self._threads = threading.local()
        self._kinds: dict[str, int] = dict(self._connection().execute("SELECT name, number FROM kind").fetchall())

    def events(self) -> Iterator[tuple[int, int, str, str | None]]:
        """The number, time, app and audience of every event."""
        rows = self._events(1, ALIVE, newest_first=False)
        return ((number, at, app, audience) for number, at, app, _, _, _, audience, _, _, _, _ in rows)

    def event_texts(
        self, first: int, last: int, app: str | None, *, newest_first: bool
    ) -> Iterator[tuple[int, str | None, str, str, str]]:
        """The number, audience, id and actor of each event, and those two with its app and sentence as one text."""
        for number, _, its_app, actor, text, _, audience, id, *_ in self._events(first, last, newest_first):
            if first <= number <= last and app in (None, its_app):
                yield number, audience, id or "", actor or "", f"{id or ''} {actor or ''} {its_app} {text}"

    def span(self, kind: str, first_rank: int, last_rank: int, event: int) -> Span:
        return Span(*version_range(self._kinds.get(kind, 0), first_rank, last_rank), event)

    def first_versions(self) -> list[int]:
        """One for each kind."""
        sql = "SELECT min(id) FROM version WHERE id >= ?"
        lowest = (first_version(number, 1) for number in self._kinds.values())
        return [self._connection().execute(sql, (low,)).fetchone()[0] for low in lowest]

    def size(self, kind: str) -> int:
        """How many versions of a kind there ever are."""
        size: int = self._ever("count(*)", kind).fetchone()[0]
        return size

    def lifetimes(self, kind: str) -> Iterator[tuple[int, int, int, bytes]]:
        """The number, birth, death and data of each of them."""
        rows = self._ever("id, born, died, data", kind)
        return ((version, born, died, self._unpacker.record(version, data)) for version, born, died, data in rows)

    def versions(self, span: Span, parent: str | None, *, newest_first: bool) -> Iterator[tuple[int, bytes]]:
        sql = f"SELECT id, data FROM {_source(parent)} ORDER BY id {_order(newest_first)}"
        rows = self._connection().execute(sql, {**span._asdict(), "parent": parent})
        return ((version, self._unpacker.record(version, data)) for version, data in rows)

    def count(self, span: Span, parent: str | None) -> int:
        sql = f"SELECT count(*) FROM {_source(parent)}"
        count: int = self._connection().execute(sql, {**span._asdict(), "parent": parent}).fetchone()[0]
        return count

    def parents(self, span: Span, whole: Span) -> Counter[str]:
        """How many records each parent has. One that is itself in `whole`, as a thread's start is, is left out."""
        sql = f"""
            SELECT parent, count(*) FROM version AS child NOT INDEXED WHERE {_IN_SPAN} AND parent != '' GROUP BY parent
            HAVING NOT EXISTS (
                SELECT 1 FROM version INDEXED BY version_key WHERE key = child.parent AND id BETWEEN :first AND :last
            )
        """
        rows = self._connection().execute(sql, {**span._asdict(), "first": whole.low, "last": whole.high})
        return Counter(dict(rows.fetchall()))

    def _connection(self) -> sqlite3.Connection:
        """One for each thread, since a cursor stays open while its rows are read."""
        if not hasattr(self._threads, "connection"):
            self._threads.connection = self._connect()
        connection: sqlite3.Connection = self._threads.connection
        return connection

    def _events(self, first: int, last: int, newest_first: bool) -> Iterator[EventRow]:
        """All those of the blocks that hold these."""
        sql = f"SELECT events FROM block WHERE number BETWEEN ? AND ? ORDER BY number {_order(newest_first)}"
        for (block,) in self._connection().execute(sql, (block_of(first), block_of(last))):
            yield from unpack_events(block)[:: -1 if newest_first else 1]

    def _ever(self, columns: str, kind: str) -> sqlite3.Cursor:
        number = self._kinds.get(kind, 0)
        bounds = first_version(number, 0), first_version(number + 1, 0)
        return self._connection().execute(f"SELECT {columns} FROM version WHERE id >= ? AND id < ?", bounds)


def _source(parent: str | None) -> str:
    under = "" if parent is None else "INDEXED BY version_parent"
    return f"version {under} WHERE {_IN_SPAN} {under and 'AND parent = :parent'}"


def _order(newest_first: bool) -> str:
    return "DESC" if newest_first else "ASC"
