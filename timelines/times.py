"""Times and durations as people write them in scenarios. Every instant is held in UTC."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from worldreplay.timelines.errors import suggest

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_MICROSECOND = timedelta(microseconds=1)
_DURATION = re.compile(r"(\d{1,5})\s*(s|m|h|d|w|(?:second|minute|hour|day|week)s?)")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
_YEARS = range(1900, 3000)


def zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"unknown time zone {name!r}.{suggest(name, available_timezones())}") from None


def is_bare_date(text: str) -> bool:
    return len(text.strip()) <= len("2025-01-31")


def parse_instant(text: str, zone: tzinfo, *, end_of_day: bool = False) -> datetime:
    """Read an ISO date or time. One without an offset is in `zone`."""
    try:
        if is_bare_date(text):
            moment = datetime.combine(date.fromisoformat(text.strip()), time.max if end_of_day else time.min)
        else:
            moment = datetime.fromisoformat(text.strip().upper())
    except ValueError:
        raise ValueError(f"{text!r} is not an ISO date or time, such as 2025-03-20T09:00:00Z") from None
    if moment.year not in _YEARS:
        raise ValueError(f"{text!r} is outside the years {_YEARS.start} to {_YEARS.stop - 1}")
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)


def parse_duration(text: str) -> timedelta:
    found = _DURATION.fullmatch(text.strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a duration, such as 30d, 12h or 2w")
    return timedelta(seconds=int(found[1]) * _SECONDS[found[2][0]])


def micros(moment: datetime) -> int:
    """Whole microseconds since 1970, which a float would round."""
    return (moment - EPOCH) // _MICROSECOND


def from_micros(count: int) -> datetime:
    return EPOCH + timedelta(microseconds=count)


def iso(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")
