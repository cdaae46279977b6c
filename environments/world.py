"""A compiled timeline, read-only."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.environments.app import Catalog, kind_named
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person, Record
from worldreplay.environments.store import Query
from worldreplay.environments.store.history import History, Instant, Values
from worldreplay.environments.store.packing import BLOCK_EVENTS, EventRow, Unpacker, block_of, unpack_events
from worldreplay.environments.store.survey import Survey
from worldreplay.environments.store.versions import kind_of, revision_of
from worldreplay.timelines.errors import suggest
from worldreplay.timelines.spellings import Contact, People
from worldreplay.timelines.times import from_micros

_MOST_BLOCKS = 512
_MOST_NAMED = 4_096


class Happened(NamedTuple):
    """An event as it was compiled. The last four are known only where its author gave it an id."""

    number: int
    at: datetime
    app: str
    actor: str | None
    text: str
    quiet: bool
    audience: str | None
    id: str | None
    record_kind: str | None
    record_key: str | None
    wrote: list[int]

    @property
    def key(self) -> str:
        return str(self.number)


class World:
    """Every event, and every version of every record. Any number of runs and threads share one."""

    def __init__(self, path: Path, catalog: Catalog, digest: str) -> None:
        self.digest = digest
        """Of the timeline."""
        self.catalog = catalog
        self._uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
        self._idle: list[sqlite3.Connection] = []
        self._block = lru_cache(_MOST_BLOCKS)(self._unpacked_block)
        self.event = lru_cache(_MOST_NAMED)(self._named_event)
        """The event with an id, if there is one."""
        self._activity = lru_cache(1)(self._counted_activity)
        self._unpacker = Unpacker(dict(self._rows("SELECT number, dictionary FROM kind WHERE dictionary NOTNULL", ())))
        self._kinds: dict[int, str] = dict(self._rows("SELECT number, name FROM kind", ()))
        self.history = History(self._rows, {name: number for number, name in self._kinds.items()}, self._unpacker)
        [(last,)] = self._rows("SELECT coalesce(max(at), 0) FROM moment", ())
        self._end = self.history.instant(from_micros(last))

    @cached_property
    def survey(self) -> Survey:
        return Survey(self._connection, self._unpacker)

    @cached_property
    def people(self) -> People:
        """Everyone in the timeline, so that a name means one person at submission and in the score."""
        everyone = self.history.scan(Person, Query(), self.end())
        return People(Contact(handle=person.key, name=person.name, email=person.email) for person in everyone)

    def event_ids(self) -> list[str]:
        return [id for (id,) in self._rows("SELECT id FROM named", ())]

    def events(self, after: int, until: int) -> Iterator[Happened]:
        """Lazily: the events numbered above `after`, up to and including `until`."""
        for block in range(block_of(after + 1), block_of(until) + 1):
            before = block * BLOCK_EVENTS
            for row in self._block(block)[max(after - before, 0) : until - before]:
                yield Happened._make((row[0], from_micros(row[1]), *row[2:]))

    def end(self) -> Instant:
        return self._end

    def activity(self, start: int, length: int, spans: int) -> list[tuple[str, int, int]]:
        """Each app, span and count of events, where `length` microseconds from `start` are cut into `spans`."""
        return self._activity(start, length, spans)

    def record_of(self, event_id: str) -> Record:
        """The record that an event is about, as that event left it, or as it last was if the event deleted it."""
        event = self.event(event_id)
        if event is None:
            raise ToolError(f"no event has the id {event_id!r}.{suggest(event_id, self.event_ids())}")
        if event.record_kind and event.record_key is not None:
            kind = kind_named(self.catalog, event.record_kind)
            then = self.history.instant(event.at)._replace(event=event.number)
            if versions := self.history.revisions(kind, event.record_key, 0, then):
                return versions[-1]
        raise ToolError(f"event {event_id!r} is about no record.")

    def resolve(self, value: Any) -> Any:
        """The arguments of a reference call, with each `{ref: EVENT, field: NAME}` replaced by what it names."""
        if isinstance(value, list):
            return [self.resolve(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "ref" not in value or not set(value) <= {"ref", "field"}:
            return {name: self.resolve(item) for name, item in value.items()}
        record, field = self.record_of(str(value["ref"])), str(value.get("field", "key"))
        fields = record.model_dump(mode="json")
        if field not in fields:
            raise ToolError(f"a {record.kind} has no field {field!r}.{suggest(field, fields)}")
        return fields[field]

    def version_before(self, record: Record) -> Record | None:
        return self.version(record.version - 1) if revision_of(record.version) else None

    def version(self, number: int) -> Record:
        return self.history.version(kind_named(self.catalog, self._kinds[kind_of(number)]), number)

    def _named_event(self, id: str) -> Happened | None:
        numbers = self._rows("SELECT event FROM named WHERE id = ?", (id,))
        return next((event for (number,) in numbers for event in self.events(number - 1, number)), None)

    def _counted_activity(self, start: int, length: int, spans: int) -> list[tuple[str, int, int]]:
        events = ((app, at) for _, at, app, _ in self.survey.events() if app != "people")
        counts = Counter((app, min(spans - 1, (at - start) * spans // length)) for app, at in events)
        return sorted((app, span, count) for (app, span), count in counts.items())

    def _unpacked_block(self, number: int) -> list[EventRow]:
        rows = self._rows("SELECT events FROM block WHERE number = ?", (number,))
        return unpack_events(rows[0][0]) if rows else []

    def _rows(self, sql: str, values: Values) -> list[Any]:
        """On the connection that was used last, whose pages are cached, unless another thread has it."""
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = self._connection()
        try:
            return connection.execute(sql, values).fetchall()
        finally:
            self._idle.append(connection)

    def _connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._uri, uri=True, check_same_thread=False)
        connection.execute("PRAGMA cache_size = -8000")
        return connection
