"""Progress bars with the time left. Nothing is drawn unless standard error is a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")


def new_bar() -> "Progress":
    from rich import progress
    from rich.console import Console

    label = progress.TextColumn("{task.description}", markup=False)
    columns = (label, progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn(), "left")
    drawn = sys.stderr.isatty()
    return progress.Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        disable=not drawn,
        redirect_stdout=sys.stdout.isatty(),
        speed_estimate_period=24 * 3600,  # One session may take longer than the default half minute.
    )


def tracked(items: Iterable[T], label: str, total: int | None = None) -> Iterator[T]:
    """`total` is for items that have no length."""
    with new_bar() as bar:
        yield from bar.track(items, total, description=label)
