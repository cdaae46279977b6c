"""The progress of runs, on the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from worldreplay.cli.terminal import tell
from worldreplay.environments.log.tables import Stop
from worldreplay.running.progress import Progress
from worldreplay.timelines.progress import Work, working


class _Shown(Progress):
    def __init__(self, work: Work) -> None:
        self._work = work

    def expect(self, sessions: int) -> None:
        self._work.total = (self._work.total or 0) + sessions

    def session_ended(self, scenario: str, session: str, stop: Stop, detail: str | None) -> None:
        super().session_ended(scenario, session, stop, detail)
        self._work.done += 1

    def warn(self, text: str) -> None:
        tell(text)


@contextmanager
def session_bar() -> Iterator[Progress]:
    with working("Sessions") as work:
        yield _Shown(work)
