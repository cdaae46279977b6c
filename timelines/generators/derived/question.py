"""A question that the real record settles, and what its finders share."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple, Protocol

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.importers.exports.accounts import folded


class Question(NamedTuple):
    kind: str
    """Names its wordings, and its kind of task."""
    subject: str
    """What it is about. Nothing is asked about twice."""
    slots: dict[str, str]
    type: Data
    value: str | int
    evidence: str
    settled: datetime
    """From when it can be asked."""
    solution: list[Data]


class Bearings:
    """The scenario's people and its days."""

    def __init__(self, people: Mapping[str, Member], zone: tzinfo) -> None:
        self._people, self._zone = people, zone
        self._namesakes = Counter(folded(member.name) for member in people.values())

    def name_of(self, handle: str | None) -> str | None:
        """None for a bot, and for anyone whom a name would not tell from another."""
        member = self._people.get(handle or "")
        return member.name if member and member.role != "bot" and self._namesakes[folded(member.name)] == 1 else None

    def day_of(self, at: datetime) -> date:
        return at.astimezone(self._zone).date()

    def minute(self, at: datetime) -> str:
        return f"{at.astimezone(self._zone):%H:%M} on {self._day(at)}"

    def _day(self, at: datetime) -> str:
        day = self.day_of(at)
        return f"{day.day} {day:%B %Y} ({self._zone})"

    def cutoff(self, at: datetime, last: datetime) -> tuple[datetime, str]:
        """The end of that day, and its wording. Where the record ends sooner, a later import may add to the day."""
        minute = (last.replace(second=0, microsecond=0) + timedelta(minutes=1)).astimezone(self._zone)
        if minute < (midnight := datetime.combine(self.day_of(at), time.max, self._zone)):
            return minute, self.minute(minute)
        return midnight, f"the end of {self._day(at)}"


class Finder(Protocol):
    """It is shown each imported event in order, and then gives the questions that have one right answer."""

    def note(self, event: Event, at: datetime) -> None: ...

    def questions(self, bearings: Bearings) -> Iterator[Question]: ...
