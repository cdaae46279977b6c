"""The days that a search's date modifiers name, on the simulated clock."""

import re
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from worldreplay.environments.errors import BadArguments

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_NUMERIC = re.compile(r"((?:19|2[0-9])[0-9]{2})(?:[-/]([0-9]{1,2})(?:[-/]([0-9]{1,2}))?)?")
_RELATIVE = re.compile(r"(?:(this|last)[ _-]?)?(week|month|year)")
_DAY, _WEEK, _MONTH, _YEAR = (
    relativedelta(days=1),
    relativedelta(weeks=1),
    relativedelta(months=1),
    relativedelta(years=1),
)


def days_named(text: str, today: date) -> tuple[date, date]:
    """The first day of a period, and the first day after it."""
    name = text.casefold()
    period = _numeric(name) or _relative(name, today) or _most_recent(name, today)
    if period is None:
        raise BadArguments(f"{text[:100]!r} is no date. Use YYYY-MM-DD, YYYY-MM, a year, a month, today or yesterday.")
    first, length = period
    return first, first + length


def _numeric(name: str) -> tuple[date, relativedelta] | None:
    if found := _NUMERIC.fullmatch(name):
        year, month, day = found.groups()
        try:
            return date(int(year), int(month or 1), int(day or 1)), _DAY if day else _MONTH if month else _YEAR
        except ValueError:
            return None
    return None


def _relative(name: str, today: date) -> tuple[date, relativedelta] | None:
    if name in ("today", "yesterday"):
        return today - timedelta(days=name == "yesterday"), _DAY
    if found := _RELATIVE.fullmatch(name):
        first, length = {
            "week": (today - timedelta(days=today.weekday()), _WEEK),
            "month": (today.replace(day=1), _MONTH),
            "year": (today.replace(month=1, day=1), _YEAR),
        }[found[2]]
        return first - length if found[1] == "last" else first, length
    return None


def _most_recent(name: str, today: date) -> tuple[date, relativedelta] | None:
    """The latest month or weekday of this name that has begun."""
    for number, month in enumerate(_MONTHS, 1):
        if len(name) >= 3 and month.startswith(name):
            return date(today.year - (number > today.month), number, 1), _MONTH
    if name in _WEEKDAYS:
        return today - timedelta(days=(today.weekday() - _WEEKDAYS.index(name)) % 7), _DAY
    return None
