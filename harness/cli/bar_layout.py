"""What progress bars look like."""

import sys
from collections.abc import Mapping
from datetime import timedelta

from rich.console import Console
from rich.live import Live
from rich.progress import BarColumn, Progress, TaskID, TextColumn

from worldreplay.timelines.progress import Work


class Board:
    def __init__(self) -> None:
        self._rows = Progress(
            TextColumn("{task.description}", markup=False),
            BarColumn(),
            TextColumn("{task.fields[status]}"),
            console=Console(stderr=True),
            speed_estimate_period=24 * 3600,  # One session may take longer than the default half minute.
        )
        self._ids: dict[Work, TaskID] = {}
        self._live: Live | None = None

    def draw(self, ages: Mapping[Work, float]) -> None:
        """A row for each piece of work, which has taken so many seconds."""
        for work in self._ids.keys() - ages.keys():
            self._rows.remove_task(self._ids.pop(work))
        for work in ages:
            if work not in self._ids:
                self._ids[work] = self._rows.add_task(work.label, total=None)
            self._rows.update(self._ids[work], total=work.total or None, completed=work.done)
        for (work, age), task in zip(ages.items(), self._rows.tasks, strict=True):
            task.fields["status"] = _status(work, age, task.time_remaining)
        if not ages:
            self.erase()
        elif self._live:
            self._live.refresh()
        else:
            # One that is started again would wipe out as many printed lines as it had rows.
            self._live = Live(
                self._rows,
                console=self._rows.console,
                auto_refresh=False,
                transient=True,
                redirect_stdout=sys.stdout.isatty(),
            )
            self._live.start(refresh=True)

    def erase(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None


def _status(work: Work, age: float, left: float | None) -> str:
    count = f"{work.done:,}/{work.total:,}, " if work.total else ""
    return count + (f"{timedelta(seconds=left)} left" if left else f"{timedelta(seconds=int(age))} so far")
