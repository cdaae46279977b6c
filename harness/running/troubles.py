"""Telling the user why a session did not end well."""

import logging

from worldreplay.environments.log.tables import Stop

_TROUBLES = {
    "left_early": "the agent left with turns still open",
    "crashed": "the agent crashed",
    "timed_out": "the time limit was reached",
    "call_limit": "the call limit was reached",
}
_LINES_QUOTED = 8


def trouble(scenario: str, session: str, stop: Stop, detail: str | None) -> str | None:
    if stop not in _TROUBLES:
        return None
    quoted = "".join(f"\n    {line[:200]}" for line in (detail or "").strip().splitlines()[-_LINES_QUOTED:])
    return f"{scenario}, session {session}: {_TROUBLES[stop]}.{quoted}"


def warn_of_trouble(scenario: str, session: str, stop: Stop, detail: str | None) -> None:
    if text := trouble(scenario, session, stop, detail):
        logging.getLogger("worldreplay").warning("%s", text)
