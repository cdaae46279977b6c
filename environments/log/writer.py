"""Writing a run's file. Nothing is kept until `commit`, so a call and its writes are kept together or not at all."""

import hashlib
import sqlite3
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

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
        if connection.execute("PRAGMA user_version").fetchone() == (0,):
            connection.executescript(f"BEGIN; {create_statements(LogTable)} PRAGMA user_version = {FORMAT}; COMMIT;")
        return connection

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
        """Store a blob and return its digest."""
        digest = hashlib.sha256(content).hexdigest()
        self.connection.execute("INSERT OR IGNORE INTO blob VALUES (?, ?)", (digest, content))
        return digest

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


def as_json(value: object) -> str:
    return to_json(value).decode()
