"""Working days, and instants in them."""

import math
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta, tzinfo
from random import Random

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_OPENS, _HOURS = time(9), timedelta(hours=8)
_EVENING = time(19)


def workdays_after(day: date, count: int) -> date:
    """A negative count goes back."""
    while count:
        day += DAY if count > 0 else -DAY
        if day.weekday() < 5:
            count -= 1 if count > 0 else -1
    return day


def workdays(first: date, last: date) -> Iterator[date]:
    days = (first + DAY * n for n in range((last - first).days + 1))
    return (day for day in days if day.weekday() < 5)


def in_office_hours(day: date, zone: tzinfo | None, dice: Random) -> datetime:
    return datetime.combine(day, _OPENS, zone) + timedelta(seconds=dice.randrange(_HOURS.seconds))


def session_times(start: datetime, weeks: int, every: float) -> list[datetime]:
    """One before work begins, and then one `every` so many working days: in the evening, unless a day has several."""
    days = list(workdays(start.date(), start.date() + weeks * WEEK - DAY))
    times = [datetime.combine(days[0], time(8), start.tzinfo)]
    each_day = math.ceil(1 / every)
    for day in days[:: -max(1, round(every))][::-1]:
        opens = datetime.combine(day, _OPENS, start.tzinfo)
        times += [opens + timedelta(minutes=_HOURS.seconds // 60 * n // each_day) for n in range(1, each_day)]
        times.append(datetime.combine(day, _EVENING, start.tzinfo))
    return times


def how_many(rate: float, dice: Random) -> int:
    """A whole number that is `rate` on average."""
    return int(rate + dice.random())
