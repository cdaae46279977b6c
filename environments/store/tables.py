"""The tables of a compiled world."""

from sqlalchemy import Index, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

from worldreplay.environments.sql import create_statements

ALIVE = 1 << 62
TOKENIZER = "porter unicode61 remove_diacritics 2"
LISTING_INDEX = "CREATE INDEX version_listed ON version (parent, id, born, died, data) WHERE parent != ''"
"""The table is in order of time, so it has each message of a channel on another page. This has them together.

It is made last, since sorting once costs less than keeping it in order.
"""


class WorldTable(SQLModel, registry=registry()):
    """A registry of its own, so that no name collides with a table of the user's."""


class KindRow(WorldTable, table=True):
    __tablename__ = "kind"

    number: int = Field(primary_key=True)
    name: str


class EventRow(WorldTable, table=True):
    __tablename__ = "event"
    __table_args__ = (
        Index("event_at", "at", "number", "records"),
        Index("event_id", "id", sqlite_where=text("id IS NOT NULL")),
    )

    number: int = Field(primary_key=True)
    at: int
    records: int
    """How many records the world has had, up to and including this event."""
    app: str
    actor: str | None
    text: str
    quiet: bool
    audience: str | None
    id: str | None
    kind: str | None
    key: str | None
    wrote: str | None
    """For an event with an id: the versions it wrote, as a JSON list."""


class VersionRow(WorldTable, table=True):
    """One version of a record, valid from event `born` until just before event `died`."""

    __tablename__ = "version"
    __table_args__ = (Index("version_key", "key", "born"), Index("version_parent", "parent"))

    id: int = Field(primary_key=True)
    key: str
    parent: str
    born: int
    died: int
    data: bytes


def schema() -> str:
    search = f"CREATE VIRTUAL TABLE search USING fts5(text, content='', columnsize=0, tokenize='{TOKENIZER}');"
    return create_statements(WorldTable) + search
