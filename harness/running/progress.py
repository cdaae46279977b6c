"""Telling the user how far the runs have come, and why a session did not end well."""

import logging

from worldreplay.environments.log.tables import Stop
from worldreplay.timelines.progress import Work

_TROUBLES = {
    "left_early": "the agent left with turns still open",
    "crashed": "the agent crashed",
    "timed_out": "the time limit was reached",
    "call_limit": "the call limit was reached",
    "context_overflow": "the model's context overflowed",
}
_LINES_QUOTED = 8


class Progress:
    """This one keeps quiet."""

    def expect(self, sessions: int) -> None:
        """So many more sessions are to be run."""

    def session_ended(self, scenario: str, session: str, stop: Stop, detail: str | None) -> None:
        """An agent at the call limit has only the refusal of its last call to show."""
        if stop in _TROUBLES:
            lines = detail.strip().splitlines() if detail and stop != "call_limit" else []
            quoted = "".join(f"\n    {line[:200]}" for line in lines[-_LINES_QUOTED:])
            self.warn(f"{scenario}, session {session}: {_TROUBLES[stop]}.{quoted}")

    def warn(self, text: str) -> None:
        pass


class ShownProgress(Progress):
    """Counts sessions for a progress bar, and logs warnings."""

    def __init__(self, work: Work) -> None:
        self._work = work

    def expect(self, sessions: int) -> None:
        self._work.total = (self._work.total or 0) + sessions

    def session_ended(self, scenario: str, session: str, stop: Stop, detail: str | None) -> None:
        super().session_ended(scenario, session, stop, detail)
        self._work.done += 1

    def warn(self, text: str) -> None:
        logging.getLogger("worldreplay").warning("%s", text)
