"""One run's writes, laid over history at one instant."""

import copy
import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import compress, filterfalse, pairwise
from typing import Any, NamedTuple, Self, SupportsBytes

from pydantic_core import to_json

from worldreplay.environments.records import STAMPS, Person, Record
from worldreplay.environments.store import FIRST_AGENT_SERIAL, Query, R, scan_around
from worldreplay.environments.store.history import History
from worldreplay.environments.store.versions import rank_of

_PIECE = 64

Place = tuple[int, int]
"""A scripted record's rank and 0; or, for a run's own, the last rank before it and a count of the run's writes."""


class _OwnRecord(NamedTuple):
    record: Any
    """None where the run deleted it."""
    place: Place
    base: int
    """The scripted version that the run changed, or 0."""


class _Entries(NamedTuple):
    """Some of the records of a snapshot. They are compared much faster than they are written."""

    kind: str
    keys: list[str]
    entries: list[_OwnRecord]
    is_first: bool

    def __bytes__(self) -> bytes:
        listed = [
            (self.kind, key, record and record.model_dump(mode="json"), place, base)
            for key, (record, place, base) in zip(self.keys, self.entries, strict=True)
        ]
        return (b"" if self.is_first else b",") + to_json(listed)[1:-1]


class Overlay:
    """The store that an agent's calls write to. History is never changed, so a copy costs only the run's writes."""

    def __init__(self, history: History, at: datetime) -> None:
        self.instant = history.instant(at)
        self.people: dict[str, Person] = {}
        """Those that its views have fetched at this instant. A page names dozens."""
        self._history = history
        self._own: dict[type[Record], dict[str, _OwnRecord]] = {}
        self._counters: dict[str, int] = {}
        self._writes = 0
        self._unscripted: dict[type[Record], set[str]] = defaultdict(set)
        """Keys that the timeline is known never to use. Copies share it."""

    def get(self, kind: type[R], key: str) -> R | None:
        entry = self._entry(kind, key) if kind in self._own else None
        return entry.record if entry else self._history.get(kind, key, self.instant)

    def scan(self, kind: type[R], query: Query) -> Iterator[R]:
        scripted = self._history.scan(kind, query, self.instant)
        if not self._own.get(kind):
            return scripted
        own = self._own[kind].copy()  # The caller may write while it reads.
        untouched = (record for record in scripted if record.key not in own)
        if not (mine := self._selected(own, query)):
            return untouched
        place = partial(_place, own)
        mine.sort(key=place, reverse=query.newest_first)
        return heapq.merge(untouched, mine, key=place, reverse=query.newest_first)

    def around(self, kind: type[R], records: Sequence[R]) -> list[tuple[R | None, R | None]]:
        scripted = self._history.around(kind, records, self.instant)
        if not (own := self._own.get(kind)):
            return scripted
        places = [entry.place for entry in own.values()]
        first, last = min(places), max(places)

        def is_clear(record: R, before: R | None, after: R | None) -> bool:
            """Whether nothing that the run wrote can stand between the scripted neighbours, or for one of them."""
            if any(each and each.key in own for each in (record, before, after)):
                return False
            if (after and _place(own, after) < first) or (before and last < _place(own, before)):
                return True
            return not any(entry.record and entry.record.parent() == record.parent() for entry in own.values())

        pairs = zip(records, scripted, strict=True)
        return [pair if is_clear(record, *pair) else scan_around(self, record) for record, pair in pairs]

    def put(self, record: Record, previous: Record | None) -> None:
        self._writes += 1
        record.__dict__["version"] = -self._writes
        entry = self._entry_for(previous) if previous else _OwnRecord(None, (self.instant.records, self._writes), 0)
        self._own.setdefault(type(record), {})[record.key] = entry._replace(record=record)

    def remove(self, record: Record) -> None:
        self._own.setdefault(type(record), {})[record.key] = self._entry_for(record)._replace(record=None)

    def serial(self, counter: str) -> int:
        self._counters[counter] = self._counters.get(counter, FIRST_AGENT_SERIAL - 1) + 1
        return self._counters[counter]

    def is_scripted(self, kind: type[Record], key: str) -> bool:
        return self._history.ever_has(kind, key)

    def base_of(self, record: Record) -> int:
        entry = self._entry(type(record), record.key)
        return entry.base if entry else 0

    def advance(self, at: datetime) -> None:
        """Move the clock on. Where the script changes what the run also changed, the script's fields win."""
        then, self.instant = self.instant, self._history.instant(at)
        if then.event == self.instant.event:
            return
        self.people = {}
        for kind, own in self._own.items():
            for key in list(filterfalse(self._unscripted[kind].__contains__, own)):
                if not (entry := own[key]).base and not self.is_scripted(kind, key):
                    self._unscripted[kind].add(key)
                    continue
                was = self._history.get(kind, key, then)
                now = self._history.get(kind, key, self.instant)
                revisions = self._history.revisions(kind, key, then.event, self.instant)
                if not revisions and was == now:
                    continue
                if was and now and entry.base and entry.record and rank_of(was.version) == rank_of(now.version):
                    own[key] = entry._replace(base=now.version)
                    self.put(_merged(entry.record, [was, *revisions]), entry.record)
                else:
                    del own[key]

    def apps_written(self) -> set[str]:
        return {kind.kind.partition(".")[0] for kind in self._own}

    def rewrite(self, change: Callable[[Record], Record]) -> None:
        """Change each record that the run wrote, in its place. A record may get another key."""
        for kind, own in self._own.items():
            entries = ((key, each._replace(record=each.record and change(each.record))) for key, each in own.items())
            self._own[kind] = {entry.record.key if entry.record else key: entry for key, entry in entries}

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._own = {kind: own.copy() for kind, own in self._own.items()}
        twin._counters, twin.people = self._counters.copy(), self.people.copy()
        return twin

    def pieces(self) -> dict[object, SupportsBytes]:
        """Its JSON in parts, each under a name. Few of them change from one session to the next."""
        opening = to_json({"at": self.instant.at.isoformat(), "counters": self._counters, "writes": self._writes})
        pieces: dict[object, SupportsBytes] = {"opening": opening[:-1] + b',"entries":['}
        for kind, own in self._own.items():
            keys, entries = list(own), list(own.values())
            for start in range(0, len(own), _PIECE):
                part = slice(start, start + _PIECE)
                pieces[kind, start] = _Entries(kind.kind, keys[part], entries[part], is_first=len(pieces) == 1)
        return pieces | {"closing": b"]}"}

    @classmethod
    def load(cls, history: History, dumped: dict[str, Any], kind_named: Callable[[str], type[Record]]) -> Self:
        overlay = cls(history, datetime.fromisoformat(dumped["at"]))
        overlay._counters, overlay._writes = dict(dumped["counters"]), dumped["writes"]
        for name, key, data, (rank, count), base in dumped["entries"]:
            kind = kind_named(name)
            overlay._own.setdefault(kind, {})[key] = _OwnRecord(data and kind.model_validate(data), (rank, count), base)
        return overlay

    def _entry(self, kind: type[Record], key: str) -> _OwnRecord | None:
        own = self._own.get(kind)
        return own.get(key) if own else None

    def _entry_for(self, current: Record) -> _OwnRecord:
        scripted = _OwnRecord(current, (rank_of(current.version), 0), current.version)
        return self._entry(type(current), current.key) or scripted

    def _selected(self, own: dict[str, _OwnRecord], query: Query) -> list[Any]:
        records = [entry.record for entry in own.values() if entry.record is not None]
        if query.parents is not None:
            parents = set(query.parents)
            records = [record for record in records if record.parent() in parents]
        if query.since or query.until:
            records = [record for record in records if query.spans(record.created_at)]
        if query.match is None or not records:
            return records
        texts = [record.search_text() for record in records]
        return list(compress(records, self._history.matcher.matching(texts, query.match)))


def _place(own: dict[str, _OwnRecord], record: Record) -> Place:
    entry = own.get(record.key)
    return entry.place if entry else (rank_of(record.version), 0)


def _merged(own: Record, scripted: list[Record]) -> Record:
    changed = {
        name
        for before, after in pairwise(scripted)
        for name, value in after
        if name not in STAMPS and value != getattr(before, name)
    }
    return own.model_copy(update={name: getattr(scripted[-1], name) for name in {*changed, "updated_at"}})
