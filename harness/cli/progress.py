"""The progress of runs, on the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

import rich.progress

from worldreplay.cli.bars import new_bar
from worldreplay.cli.terminal import tell
from worldreplay.environments.log.tables import Stop
from worldreplay.running.progress import Progress


class _Shown(Progress):
    def __init__(self, bar: rich.progress.Progress) -> None:
        self._bar = bar
        self._task = bar.add_task("Sessions", total=None)
        self._total = 0

    def expect(self, sessions: int) -> None:
        self._total += sessions
        self._bar.update(self._task, total=self._total)

    def session_ended(self, scenario: str, session: str, stop: Stop, detail: str | None) -> None:
        super().session_ended(scenario, session, stop, detail)
        self._bar.advance(self._task)

    def warn(self, text: str) -> None:
        tell(text)


@contextmanager
def session_bar() -> Iterator[Progress]:
    with new_bar() as bar:
        yield _Shown(bar)
