"""Reading record versions out of a world's file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache, lru_cache, partial
from itertools import chain, starmap
from typing import Any, NamedTuple

from pydantic_core import to_json

from worldreplay.environments.store import Query, R
from worldreplay.environments.store.matching import Matcher
from worldreplay.environments.store.packing import Unpacker
from worldreplay.environments.store.versions import LAST_RANK, version_range
from worldreplay.timelines.times import micros

Values = Sequence[object] | Mapping[str, object]
Rows = Callable[[str, Values], list[Any]]
"""Runs a query to its end."""
Row = tuple[int, bytes]

_FIRST_BATCH = 32
_LARGEST_BATCH = 2048
_MOST_REMEMBERED = 5_000
_MOST_INSTANTS = 32
_MOST_LISTINGS = 256

_ALIVE_IN_RANGE = "{0} BETWEEN ? AND ? AND born <= ? AND died > ?"
_BY_KEY = "SELECT id, data, born, died FROM version INDEXED BY version_key WHERE key = ? AND id BETWEEN ? AND ?"
_UNDER_ANY = f"""
    SELECT version.id, data FROM json_each(?) AS asked CROSS JOIN version INDEXED BY version_parent
    WHERE version.parent = asked.value AND {_ALIVE_IN_RANGE.format("version.id")}
"""
_UNDER_RANGE = """
    SELECT id, data, parent FROM version INDEXED BY version_parent
    WHERE parent BETWEEN ? AND ? AND born <= ? AND died > ?
"""
_SIBLING = """
    SELECT data FROM version INDEXED BY version_parent
    WHERE parent = asked.key AND id BETWEEN {} AND {} AND born <= :event AND died > :event ORDER BY id {} LIMIT 1
"""
_AROUND = f"""
    SELECT asked.value,
        ({_SIBLING.format(":low", "asked.value - 1", "DESC")}),
        ({_SIBLING.format("asked.value + 1", ":high", "ASC")})
    FROM json_each(:records) AS record CROSS JOIN json_each(record.value) AS asked
"""


class _Source(NamedTuple):
    tables: str
    conditions: tuple[str, ...] = ()
    number: str = "id"


_ALL = _Source("version")
_BY_PARENT = _Source("version INDEXED BY version_parent", ("parent = ?",))
_BY_WORDS = _Source("search CROSS JOIN version ON id = search.rowid", ("search MATCH ?",), "search.rowid")


class Instant(NamedTuple):
    """A time, with how many events and records the world has had by then."""

    at: datetime
    event: int
    records: int


class History:
    """Every version of every record, each read as of an instant."""

    def __init__(self, rows: Rows, kinds: dict[str, int], unpacker: Unpacker, *, finished: bool = True) -> None:
        self.matcher = Matcher()
        self._rows = rows
        self._kinds = kinds
        self._unpacker = unpacker
        self._finished = finished
        self._counts = lru_cache(_MOST_INSTANTS)(self._counted)
        self._first_rows: Rows = lru_cache(_MOST_LISTINGS)(rows) if finished else rows
        """Most listings are short and are asked for by call after call, as the user's grants are."""
        self._last_rows: Rows = lru_cache(1)(rows)
        """A range has every kind, since a page asks for one after another under the same parents."""
        self._decoded: dict[int, Any] = {}
        self._by_key: dict[tuple[type, str], tuple[int, int, Any]] = {}
        """The version last fetched for a key, after the events it is born and dies at. These change until finished."""

    def instant(self, at: datetime) -> Instant:
        return Instant(at, *self._counts(micros(at)))

    def get(self, kind: type[R], key: str, instant: Instant) -> R | None:
        known = self._by_key.get((kind, key))
        if known and known[0] <= instant.event < known[1]:
            record: R = known[2]
            return record
        sql = f"{_BY_KEY} AND born <= ? ORDER BY born DESC, id DESC LIMIT 1"
        rows = self._rows(sql, (key, *self._range(kind, instant), instant.event))
        if not rows or rows[0][3] <= instant.event:
            return None
        [(version, data, born, died)] = rows
        record = self._decode(kind, version, data)
        if self._finished:
            if len(self._by_key) >= _MOST_REMEMBERED:
                self._by_key.clear()
            self._by_key[kind, key] = (born, died, record)
        return record

    def version(self, kind: type[R], number: int) -> R:
        if (known := self._decoded.get(number)) is None:
            [(data,)] = self._rows("SELECT data FROM version WHERE id = ?", (number,))
        return known or self._decode(kind, number, data)

    def ever_has(self, kind: type[R], key: str) -> bool:
        low, high = version_range(self._kinds.get(kind.kind, 0), 1, LAST_RANK)
        return bool(self._rows(f"{_BY_KEY} LIMIT 1", (key, low, high)))

    def revisions(self, kind: type[R], key: str, after: int, instant: Instant) -> list[R]:
        """The versions of one record that were written after event `after`, up to the instant."""
        sql = f"{_BY_KEY} AND born > ? AND born <= ? AND born < died ORDER BY born"
        rows = self._rows(sql, (key, *self._range(kind, instant), after, instant.event))
        return [self._decode(kind, version, data) for version, data, _, _ in rows]

    def scan(self, kind: type[R], query: Query, instant: Instant) -> Iterator[R]:
        return chain.from_iterable(self._batches(kind, query, instant))

    def around(self, kind: type[R], records: Sequence[R], instant: Instant) -> list[tuple[R | None, R | None]]:
        """In one query, since a search asks it of every hit."""
        low, high = self._range(kind, instant)
        asked = to_json([{record.parent(): record.version} for record in records]).decode()
        rows = self._rows(_AROUND, {"records": asked, "low": low, "high": high, "event": instant.event})
        sides = iter(self._fresh(kind, [data for _, *pair in rows for data in pair if data]))
        pairs = {version: (earlier and next(sides), later and next(sides)) for version, earlier, later in rows}
        return [pairs[record.version] for record in records]

    def _batches(self, kind: type[R], query: Query, instant: Instant) -> Iterator[Iterable[R]]:
        if kind.kind not in self._kinds:
            return
        first = self._counts(micros(query.since) - 1)[1] + 1 if query.since else 1
        last = self._counts(micros(query.until))[1] if query.until else instant.records
        low, high = version_range(self._kinds[kind.kind], first, min(last, instant.records))
        several = query.parents is not None and len(query.parents) != 1
        for rows in (self._under_any if several else self._growing)(query, low, high, instant.event):
            if query.expect or several:  # These are seldom read again soon, and keeping them costs more than it saves.
                yield self._fresh(kind, [data for _, data in rows])
            else:
                yield starmap(partial(self._decode, kind), rows)

    def _under_any(self, query: Query, low: int, high: int, event: int) -> Iterator[list[Row]]:
        parents = set(query.parents or ())
        if query.adjacent and parents and self._finished:
            found = self._last_rows(_UNDER_RANGE, (min(parents), max(parents), event, event))
            rows = [(version, data) for version, data, parent in found if low <= version <= high and parent in parents]
        else:
            rows = self._rows(_UNDER_ANY, (to_json(parents).decode(), low, high, event, event))
        # SQLite would open a temporary table to sort these, which takes longer than finding them.
        yield sorted(rows, reverse=query.newest_first)

    def _growing(self, query: Query, low: int, high: int, event: int) -> Iterator[list[Row]]:
        """Batches grow, so that a page costs a page, and no cursor stays open."""
        sql = _statement(self._source_for(query), query.newest_first)
        filters = [*(query.parents or ()), *filter(None, [query.match])]
        fetch, batch = (self._rows, query.expect) if query.expect else (self._first_rows, _FIRST_BATCH)
        while True:
            yield (rows := fetch(sql, (*filters, low, high, event, event, batch)))
            if len(rows) < batch:
                return
            low, high = (low, rows[-1][0] - 1) if query.newest_first else (rows[-1][0] + 1, high)
            fetch, batch = self._rows, min(batch * 2, _LARGEST_BATCH)

    def _source_for(self, query: Query) -> _Source:
        if query.match is not None:
            return _BY_WORDS
        return _ALL if query.parents is None else _BY_PARENT

    def _counted(self, at: int) -> tuple[int, int]:
        sql = "SELECT event, records FROM moment WHERE at <= ? ORDER BY at DESC LIMIT 1"
        return next(iter(self._rows(sql, (at,))), (0, 0))

    def _range(self, kind: type[R], instant: Instant) -> tuple[int, int]:
        return version_range(self._kinds.get(kind.kind, 0), 1, instant.records)

    def _decode(self, kind: type[R], version: int, data: bytes) -> R:
        record: R | None = self._decoded.get(version)
        if record is None:
            if len(self._decoded) >= _MOST_REMEMBERED:
                self._decoded.clear()
            record = self._decoded[version] = kind.model_validate_json(self._unpacker.record(version, data))
        return record

    def _fresh(self, kind: type[R], packed: list[bytes]) -> list[R]:
        """Decoded all at once, which is quicker than in turns with their use."""
        plain = self._unpacker.records(self._kinds.get(kind.kind, 0), packed)
        return list(map(kind.__pydantic_validator__.validate_json, plain))


@cache
def _statement(source: _Source, newest_first: bool) -> str:
    where = " AND ".join([*source.conditions, _ALIVE_IN_RANGE.format(source.number)])
    order = f"{source.number} DESC" if newest_first else source.number
    return f"SELECT id, data FROM {source.tables} WHERE {where} ORDER BY {order} LIMIT ?"
