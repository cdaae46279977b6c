"""A message's `ts`: the Unix second it was sent in, and six digits that tell it from the others of that second."""

import re
from datetime import datetime
from typing import NamedTuple

from worldreplay.environments.store import FIRST_AGENT_SERIAL
from worldreplay.environments.view import View
from worldreplay.timelines.times import from_micros, micros

SECOND = 1_000_000

_TS = re.compile(r"(-?[0-9]{1,11})(?:\.([0-9]*))?")
_SCRIPTED = FIRST_AGENT_SERIAL - 1


def next_ts(view: View, channel_id: str) -> str:
    """An agent's digits start with 9 and a timeline's never do, so that the two cannot collide."""
    count = view.serial(channel_id)
    digits = count % _SCRIPTED if view.scripted else _SCRIPTED + count % (SECOND - _SCRIPTED)
    return f"{micros(view.now) // SECOND}.{digits:06}"


def read_ts(text: str) -> int | None:
    """In millionths, which a float would round. None if it is no ts."""
    found = _TS.fullmatch(text.strip())
    return found and int(found[1]) * SECOND + int((found[2] or "")[:6].ljust(6, "0"))


def in_full(ts: str) -> str:
    """Put back the zeros that a ts loses when it is sent as a number."""
    number = read_ts(ts)
    return ts if number is None else f"{number // SECOND}.{number % SECOND:06}"


def ts_order(ts: str) -> int:
    """For a ts that is known to be written in full."""
    return int(ts.replace(".", ""))


class Span(NamedTuple):
    """The messages whose ts lies between two others, which are left out."""

    oldest: int | None = None
    latest: int | None = None

    @property
    def since(self) -> datetime | None:
        return None if self.oldest is None else from_micros(self.oldest // SECOND * SECOND)

    @property
    def until(self) -> datetime | None:
        return None if self.latest is None else from_micros(self.latest // SECOND * SECOND + SECOND - 1)

    def holds(self, ts: str) -> bool:
        number = ts_order(ts)
        return (self.oldest is None or self.oldest < number) and (self.latest is None or number < self.latest)
