"""Reading record versions out of a world's file."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from worldreplay.environments.store import Query, R
from worldreplay.environments.store.versions import version_range
from worldreplay.timelines.times import micros

_FIRST_BATCH = 32
_LARGEST_BATCH = 2048
_MOST_DECODED = 20_000

_ALIVE_IN_RANGE = "{0} BETWEEN ? AND ? AND born <= ? AND died > ?"
_BY_KEY = "SELECT id, data, died FROM version INDEXED BY version_key WHERE key = ? AND id BETWEEN ? AND ?"


class Instant(NamedTuple):
    """A time, with how many events and records the world has had by then."""

    at: datetime
    event: int
    records: int


class History:
    """Every version of every record, each read as of an instant."""

    def __init__(self, connection: Callable[[], sqlite3.Connection], kinds: dict[str, int]) -> None:
        self._connection = connection
        self._kinds = kinds
        self._decoded: dict[int, Any] = {}

    def instant(self, at: datetime) -> Instant:
        return Instant(at, *self._counts(micros(at)))

    def get(self, kind: type[R], key: str, instant: Instant) -> R | None:
        sql = f"{_BY_KEY} AND born <= ? ORDER BY born DESC, id DESC LIMIT 1"
        row = self._connection().execute(sql, (key, *self._range(kind, instant), instant.event)).fetchone()
        return self._decode(kind, row[0], row[1]) if row and row[2] > instant.event else None

    def revisions(self, kind: type[R], key: str, after: int, instant: Instant) -> list[R]:
        """The versions of one record that were written after event `after`, up to the instant."""
        sql = f"{_BY_KEY} AND born > ? AND born <= ? AND born < died ORDER BY born"
        rows = self._connection().execute(sql, (key, *self._range(kind, instant), after, instant.event))
        return [self._decode(kind, version, data) for version, data, _ in rows]

    def scan(self, kind: type[R], query: Query, instant: Instant) -> Iterator[R]:
        """Read in growing batches, so that a page costs a page, and no cursor stays open."""
        first = self._counts(micros(query.since) - 1)[1] + 1 if query.since else 1
        last = self._counts(micros(query.until))[1] if query.until else instant.records
        low, high = version_range(self._kinds.get(kind.kind, 0), first, min(last, instant.records))
        sql, filters = _select(query)
        batch = _LARGEST_BATCH if query.parents and len(query.parents) > 1 else _FIRST_BATCH
        while True:
            bounds = (low, high, instant.event, instant.event, batch)
            rows = self._connection().execute(sql, (*filters, *bounds)).fetchall()
            for version, data in rows:
                yield self._decode(kind, version, data)
            if len(rows) < batch:
                return
            low, high = (low, rows[-1][0] - 1) if query.newest_first else (rows[-1][0] + 1, high)
            batch = min(batch * 2, _LARGEST_BATCH)

    def _counts(self, at: int) -> tuple[int, int]:
        sql = "SELECT number, records FROM event WHERE at <= ? ORDER BY at DESC, number DESC LIMIT 1"
        return self._connection().execute(sql, (at,)).fetchone() or (0, 0)

    def _range(self, kind: type[R], instant: Instant) -> tuple[int, int]:
        return version_range(self._kinds.get(kind.kind, 0), 1, instant.records)

    def _decode(self, kind: type[R], version: int, data: bytes) -> R:
        record: R | None = self._decoded.get(version)
        if record is None:
            if len(self._decoded) >= _MOST_DECODED:
                self._decoded.clear()
            record = self._decoded[version] = kind.model_validate_json(data)
        return record


def _select(query: Query) -> tuple[str, list[str]]:
    source, number = "version", "id"
    conditions, filters = [], []
    if query.parents is not None:
        source = "version INDEXED BY version_parent"
        one = len(query.parents) == 1
        conditions.append("parent = ?" if one else "parent IN (SELECT value FROM json_each(?))")
        filters.append(query.parents[0] if one else json.dumps(list(query.parents)))
    if query.match is not None:
        source, number = "search CROSS JOIN version ON id = search.rowid", "search.rowid"
        conditions.append("search MATCH ?")
        filters.append(query.match)
    where = " AND ".join([*conditions, _ALIVE_IN_RANGE.format(number)])
    order = f"{number} DESC" if query.newest_first else number
    return f"SELECT id, data FROM {source} WHERE {where} ORDER BY {order} LIMIT ?", filters
