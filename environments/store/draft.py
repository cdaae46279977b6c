"""History while it is being compiled: writes go to the file in batches."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from worldreplay.environments.records import Record
from worldreplay.environments.sql import insert_statement
from worldreplay.environments.store import Query, R, scan_around
from worldreplay.environments.store.history import History, Instant
from worldreplay.environments.store.tables import ALIVE, LISTING_INDEX, EventRow, KindRow, VersionRow, schema
from worldreplay.environments.store.versions import first_version
from worldreplay.environments.store.words import searchable
from worldreplay.timelines.times import EPOCH

_BATCH = 5_000
_MOST_RECENT = 60_000
_MOST_SUGGESTED = 2_000


class Target(NamedTuple):
    """The record that an event with an id is about, if it is about one."""

    kind: str | None = None
    key: str | None = None


class Draft:
    """The store that timeline events write to."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -64000; {schema()}")
        self.event = 1
        self.records = 0
        self._wrote: list[int] = []
        """The versions that the current event has written."""
        self._connection = connection
        self._kinds: dict[str, int] = {}
        self._history = History(lambda *query: connection.execute(*query).fetchall(), self._kinds, finished=False)
        self._counters: Counter[str] = Counter()
        self._recent: dict[tuple[str, str], Any] = {}
        self._recent_targets: dict[str, Target] = {}
        self._recent_is_all = True
        self._unsaved_kinds: set[str] = set()
        self._events: list[tuple[object, ...]] = []
        self._versions: list[tuple[object, ...]] = []
        self._texts: list[tuple[int, str]] = []
        self._deaths: list[tuple[int, int]] = []

    def get(self, kind: type[R], key: str) -> R | None:
        if self._recent_is_all or (kind.kind, key) in self._recent:
            return self._recent.get((kind.kind, key))
        record = self._recent[kind.kind, key] = self._history.get(kind, key, self._now())
        return record

    def scan(self, kind: type[R], query: Query) -> Iterator[R]:
        if kind.kind in self._unsaved_kinds:
            self._save()
        # The event table lags behind the records, so it cannot turn times into ranks yet.
        found = self._history.scan(kind, query._replace(since=None, until=None), self._now())
        return (record for record in found if query.spans(record.created_at))

    def around(self, kind: type[R], records: Sequence[R]) -> list[tuple[R | None, R | None]]:
        return [scan_around(self, record) for record in records]

    def put(self, record: Record, previous: Record | None) -> None:
        if previous:
            self._deaths.append((self.event, previous.version))
            version = previous.version + 1
        else:
            self.records += 1
            version = first_version(self._kinds.setdefault(record.kind, len(self._kinds) + 1), self.records)
        record.__dict__["version"] = version
        data = record.__pydantic_serializer__.to_json(record, exclude_defaults=True)
        self._versions.append((version, record.key, record.parent(), self.event, ALIVE, data))
        if text := record.search_text():
            self._texts.append((version, searchable(text)))
        self._recent[record.kind, record.key] = record
        self._unsaved_kinds.add(record.kind)
        self._wrote.append(version)

    def remove(self, record: Record) -> None:
        self._deaths.append((self.event, record.version))
        self._recent[record.kind, record.key] = None
        self._unsaved_kinds.add(record.kind)

    def serial(self, counter: str) -> int:
        self._counters[counter] += 1
        return self._counters[counter]

    def is_scripted(self, kind: type[Record], key: str) -> bool:
        return self.get(kind, key) is not None

    def target(self, id: str) -> Target | None:
        """None if no event so far has this id."""
        if self._recent_is_all or id in self._recent_targets:
            return self._recent_targets.get(id)
        row = self._connection.execute("SELECT kind, key FROM event WHERE id = ?", (id,)).fetchone()
        return Target(*row) if row else None

    def latest_ids(self, kind: str) -> list[str]:
        """Of events that are about a record of this kind."""
        self._save()
        sql = "SELECT id FROM event WHERE kind = ? ORDER BY number DESC LIMIT ?"
        return [id for (id,) in self._connection.execute(sql, (kind, _MOST_SUGGESTED))][::-1]

    def end_event(self, told: tuple[object, ...], id: str | None, record: Record | None) -> None:
        """Close the current event. `told` is its row of the event table, as far as the id."""
        if id is None:
            self._events.append((*told, None, None, None, None))
        else:
            target = self._recent_targets[id] = Target(record.kind, record.key) if record else Target()
            self._events.append((*told, id, *target, json.dumps(self._wrote)))
        self.event += 1
        self._wrote = []
        if len(self._events) >= _BATCH:
            self._save()
        if max(len(self._recent), len(self._recent_targets)) > _MOST_RECENT:
            self._save()
            self._recent.clear()
            self._recent_targets.clear()
            self._recent_is_all = False

    def finish(self) -> None:
        self._save()
        self._connection.executemany(insert_statement(KindRow), [(n, name) for name, n in self._kinds.items()])
        self._connection.execute("INSERT INTO search (search) VALUES ('optimize')")
        self._connection.execute(LISTING_INDEX)
        self._connection.commit()

    def _now(self) -> Instant:
        return Instant(EPOCH, self.event, self.records)

    def _save(self) -> None:
        many = self._connection.executemany
        many(insert_statement(EventRow), self._events)
        many(insert_statement(VersionRow), self._versions)
        many("UPDATE version SET died = ? WHERE id = ?", self._deaths)
        # FTS5 starts a new segment whenever a rowid falls.
        many("INSERT INTO search (rowid, text) VALUES (?, ?)", sorted(self._texts))
        self._forget_unsaved()

    def _forget_unsaved(self) -> None:
        for unsaved in (self._events, self._versions, self._deaths, self._texts, self._unsaved_kinds):
            unsaved.clear()
