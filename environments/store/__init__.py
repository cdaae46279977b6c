"""Where record versions are kept: the compiled history, and the two things that write over it.

`Draft` is history while it is being compiled. `Overlay` is finished history at one instant, with one run's writes.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol, TypeVar

from worldreplay.environments.records import Record

R = TypeVar("R", bound=Record)

FIRST_AGENT_SERIAL = 900_001


class Query(NamedTuple):
    """Which records of a kind to list. They come in the order they were created, or its reverse."""

    parents: Sequence[str] | None = None
    match: str | None = None
    newest_first: bool = False
    since: datetime | None = None
    until: datetime | None = None

    def spans(self, moment: datetime) -> bool:
        return (self.since is None or self.since <= moment) and (self.until is None or moment <= self.until)


class Store(Protocol):
    """The current records, with no thought for who may see them."""

    def get(self, kind: type[R], key: str) -> R | None: ...

    def scan(self, kind: type[R], query: Query) -> Iterator[R]: ...

    def put(self, record: Record, previous: Record | None) -> None:
        """Keep `record` as the current version, and stamp it with its version number."""

    def remove(self, record: Record) -> None: ...

    def serial(self, counter: str) -> int: ...
