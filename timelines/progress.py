"""Counting long work, for whoever watches. Nobody does but the command line, and only on a terminal."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

Count = Callable[[], int]
"""Finds a total. It is called only if the work is watched, since counting may be work itself."""


@dataclass(eq=False)
class Work:
    """A watcher reads it when it likes, so a step costs no more than an addition."""

    label: str
    total: int | None = None
    done: int = 0

    def each(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            yield item
            self.done += 1


watcher: ContextVar[Callable[[Work], AbstractContextManager[object]] | None] = ContextVar("watcher", default=None)


@contextmanager
def working(label: str, count: Count | None = None) -> Iterator[Work]:
    watch = watcher.get()
    work = Work(label, count() if watch and count else None)
    with watch(work) if watch else nullcontext():
        yield work


def tracked(items: Iterable[T], label: str, count: Count | None = None) -> Iterator[T]:
    """`count` is for items that have no length."""
    with working(label, items.__len__ if isinstance(items, Sized) else count) as work:
        yield from work.each(items)
