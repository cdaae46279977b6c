"""What a story is about: one aspect of one subject, and the values that it may take."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.stale.setting import Setting

_MONTHS = "January February March April May June July August September October November December"
_PROPORTIONS = (0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.4, 1.5)
_NAMED = ("subject", "link")


class Value(NamedTuple):
    key: str | int
    """As the scenario has it."""
    words: str


@dataclass(frozen=True)
class Matter:
    aspect: str
    """The file of words that tells of it."""
    slots: dict[str, Any]
    type: Data
    old: Value
    new: Value
    spare: Value
    authority: Member
    """The one colleague who has the say in it."""
    others: list[Member]
    """Colleagues who have no part in it."""


class Matters:
    """No subject is dealt twice, so no story touches another's fact."""

    def __init__(self, setting: Setting, phrases: Phrases, dice: Random) -> None:
        self._setting = setting
        self._phrases = phrases
        self._dice = dice
        self._pools: dict[str, list[Any]] = {}

    def left(self, aspect: str) -> int:
        return len(self._pool(aspect))

    def deal(self, aspect: str, asked: datetime, beside: Matter | None = None) -> Matter:
        """Dates fall after `asked`. With `beside`, it is a second aspect of that matter's subject."""
        subject = beside.slots if beside else self._pool(aspect).pop()
        people = self._dice.sample(self._setting.colleagues, len(self._setting.colleagues))
        authority = beside.authority if beside else subject if isinstance(subject, Member) else people[0]
        people = [person for person in people if person != authority]
        if isinstance(subject, Member):
            subject = self._setting.name_of(subject)
        slots = subject if isinstance(subject, dict) else {"subject": subject}
        if not beside and self._phrases.data(f"{aspect}.subjects") != "remote":
            slots = slots | {key: self._setting.apart(slots[key]) for key in _NAMED if key in slots}
        type = {"type": self._phrases.data(f"{aspect}.type")}
        if type["type"] == "person":
            values, people = [Value(p.handle, self._setting.name_of(p)) for p in people[:3]], people[3:]
        else:
            values = self._candidates(aspect, slots, asked)
            values = self._dice.sample(values, len(values))
        if type["type"] == "choice":
            type["options"] = [value.key for value in self._dice.sample(values, len(values))]
        if type["type"] == "money":
            type["unit"] = "USD"
        return Matter(aspect, slots, type, values[0], values[1], values[2], authority, people)

    def day(self, day: date) -> Value:
        year = "" if day.year == self._setting.periods[0].start.year else f", {day.year}"
        return Value(day.isoformat(), f"{_MONTHS.split()[day.month - 1]} {day.day}{year}")

    def _pool(self, aspect: str) -> list[Any]:
        name = self._phrases.data(f"{aspect}.subjects")
        if name not in self._pools:
            subjects = self._setting.remote if name == "remote" else self._phrases.data(f"subjects.{name}")
            self._pools[name] = sorted(self._dice.sample(subjects, len(subjects)), key=self._is_free)
        return self._pools[name]

    def _is_free(self, subject: Member | Data | str) -> bool:
        if isinstance(subject, Member):
            return True
        names = [subject] if isinstance(subject, str) else [subject[key] for key in _NAMED if key in subject]
        return not any(map(self._setting.is_taken, names))

    def _candidates(self, aspect: str, slots: dict[str, Any], asked: datetime) -> list[Value]:
        match self._phrases.data(f"{aspect}.type"):
            case "money":
                sums = {round(slots["about"] * proportion / 5) * 5 for proportion in _PROPORTIONS}
                return [Value(amount, f"${amount:,}") for amount in sorted(sums)]
            case "date":
                return [self.day(day) for day in weekdays(asked, range(7, 60))]
            case "time":
                clock = ((hour, minute) for hour in (9, 10, 11, 13, 14, 15, 16) for minute in (15, 30, 45))
                return [Value(f"{h:02}:{m}", f"{h % 12}:{m}{'am' if h < 12 else 'pm'}") for h, m in clock]
        return [Value(name, name) for name in self._phrases.data(f"{aspect}.values")]


def weekdays(origin: datetime, offsets: range) -> list[date]:
    days = (origin.date() + timedelta(days=offset) for offset in offsets)
    return [day for day in days if day.weekday() < 5]
