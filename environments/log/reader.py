"""Reading a run's file, whether or not the run has ended."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic_core import from_json

from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.tables import (
    FORMAT,
    Attempt,
    Call,
    Exchange,
    LogTable,
    Note,
    Usage,
    Write,
)
from worldreplay.environments.log.writer import RunLog
from worldreplay.timelines.errors import InputError

T = TypeVar("T", bound=LogTable)


class SavedRun:
    """The rows of one run, in the order they were written. Each table is read when it is first wanted."""

    def __init__(self, connect: Callable[[], sqlite3.Connection], path: Path | None) -> None:
        self.path = path
        self.blob = Blobs(self._connected)
        self._connect = connect

    @classmethod
    def open(cls, path: Path) -> Self:
        def connect() -> sqlite3.Connection:
            return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=30)

        try:
            if path.with_name(f"{path.name}-journal").exists():  # Only a writer can undo what a kill left half-done.
                with closing(sqlite3.connect(path, timeout=30)) as connection:
                    connection.execute("PRAGMA user_version")
            with closing(connect()) as connection:
                query = "SELECT * FROM pragma_user_version, pragma_page_size"
                version, page_size = connection.execute(query).fetchone()
        except sqlite3.DatabaseError as error:
            raise InputError(f"this is not a readable run: {error}.", path) from None
        if version > FORMAT:
            raise InputError(f"run format {version} is newer than this worldreplay reads ({FORMAT}).", path)
        if not version or path.stat().st_size % page_size:  # SQLite would read the lost end of a page as zeros.
            raise InputError("this is not a readable run: the file is cut short.", path)
        return cls(connect, path)

    @classmethod
    def of(cls, log: RunLog) -> Self:
        """A log that is still being written. One in memory is copied as it stands."""
        source = log.connection
        if log.path:
            return cls.open(log.path)
        copy = sqlite3.connect(":memory:", check_same_thread=False)
        source.backup(copy)
        return cls(lambda: copy, None)

    @cached_property
    def notes(self) -> dict[str, Any]:
        return {note.name: note.value for note in self._rows(Note)}

    @cached_property
    def attempts(self) -> list[Attempt]:
        return self._rows(Attempt)

    @cached_property
    def exchanges(self) -> list[Exchange]:
        return self._rows(Exchange)

    @cached_property
    def calls(self) -> list[Call]:
        return self._rows(Call)

    @cached_property
    def writes(self) -> list[Write]:
        return self._rows(Write)

    @cached_property
    def usage(self) -> list[Usage]:
        return self._rows(Usage)

    def last_attempts(self) -> dict[str, Attempt]:
        """For each session that was begun, the attempt that counts."""
        return {attempt.session: attempt for attempt in self.attempts}

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            with (closing if self.path else nullcontext)(self._connect()) as connection:
                yield connection
        except sqlite3.DatabaseError as error:
            raise InputError(f"this is not a readable run: {error}.", self.path) from None

    def _rows(self, table: type[T]) -> list[T]:
        types = table.column_types()
        columns = ", ".join(f"[{name}]" for name in types)
        with self._connected() as connection:
            found = connection.execute(f'SELECT {columns} FROM "{table.__name__}" ORDER BY rowid')
            rows = [dict(zip(types, row, strict=True)) for row in found]
        try:
            for name in (name for name, type in types.items() if type == "JSON"):
                for row in rows:  # SQLite keeps JSON that is a bare number as that number.
                    row[name] = from_json(row[name]) if isinstance(row[name], str) else row[name]
            return list(map(table.model_validate, rows))
        except ValueError:
            raise InputError(f"this is not a readable run: its table {table.__name__} is damaged.", self.path) from None
