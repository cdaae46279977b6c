"""History while it is being compiled: writes go to the file in batches."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from worldreplay.environments.records import Record
from worldreplay.environments.store import Query, R, scan_around
from worldreplay.environments.store.history import History, Instant
from worldreplay.environments.store.packing import BLOCK_EVENTS, EventRow, Packer, Unpacker, block_of
from worldreplay.environments.store.recent import Recent
from worldreplay.environments.store.tables import ALIVE, SCHEMA
from worldreplay.environments.store.versions import first_version
from worldreplay.environments.store.words import searchable
from worldreplay.timelines.times import EPOCH

_BATCH = 2_000
_MOST_RECENT = 20_000
_MOST_SUGGESTED = 2_000

# The search index is merged once, at the end, and `auto_vacuum` gives back the pages that this frees.
_SETUP = f"""
    PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA auto_vacuum = FULL; PRAGMA cache_size = -64000;
    BEGIN; {SCHEMA}
    INSERT INTO search (search, rank) VALUES ('automerge', 0), ('hashsize', 32000000);
"""


class Target(NamedTuple):
    """The record that an event with an id is about, if it is about one."""

    kind: str | None = None
    key: str | None = None


class Draft:
    """The store that timeline events write to."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.executescript(_SETUP)
        self._connection = connection
        self._event = 1
        self._records = 0
        self._wrote: list[int] = []
        """The versions that the current event has written."""
        self._kinds: dict[str, int] = {}
        self._packer = Packer()
        self._history = History(self._rows, self._kinds, Unpacker(self._packer.dictionaries), finished=False)
        self._counters: dict[str, int] = defaultdict(int)
        self._recent: Recent[tuple[type[Record], str], Any] = Recent(lambda at: self._history.get(*at, self._now()))
        self._targets: Recent[str, Target] = Recent(self._saved_target)
        self._block: list[EventRow] = []
        self._unsaved_kinds: set[str] = set()
        self._moments: list[tuple[int, int, int]] = []
        self._named: list[tuple[object, ...]] = []
        self._versions: list[tuple[int, str, str, int, bytes]] = []
        self._texts: list[tuple[int, str]] = []
        self._deaths: list[tuple[int, int]] = []

    def get(self, kind: type[R], key: str) -> R | None:
        return self._recent[kind, key]

    def scan(self, kind: type[R], query: Query) -> Iterator[R]:
        if kind.kind in self._unsaved_kinds:
            self._save()
        # The moments lag behind the records, so they cannot turn times into ranks yet.
        found = self._history.scan(kind, query._replace(since=None, until=None), self._now())
        return (record for record in found if query.spans(record.created_at))

    def around(self, kind: type[R], records: Sequence[R]) -> list[tuple[R | None, R | None]]:
        return [scan_around(self, record) for record in records]

    def put(self, record: Record, previous: Record | None) -> None:
        kind = type(record)
        number = self._kinds.get(kind.kind) or self._kinds.setdefault(kind.kind, len(self._kinds) + 1)
        if previous:
            self._deaths.append((self._event, previous.version))
            version = previous.version + 1
        else:
            self._records += 1
            version = first_version(number, self._records)
        record.__dict__["version"] = version
        data = kind.__pydantic_serializer__.to_json(record, exclude_defaults=True)
        self._versions.append((version, record.key, record.parent(), self._event, data))
        if text := record.search_text():
            self._texts.append((version, text))
        self._recent[kind, record.key] = record
        self._unsaved_kinds.add(kind.kind)
        self._wrote.append(version)

    def remove(self, record: Record) -> None:
        self._deaths.append((self._event, record.version))
        self._recent[type(record), record.key] = None
        self._unsaved_kinds.add(record.kind)

    def serial(self, counter: str) -> int:
        self._counters[counter] += 1
        return self._counters[counter]

    def is_scripted(self, kind: type[Record], key: str) -> bool:
        return self.get(kind, key) is not None

    def target(self, id: str) -> Target | None:
        """None if no event so far has this id."""
        return self._targets[id]

    def latest_ids(self, kind: str) -> list[str]:
        """Of events that are about a record of this kind."""
        self._save()
        sql = "SELECT id FROM named WHERE kind = ? ORDER BY event DESC LIMIT ?"
        return [id for (id,) in self._rows(sql, (kind, _MOST_SUGGESTED))][::-1]

    def end_event(self, at: int, told: EventRow, id: str | None, record: Record | None) -> None:
        """Close the current event. `told` is its row from the app to the audience."""
        event = self._event
        if id is None:
            self._block.append((event, at, *told, None, None, None, ()))
        else:
            target = self._targets[id] = Target(record.kind, record.key) if record else Target()
            self._block.append((event, at, *told, id, *target, self._wrote))
            self._named.append((id, event, *target))
        self._moments.append((at, event, self._records))
        self._event, self._wrote = event + 1, []
        if event % BLOCK_EVENTS == 0:
            self._save_block()
        if len(self._moments) >= _BATCH or len(self._versions) >= _BATCH:
            self._save()
        if len(self._recent) + len(self._targets) > _MOST_RECENT:
            self._save()
            self._recent.forget()
            self._targets.forget()

    def finish(self) -> None:
        self._save()
        if self._block:
            self._save_block()
        kinds = [(number, name, self._packer.dictionaries.get(number)) for name, number in self._kinds.items()]
        self._connection.executemany("INSERT INTO kind VALUES (?, ?, ?)", kinds)
        self._connection.execute("INSERT INTO search (search) VALUES ('optimize')")
        self._connection.commit()

    def _now(self) -> Instant:
        return Instant(EPOCH, self._event, self._records)

    def _rows(self, sql: str, values: Any) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def _saved_target(self, id: str) -> Target | None:
        return next((Target(*row) for row in self._rows("SELECT kind, key FROM named WHERE id = ?", (id,))), None)

    def _save_block(self) -> None:
        block = block_of(self._block[0][0]), self._packer.events(self._block)
        self._connection.execute("INSERT INTO block VALUES (?, ?)", block)
        self._block = []

    def _save(self) -> None:
        many, pack = self._connection.executemany, self._packer.record
        many("INSERT OR REPLACE INTO moment VALUES (?, ?, ?)", self._moments)
        many("INSERT INTO named VALUES (?, ?, ?, ?)", self._named)
        # sqlite3 looks for an adapter for each `bytes` that it binds, and not for a `bytearray`.
        versions = [(id, key, under, born, bytearray(pack(id, data))) for id, key, under, born, data in self._versions]
        many(f"INSERT INTO version VALUES (?, ?, ?, ?, {ALIVE}, ?)", versions)
        many("UPDATE version SET died = ? WHERE id = ?", self._deaths)
        # FTS5 starts a new segment whenever a rowid falls.
        texts = [(id, searchable(text)) for id, text in sorted(self._texts)]
        many("INSERT INTO search (rowid, text) VALUES (?, ?)", texts)
        for unsaved in (self._moments, self._named, self._versions, self._deaths, self._texts, self._unsaved_kinds):
            unsaved.clear()
