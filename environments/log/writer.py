"""Writing a run's file. Nothing is kept until `commit`, so a call and its writes are kept together or not at all."""

import hashlib
import io
import sqlite3
import zlib
from collections import Counter
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import IO, Any, SupportsBytes

from pydantic_core import from_json, to_json

from worldreplay.environments.log.blobs import MOST_WHOLE, keep_chunked, keep_joined, keep_whole
from worldreplay.environments.log.tables import FORMAT, LogTable, schema


class _HeldRows:
    """What a log in memory holds until it is first read. Most never are, and an empty database takes 100 KB."""

    def __init__(self) -> None:
        self._rows: list[tuple[str, list[object]]] = []
        self._counts: Counter[type[LogTable]] = Counter()
        self._committed = 0

    def add(self, table: type[LogTable], insert: str, row: list[object]) -> int:
        self._rows.append((insert, row))
        self._counts[table] += 1
        return self._counts[table]

    def commit(self) -> None:
        self._committed = len(self._rows)

    def write_to(self, connection: sqlite3.Connection) -> None:
        for count, (insert, row) in enumerate(self._rows, 1):
            connection.execute(insert, row)
            if count == self._committed:
                connection.commit()


class RunLog:
    """The log of one run: in a file, or with no path in memory. Callers hold the run's lock."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._held = None if path else _HeldRows()
        self._pieces: dict[object, tuple[SupportsBytes, str]] = {}
        self._compressed: dict[bytes, str] = {}

    @cached_property
    def connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path or ":memory:", check_same_thread=False, timeout=30)
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        _bring_up_to_date(connection)
        if self._held:
            self._held.write_to(connection)
            self._held = None
        return connection

    def copy(self, source: sqlite3.Connection) -> None:
        """Become a copy of another run's log, of any format."""
        self._forget_contents()
        source.backup(self.connection)
        _bring_up_to_date(self.connection)

    def add(self, table: type[LogTable], **values: object) -> int:
        """Insert a row and return its id. Lists and dicts are stored as JSON."""
        row = [as_json(value) if isinstance(value, (list, dict)) else value for value in values.values()]
        if self._held:
            return self._held.add(table, _insert(table, tuple(values)), row)
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN")  # The one that sqlite3 would send is parsed anew each time.
        return self.connection.execute(_insert(table, tuple(values)), row).lastrowid or 0

    def update(self, table: type[LogTable], id: int, **values: object) -> None:
        columns = ", ".join(f'"{name}" = ?' for name in values)
        self.connection.execute(f'UPDATE "{table.__name__}" SET {columns} WHERE id = ?', (*values.values(), id))

    def note(self, name: str, value: object) -> None:
        self.connection.execute("INSERT OR REPLACE INTO note VALUES (?, ?)", (name, as_json(value)))

    def noted(self, name: str) -> Any:
        row = self.connection.execute("SELECT value FROM note WHERE name = ?", (name,)).fetchone()
        return row and from_json(str(row[0]))

    def keep(self, content: bytes) -> str:
        """Store a content and return its digest."""
        if len(content) > MOST_WHOLE:
            return keep_chunked(self.connection, io.BytesIO(content), self.keep)
        return keep_whole(self.connection, content)

    def keep_pieces(self, pieces: Mapping[object, SupportsBytes]) -> str:
        """Store them as one content."""
        return keep_joined(self.connection, [self.keep_piece(*named) for named in pieces.items()], self.keep)

    def keep_piece(self, name: object, piece: SupportsBytes) -> str:
        """A piece that equals the last one of its name is not even made into bytes."""
        if name not in self._pieces or self._pieces[name][0] != piece:
            self._pieces[name] = piece, self.keep(bytes(piece))
        return self._pieces[name][1]

    def keep_compressed(self, block: bytes) -> str:
        """Most blocks of a snapshot were in the one before, and hashing one is far quicker than compressing it."""
        if (plain := hashlib.sha256(block).digest()) not in self._compressed:
            self._compressed[plain] = self.keep(zlib.compress(block, 1))
        return self._compressed[plain]

    def keep_file(self, file: IO[bytes]) -> str:
        """As `keep`, in little memory however large it is."""
        if len(start := file.read(MOST_WHOLE + 1)) <= MOST_WHOLE:
            return keep_whole(self.connection, start)
        file.seek(0)
        return keep_chunked(self.connection, file, self.keep)

    def commit(self) -> None:
        if self._held:
            self._held.commit()
        elif self.connection.in_transaction:
            self.connection.execute("COMMIT")

    def rollback(self) -> None:
        self._forget_contents()
        self.connection.rollback()

    def close(self) -> None:
        """Leave one plain file, which can be copied or read from a read-only disk."""
        self._held = None
        self._forget_contents()
        if "connection" in self.__dict__:
            with closing(self.__dict__.pop("connection")) as connection, suppress(sqlite3.OperationalError):
                connection.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE;")

    def _forget_contents(self) -> None:
        """For when the file may no longer have what was kept in it."""
        self._pieces, self._compressed = {}, {}


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    """A new file has version 0. An older format lacks only whole tables."""
    if connection.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
        connection.executescript(f"BEGIN; {schema()} PRAGMA user_version = {FORMAT}; COMMIT;")


@cache
def _insert(table: type[LogTable], columns: tuple[str, ...]) -> str:
    quoted = ", ".join(f'"{name}"' for name in columns)
    return f'INSERT INTO "{table.__name__}" ({quoted}) VALUES ({", ".join("?" * len(columns))})'


def as_json(value: object) -> str:
    return to_json(value).decode()
