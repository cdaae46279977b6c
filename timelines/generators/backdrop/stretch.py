"""Choosing the weeks of a history that a story is told in."""

from bisect import bisect_left
from datetime import datetime, time, timedelta, tzinfo

from worldreplay.timelines.generators.backdrop.survey import Survey
from worldreplay.timelines.generators.kit import WEEK

LEAD_IN = timedelta(weeks=4)
"""The first feed takes up this long before the story."""

_LIVELY = 100
"""Real events in a week, beyond which the feeds would have no room for more."""


def best_monday(survey: Survey, user: str, after: datetime, length: timedelta, cast: int, zone: tzinfo) -> datetime:
    """Where the user is there, and there is the most of colleagues times real events. Of equals, the first."""
    activity, day = survey.activity, after.astimezone(zone).date()
    first = datetime.combine(day + timedelta(days=7 - day.weekday()), time(), zone)
    weeks = 2 + max(0, (activity[-1] - first) // WEEK) if activity else 1

    def merit(start: datetime) -> tuple[bool, int]:
        present = [member.handle for member in survey.present(start, start + length)]
        events = bisect_left(activity, start + length) - bisect_left(activity, start - LEAD_IN)
        colleagues = min(len(present) - (user in present), cast)
        return user in present, (1 + colleagues) * min(events, _LIVELY * (length // WEEK))

    return max((first + week * WEEK for week in range(weeks)), key=merit)
