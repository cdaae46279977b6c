"""Reading Slack's JSON, in which any field may be missing, null, or of another type than usual."""

import re
from typing import Any

from worldreplay.timelines.importers.exports.job import whole

Json = dict[str, Any]

_SECOND = 1_000_000
_TS = re.compile(r"([0-9]{1,10})(?:\.([0-9]*))?")


def text_at(data: Json, *keys: str) -> str:
    """The first of these fields that holds any text."""
    for key in keys:
        if isinstance(value := data.get(key), str) and value.strip():
            return whole(value).replace("\0", "")
    return ""


def object_at(data: Json, *keys: str) -> Json:
    return next((value for key in keys if isinstance(value := data.get(key), dict) and value), {})


def objects_at(data: Json, key: str) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value := data.get(key), list) else []


def texts_at(data: Json, key: str) -> list[str]:
    listed = value if isinstance(value := data.get(key), list) else []
    return [whole(each) for each in listed if each and isinstance(each, str)]


def time_at(data: Json, *keys: str) -> int | None:
    """A ts or a count of seconds, in microseconds. Slack writes 0 for never."""
    for key in keys:
        found = _TS.fullmatch(str(data[key]).strip()) if key in data else None
        if found and (at := int(found[1]) * _SECOND + int((found[2] or "")[:6].ljust(6, "0"))):
            return at
    return None


def ts_of(at: int) -> str:
    return f"{at // _SECOND}.{at % _SECOND:06}"
