"""The calendar: five quarters, each of which ends with a trip and a checkpoint."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("America/Chicago")
RETENTION_DAYS = 7
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAY = timedelta(days=1)
HOLIDAYS = (
    date(2024, 1, 1),
    date(2024, 5, 27),
    date(2024, 7, 4),
    date(2024, 9, 2),
    date(2024, 11, 28),
    date(2025, 1, 1),
)
"""Offices, markets and classes are shut. Christmas falls in a trip."""


class Quarter(NamedTuple):
    name: str
    first: date
    last: date

    @property
    def departure(self) -> date:
        """The trip outlasts retention, so at the checkpoint no app still shows a week of life at home."""
        return self.last - RETENTION_DAYS * DAY

    @property
    def checkpoint(self) -> datetime:
        return moment(self.last, 23)


QUARTERS = (
    Quarter("q1", date(2024, 1, 1), date(2024, 3, 31)),
    Quarter("q2", date(2024, 4, 1), date(2024, 6, 30)),
    Quarter("q3", date(2024, 7, 1), date(2024, 9, 30)),
    Quarter("q4", date(2024, 10, 1), date(2024, 12, 31)),
    Quarter("q5", date(2025, 1, 1), date(2025, 3, 31)),
)


def moment(day: date, hours: float) -> datetime:
    return datetime.combine(day, time(), ZONE) + timedelta(minutes=round(hours * 60))


def is_workday(day: date) -> bool:
    return day.weekday() < 5 and day not in HOLIDAYS


def days(first: date, stop: date) -> Iterator[date]:
    return (first + number * DAY for number in range((stop - first).days))


BEGINNING = moment(QUARTERS[0].first, 0)
