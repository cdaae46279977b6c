"""Telling the user how far the runs have come, and why a session did not end well."""

import logging

from worldreplay.environments.log.tables import Stop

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
        if stop in _TROUBLES:
            quoted = "".join(f"\n    {line[:200]}" for line in (detail or "").strip().splitlines()[-_LINES_QUOTED:])
            self.warn(f"{scenario}, session {session}: {_TROUBLES[stop]}.{quoted}")

    def warn(self, text: str) -> None:
        pass


class LoggedProgress(Progress):
    def warn(self, text: str) -> None:
        logging.getLogger("worldreplay").warning("%s", text)
