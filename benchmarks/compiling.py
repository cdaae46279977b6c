"""Compiling a timeline, against writing the same rows through an ORM session with a flush after each event."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from datetime import UTC
from pathlib import Path

from sqlalchemy import text, update
from sqlmodel import Session, col, create_engine

from benchmarks.figures import Figure, require
from benchmarks.workspace import PEOPLE, Workspace
from worldreplay.compiled import CATALOG
from worldreplay.environments.compiler import compile_timeline
from worldreplay.environments.records import Record
from worldreplay.environments.store.draft import Draft
from worldreplay.environments.store.tables import EventRow, VersionRow
from worldreplay.environments.view import Setting
from worldreplay.timelines.events import read_timeline
from worldreplay.timelines.writing import TIMELINE_NAME

_INDEX_TEXT = text("INSERT INTO search (rowid, text) VALUES (:rowid, :text)")
_CONTENTS = (
    "SELECT * FROM event ORDER BY number",
    "SELECT * FROM version ORDER BY id",
    "SELECT * FROM vocabulary ORDER BY term",
)


class FlushingDraft(Draft):
    """Differs only in how rows reach the file: it has the same tables, indexes and single transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(connection)
        self._session = Session(create_engine("sqlite://", creator=lambda: connection), autoflush=False)
        self._event_columns, self._version_columns = list(EventRow.model_fields), list(VersionRow.model_fields)

    def end_event(self, told: tuple[object, ...], id: str | None, record: Record | None) -> None:
        super().end_event(told, id, record)
        self._save()

    def finish(self) -> None:
        super().finish()
        self._session.close()

    def _save(self) -> None:
        session = self._session
        session.add_all(EventRow(**dict(zip(self._event_columns, row, strict=True))) for row in self._events)
        session.add_all(VersionRow(**dict(zip(self._version_columns, row, strict=True))) for row in self._versions)
        session.flush()
        for died, version in self._deaths:
            session.execute(update(VersionRow).where(col(VersionRow.id) == version).values(died=died))
        for version, words in self._texts:
            session.connection().execute(_INDEX_TEXT, {"rowid": version, "text": words})
        self._forget_unsaved()


def measure(workspace: Workspace) -> list[Figure]:
    ours, theirs = workspace.folder / "bulk.db", workspace.folder / "orm.db"
    seconds, baseline = _compile(workspace, Draft, ours), _compile(workspace, FlushingDraft, theirs)
    events = _same_events(ours, theirs)
    return [Figure("Compile one event", seconds / events, "an ORM flush per event", baseline / events, 1 / 5)]


def _compile(workspace: Workspace, draft: Callable[[sqlite3.Connection], Draft], path: Path) -> float:
    """From the timeline's text to a finished file."""
    timeline = workspace.folder / TIMELINE_NAME
    started = time.process_time()
    with closing(sqlite3.connect(path)) as connection:
        compile_timeline(read_timeline(timeline, UTC), timeline, Setting(PEOPLE[0], UTC), CATALOG, draft(connection))
    return time.process_time() - started


def _same_events(one: Path, other: Path) -> int:
    """How many events both files hold."""
    with closing(sqlite3.connect(one)) as first, closing(sqlite3.connect(other)) as second:
        for connection in (first, second):
            connection.execute("CREATE VIRTUAL TABLE temp.vocabulary USING fts5vocab(main, search, row)")
        for sql in _CONTENTS:
            pairs = zip(first.execute(sql), second.execute(sql), strict=True)
            require(all(a == b for a, b in pairs), f"the two ways of compiling disagree on: {sql}")
        return int(first.execute("SELECT count(*) FROM event").fetchone()[0])
