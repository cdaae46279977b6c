"""Slack's times, which are also its messages' ids."""

import re

from worldreplay.timelines.importers.exports.fields import Json

_SECOND = 1_000_000
_TS = re.compile(r"([0-9]{1,10})(?:\.([0-9]*))?")


def time_at(data: Json, *keys: str) -> int | None:
    """A ts or a count of seconds, in microseconds. Slack writes 0 for never."""
    for key in keys:
        found = _TS.fullmatch(str(data[key]).strip()) if key in data else None
        if found and (at := int(found[1]) * _SECOND + int((found[2] or "")[:6].ljust(6, "0"))):
            return at
    return None


def ts_of(at: int) -> str:
    return f"{at // _SECOND}.{at % _SECOND:06}"
