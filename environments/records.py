"""The base of everything that an app keeps."""

from __future__ import annotations

from datetime import datetime
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, JsonValue

from worldreplay.timelines.times import EPOCH

STAMPS = frozenset({"created_at", "updated_at", "version"})


class Frozen(BaseModel):
    """A record, or a part of one. Runs share them, so collections in them are tuples."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    free_text: ClassVar[tuple[str, ...]] = ()
    """The fields in which an agent can write what it likes. Under a memory budget, its words do not last there."""
    free_names: ClassVar[tuple[str, ...]] = ()
    """The fields that hold names which an agent can make up, such as a branch's. Those get an alias."""

    def text_fields(self) -> tuple[str, ...]:
        """`free_text`, unless that depends on what the record holds."""
        return self.free_text


class Record(Frozen):
    """One version of one thing that an app keeps. The store sets the times and the version."""

    kind: ClassVar[str]
    """`app.thing`, as a task's `changes` name it."""
    graded_by: ClassVar[tuple[str, ...]] = ()
    """The fields that a task's `where` can name. A change to any other field is no change to the scorer."""
    incidental: ClassVar[bool] = False
    """Whether writing it is mere bookkeeping, such as a read mark, which never counts against an agent."""
    expires: ClassVar[bool] = False
    """Whether it is history, which retention hides, rather than standing state."""

    key: str
    created_at: datetime = EPOCH
    updated_at: datetime = EPOCH
    version: int = 0

    def parent(self) -> str:
        """What `View.find` can list it under, such as a message's channel."""
        return ""

    def audience(self) -> str | None:
        """The group whose members alone may see it, such as a private channel."""
        return None

    def based_on(self) -> tuple[type[Record], str]:
        """The kind and key of the record whose scripted lines this one's `free_text` may keep."""
        return type(self), self.key

    def search_text(self) -> str:
        """The words that `View.search` finds it by."""
        return ""

    def graded(self, view: Any) -> dict[str, JsonValue]:
        """The `graded_by` fields, in the names and terms of the event that creates such a record.

        `view` is a `View`, which is built on records and so cannot be named here.
        """
        return self.model_dump(mode="json", include=set(self.graded_by))


class Grant(Record):
    """One person's membership of one audience."""

    kind = "people.grant"
    incidental = True

    group: str
    handle: str

    def parent(self) -> str:
        return self.handle


class Person(Record):
    """Someone in the directory that all apps share. The key is their handle."""

    kind = "people.person"

    name: str
    email: str | None = None
    role: str = "member"
    title: str | None = None
