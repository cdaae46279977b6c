"""Dates as git reads them, on the simulated clock."""

import re
from datetime import UTC, datetime

from dateutil import parser
from dateutil.relativedelta import relativedelta

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View

_UNITS = {
    "second": relativedelta(seconds=1),
    "minute": relativedelta(minutes=1),
    "hour": relativedelta(hours=1),
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_SYNONYMS = {"now": "0 days", "today": "0 days", "yesterday": "1 day"}
_AMOUNT = re.compile(rf"([0-9]+|an?|last)[ .]*({'|'.join(_UNITS)})s?[ .,]*")
_RELATIVE = re.compile(rf"(?:{_AMOUNT.pattern})+(?:ago)?")
_UNIX = re.compile(r"@?([0-9]{9,11})")


def moment(view: View, text: str, *, end_of_day: bool = False) -> datetime:
    """A day with no time means its start or its end. Git would take the current time of day, and lose commits."""
    words, now = text.strip().lower(), view.now.astimezone(view.zone)
    start = now.replace(hour=0, minute=0, second=0, microsecond=0)
    edge = start.replace(hour=23, minute=59, second=59) if end_of_day else start
    try:
        if _RELATIVE.fullmatch(relative := _SYNONYMS.get(words, words)):
            for amount, unit in _AMOUNT.findall(relative):
                now -= _UNITS[unit] * (int(amount) if amount.isdigit() else 1)
            return edge if words == "today" else now
        if unix := _UNIX.fullmatch(words):
            return datetime.fromtimestamp(int(unix[1]), UTC)
        return _absolute(text, start, edge).astimezone(UTC)
    except (ValueError, ArithmeticError):
        raise ToolError(f"{text!r} is not a date. Use 2025-01-15, 2025-01-15T14:30:00Z or '2 weeks ago'.") from None


def _absolute(text: str, start: datetime, edge: datetime) -> datetime:
    def zone(name: str | None, offset: int | None) -> object:
        """Left to itself, dateutil reads a zone's name by the host's settings."""
        if name and offset is None:
            raise ValueError(name)
        return start.tzinfo if offset is None else offset

    early, late = (parser.parse(text, default=default, tzinfos=zone) for default in (start, edge))  # type: ignore[arg-type]
    has_time = early.hour == late.hour
    return early if has_time else late
