"""Office hours."""

from datetime import datetime, timedelta
from random import Random

DAY = timedelta(days=1)
_HOLIDAYS = ((1, 1), (12, 25), (12, 26))
_OPENS, _LAST_START, _CLOSES = 9 * 3600, 16 * 3600, 18 * 3600


def is_workday(at: datetime) -> bool:
    return at.weekday() < 5 and (at.month, at.day) not in _HOLIDAYS


def workday(at: datetime) -> datetime:
    """The start of this day, or of the next on which people work."""
    while not is_workday(at):
        at += DAY
    return at.replace(hour=0, minute=0, second=0, microsecond=0)


def days_after(at: datetime, dice: Random, least: int, most: int) -> datetime:
    """A moment early enough in a working day for a conversation to end on it."""
    return workday(at + dice.randint(least, most) * DAY) + timedelta(seconds=dice.randint(_OPENS, _LAST_START))


def minutes_after(at: datetime, dice: Random, most: int) -> datetime:
    """What would happen after hours waits for the next morning."""
    later = at + timedelta(seconds=dice.randint(40, most * 60))
    if later.date() == at.date() and later.hour * 3600 < _CLOSES:
        return later
    return workday(at + DAY) + timedelta(seconds=_OPENS + dice.randint(0, 3600))


def spoken(day: datetime) -> str:
    return f"{day.day} {day:%B}"
