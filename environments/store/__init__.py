"""Where record versions are kept: the compiled history, and the two things that write over it.

`Draft` is history while it is being compiled. `Overlay` is finished history at one instant, with one run's writes.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import dropwhile, islice
from typing import NamedTuple, Protocol, TypeVar

from worldreplay.environments.records import Record

R = TypeVar("R", bound=Record)

FIRST_AGENT_SERIAL = 900_001


class Query(NamedTuple):
    """Which records of a kind to list. They come in the order they were created, or its reverse."""

    parents: Sequence[str] | None = None
    match: str | None = None
    """A full-text query. It does not go with `parents`."""
    newest_first: bool = False
    since: datetime | None = None
    until: datetime | None = None
    expect: int | None = None
    """About how many will be read. It changes only the cost."""
    adjacent: bool = False
    """Whether few other parents sort between these. It too changes only the cost."""

    def spans(self, moment: datetime) -> bool:
        return (self.since is None or self.since <= moment) and (self.until is None or moment <= self.until)


class Store(Protocol):
    """The current records, with no thought for who may see them."""

    def get(self, kind: type[R], key: str) -> R | None: ...

    def scan(self, kind: type[R], query: Query) -> Iterator[R]: ...

    def around(self, kind: type[R], records: Sequence[R]) -> list[tuple[R | None, R | None]]:
        """For each record, those made just before and just after it under the same parent."""

    def put(self, record: Record, previous: Record | None) -> None:
        """Keep `record` as the current version, and stamp it with its version number."""

    def remove(self, record: Record) -> None: ...

    def serial(self, counter: str) -> int: ...

    def is_scripted(self, kind: type[Record], key: str) -> bool:
        """Whether the timeline gives this key to a record. Once it is compiled, that includes what is still to come."""


def scan_around(store: Store, record: R) -> tuple[R | None, R | None]:
    """`Store.around` for one record, the slow way that any store can answer."""

    def beyond(query: Query) -> R | None:
        listed = store.scan(type(record), query._replace(parents=[record.parent()], expect=2))
        return next(islice(dropwhile(lambda other: other.key != record.key, listed), 1, None), None)

    return beyond(Query(newest_first=True, until=record.created_at)), beyond(Query(since=record.created_at))
