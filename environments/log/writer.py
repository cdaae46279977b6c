"""Writing a run's file. Nothing is kept until `commit`, so a call and its writes are kept together or not at all."""

import io
import re
import sqlite3
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from pydantic_core import from_json, to_json

from worldreplay.environments.log.blobs import MOST_WHOLE, keep_chunked, keep_whole
from worldreplay.environments.log.tables import FORMAT, LogTable
from worldreplay.environments.sql import create_statements, insert_statement


class RunLog:
    """The log of one run: in a file, or with no path in memory. Callers hold the run's lock."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path

    @cached_property
    def connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path or ":memory:", check_same_thread=False, timeout=30)
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        _bring_up_to_date(connection)
        return connection

    def copy(self, source: sqlite3.Connection) -> None:
        """Become a copy of another run's log, of any format."""
        source.backup(self.connection)
        _bring_up_to_date(self.connection)

    def add(self, table: type[LogTable], **values: object) -> int:
        """Insert a row and return its id. Lists and dicts are stored as JSON."""
        row = [as_json(value) if isinstance(value, (list, dict)) else value for value in values.values()]
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN")  # The one that sqlite3 would send is parsed anew each time.
        return self.connection.execute(insert_statement(table, tuple(values)), row).lastrowid or 0

    def update(self, table: type[LogTable], id: int, **values: object) -> None:
        columns = ", ".join(f'"{name}" = ?' for name in values)
        self.connection.execute(f'UPDATE "{table.__tablename__}" SET {columns} WHERE id = ?', (*values.values(), id))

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

    def keep_file(self, file: IO[bytes]) -> str:
        """The same, in little memory however large it is."""
        if len(start := file.read(MOST_WHOLE + 1)) <= MOST_WHOLE:
            return keep_whole(self.connection, start)
        file.seek(0)
        return keep_chunked(self.connection, file, self.keep)

    def commit(self) -> None:
        if self.connection.in_transaction:
            self.connection.execute("COMMIT")

    def rollback(self) -> None:
        self.connection.rollback()

    def close(self) -> None:
        """Leave one plain file, which can be copied or read from a read-only disk."""
        if "connection" in self.__dict__:
            with closing(self.__dict__.pop("connection")) as connection, suppress(sqlite3.OperationalError):
                connection.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE;")


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    """A new file has version 0. An older format lacks only whole tables."""
    if connection.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
        tables = re.sub(r"CREATE (TABLE|INDEX)", r"\g<0> IF NOT EXISTS", create_statements(LogTable))
        connection.executescript(f"BEGIN; {tables} PRAGMA user_version = {FORMAT}; COMMIT;")


def as_json(value: object) -> str:
    return to_json(value).decode()
