"""When storylines begin, and how long a value is left alone."""

from collections.abc import Iterator
from datetime import datetime

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.workdays import days_after


def during(chronicle: Chronicle, first: float, last: float) -> datetime:
    """A moment between these two shares of the period."""
    setting = chronicle.setting
    days = (setting.end - setting.start).days
    return days_after(setting.start, chronicle.dice, 1 + int(first * days), 1 + int(last * days))


def spread(chronicle: Chronicle, count: int, last: float) -> Iterator[datetime]:
    """Moments at about even distances, up to that share of the period."""
    return (during(chronicle, last * index / count, last * (index + 1) / count) for index in range(count))


def after_a_lull(chronicle: Chronicle, at: datetime) -> datetime:
    """Late enough for Slack to have lost what was said, and for a session to have come since."""
    kept = chronicle.setting.retention.days
    return days_after(at, chronicle.dice, kept + 25, kept + 70)
