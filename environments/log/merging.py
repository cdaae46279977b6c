"""Adding to a run's file the sessions that were made in a copy of it."""

import sqlite3
from contextlib import closing
from pathlib import Path

_REFERENCES = {
    "attempt": (),
    "exchange": ("attempt",),
    "call": ("attempt", "exchange"),
    "write": ("call",),
    "usage": ("attempt", "exchange"),
}
"""The numbered tables, each with its columns that hold an id of the table of that name."""


def last_ids(connection: sqlite3.Connection) -> dict[str, int]:
    return {table: connection.execute(f'SELECT max(id) FROM "{table}"').fetchone()[0] or 0 for table in _REFERENCES}


def merge(path: Path, copy: Path, shared: dict[str, int]) -> None:
    """`shared` has the `last_ids` when the copy was made. Its rows since are numbered as if they were written now."""
    with closing(sqlite3.connect(path, timeout=30)) as connection:
        connection.execute("ATTACH ? AS copy", (str(copy),))
        shifts = {table: last - shared[table] for table, last in last_ids(connection).items()}
        with connection:
            for table, references in _REFERENCES.items():
                moved = {"id": shifts[table]} | {name: shifts[name] for name in references}
                names = [row[1] for row in connection.execute(f'PRAGMA main.table_info("{table}")')]
                columns = ", ".join(f'"{name}" + {moved[name]}' if name in moved else f'"{name}"' for name in names)
                query = f'INSERT INTO main."{table}" SELECT {columns} FROM copy."{table}" WHERE id > ?'
                connection.execute(query, (shared[table],))
            for table in ("blob", "chunked"):
                connection.execute(f"INSERT OR IGNORE INTO main.{table} SELECT * FROM copy.{table}")
            connection.execute("INSERT OR REPLACE INTO main.note SELECT * FROM copy.note")
