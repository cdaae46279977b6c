"""The service's own store, and the three commands through which worldreplay resets, snapshots and restores it.

python store.py reset RUN_ID
python store.py snapshot|restore RUN_ID SNAPSHOT_DIR
"""

import json
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path


def remember(run_id: str, texts: list[str]) -> None:
    """Every note is kept under the run's id, so that no run learns from another."""
    _execute("INSERT INTO note VALUES (?, ?)", [(run_id, text) for text in texts])


def notes(run_id: str) -> list[str]:
    return [text for (text,) in _execute("SELECT text FROM note WHERE run_id = ? ORDER BY rowid", [(run_id,)])]


def reset(run_id: str) -> None:
    _execute("DELETE FROM note WHERE run_id = ?", [(run_id,)])


def snapshot(run_id: str, folder: str) -> None:
    Path(folder, "notes.json").write_text(json.dumps(notes(run_id), indent=0))


def restore(run_id: str, folder: str) -> None:
    reset(run_id)
    remember(run_id, json.loads(Path(folder, "notes.json").read_text()))


def _execute(statement: str, rows: list[tuple]) -> list[tuple]:
    with closing(sqlite3.connect(os.environ.get("NOTES_DB", "notes.db"), timeout=30)) as store, store:
        store.execute("CREATE TABLE IF NOT EXISTS note (run_id, text)")
        return [found for row in rows for found in store.execute(statement, row)]


if __name__ == "__main__":
    {"reset": reset, "snapshot": snapshot, "restore": restore}[sys.argv[1]](*sys.argv[2:])
