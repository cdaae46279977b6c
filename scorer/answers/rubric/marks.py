"""The mark for one field, where no model is needed to give it."""

import re
from collections.abc import Callable, Hashable
from datetime import time
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.scorer.answers.clock_times import find_times
from worldreplay.scorer.answers.expected import Expected
from worldreplay.scorer.answers.kinds import Kind, as_text
from worldreplay.scorer.answers.passage import Passage, fold
from worldreplay.scorer.answers.people import People
from worldreplay.scorer.answers.prose import prose_key
from worldreplay.scorer.answers.rubric.schedules import frequency, ordinals, weekdays
from worldreplay.scorer.answers.singles import judge_single
from worldreplay.timelines.values import PointType, TypeName, ValueType

_NO_VALUE = re.compile(r"|null|none|unknown|n/a|-|\?|\[\]|\{\}|<fill(?: the blank)?>")
_MINUTES_A_DAY = 24 * 60


class Mark(NamedTuple):
    core: bool
    detail: int
    """0, 1 or 2."""
    is_stale: bool = False
    is_hedged: bool = False

    @property
    def score(self) -> float:
        return (8 * self.core + self.detail) / 10


FULL, NEAR, FAINT, NOTHING = Mark(True, 2), Mark(True, 1), Mark(False, 1), Mark(False, 0)
HEDGED = NOTHING._replace(is_hedged=True)


def is_blank(given: JsonValue) -> bool:
    """True as well for a template's blank that was left as it stood."""
    if isinstance(given, list | dict):
        return all(map(is_blank, given.values() if isinstance(given, dict) else given))
    return bool(_NO_VALUE.fullmatch(fold(as_text(given))))


def mark_field(type: PointType, given: JsonValue, right: JsonValue, stale: list[JsonValue]) -> Mark | None:
    """None where only a judge can tell."""
    if _same_words(given, right) or (right in (None, "", [], {}) and is_blank(given)):
        return FULL
    if is_blank(given):
        return NOTHING
    if type == "prose" or is_blank(right):
        return NOTHING._replace(is_stale=True) if any(_same_words(given, old) for old in stale) else None
    mark = _MARKERS[type](given, right)
    return mark._replace(is_stale=mark != FULL and any(_MARKERS[type](given, old) == FULL for old in stale))


def _same_words(given: JsonValue, right: JsonValue) -> bool:
    """A list is in no order, and a list of one is that one."""
    one, other = (sorted(map(prose_key, map(as_text, _members(value)))) for value in (given, right))
    return one == other


def _members(value: JsonValue) -> list[JsonValue]:
    return value if isinstance(value, list) else [value]


def _single(name: TypeName, given: JsonValue, right: JsonValue) -> Mark:
    if len(members := _members(given)) > 1:
        return HEDGED
    expected = Expected(type=ValueType(type=name), value=right)
    outcome = judge_single(as_text(members[0]), expected, Kind(expected.type, People()), in_record=False).outcome
    return FULL if outcome == "right" else HEDGED if outcome == "hedged" else NOTHING


def _time(given: JsonValue, right: JsonValue) -> Mark:
    """Five minutes off has the core, and ten minutes off has half of the detail."""
    if (mark := _single("time", given, right)) != NOTHING:
        return mark
    said, meant = _clock(_members(given)[0]), _clock(right)
    if not (said and meant and _single("time", given, said.isoformat()) == FULL):
        return NOTHING
    gap = abs((said.hour - meant.hour) * 60 + said.minute - meant.minute + (said.second - meant.second) / 60)
    gap = min(gap, _MINUTES_A_DAY - gap)
    return NEAR if gap <= 5 else FAINT if gap <= 10 else NOTHING


def _clock(value: JsonValue) -> time | None:
    found = (mention.value for mention in find_times(Passage.of(as_text(value))))
    return next((clock for clock in found if isinstance(clock, time)), None)


def _number(given: JsonValue, right: JsonValue) -> Mark:
    if (said := ordinals(given)) is not None and (meant := ordinals(right)) is not None:
        return _same_set(said, meant)
    if len(rights := _members(right)) != 1:
        return NOTHING
    return max((_single(name, given, rights[0]) for name in ("number", "money")), key=lambda mark: mark.score)


def _weekday(given: JsonValue, right: JsonValue) -> Mark:
    if re.search(r"\bor\b", as_text(given), re.IGNORECASE):
        return HEDGED
    return _same_set(weekdays(given), weekdays(right))


def _same_set(said: frozenset[Hashable] | None, meant: frozenset[Hashable] | None) -> Mark:
    return FULL if said and said == meant else NOTHING


def _frequency(given: JsonValue, right: JsonValue) -> Mark:
    """`monthly` is the core of both kinds of monthly."""
    if len(_members(given)) > 1 or re.search(r"\bor\b", as_text(given), re.IGNORECASE):
        return HEDGED
    said, meant = frequency(as_text(_members(given)[0])), frequency(as_text(right))
    if said and said == meant:
        return FULL
    return NEAR if said == "monthly" and meant and meant.startswith(said) else NOTHING


_MARKERS: dict[PointType, Callable[[JsonValue, JsonValue], Mark]] = {
    "time": _time,
    "date": lambda given, right: _single("date", given, right),
    "boolean": lambda given, right: _single("boolean", given, right),
    "number": _number,
    "weekday": _weekday,
    "frequency": _frequency,
}
