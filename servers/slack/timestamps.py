"""A message's `ts`: the Unix second it was sent in, and six digits that tell it from the others of that second."""

import re
from datetime import datetime
from typing import NamedTuple

from worldreplay.environments.store import FIRST_AGENT_SERIAL
from worldreplay.environments.view import View, digest
from worldreplay.timelines.times import from_micros, micros

SECOND = 1_000_000

_TS = re.compile(r"(-?[0-9]{1,11})(?:\.([0-9]*))?")
_LAST_SCRIPTED = 900_000
_AGENTS_FLOOR = 400_000
_STRIDE = 37


def next_ts(view: View, channel_id: str) -> str:
    """The clock stands still in a session, so an agent's digits rise from past those that this second has had."""
    second, fraction = divmod(micros(view.now), SECOND)
    count = view.serial(channel_id)
    if view.scripted:
        return f"{second}.{count % _LAST_SCRIPTED:06}"
    floor = min(max(fraction, _AGENTS_FLOOR), _LAST_SCRIPTED)
    room = (SECOND - floor) // 2
    start = floor + 1 + int(digest(f"{channel_id}/{second}"), 16) % room
    return f"{second}.{start + (count - FIRST_AGENT_SERIAL) * _STRIDE % room:06}"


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
