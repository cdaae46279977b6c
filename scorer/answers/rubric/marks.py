"""The mark for one field, where no model is needed to give it."""

import re
from collections.abc import Callable, Hashable
from datetime import time
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.scorer.answers.prose import prose_key
from worldreplay.scorer.answers.rubric.schedules import frequency, ordinals, weekdays
from worldreplay.scorer.answers.values import value_key
from worldreplay.timelines.spellings import Kind, People
from worldreplay.timelines.spellings.kinds import fitting
from worldreplay.timelines.spellings.passage import Unknown, fold
from worldreplay.timelines.spellings.structure import as_text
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
    if (mark := _MARKERS[type](given, right)) is None:
        return None
    return mark._replace(is_stale=mark != FULL and any(_MARKERS[type](given, old) == FULL for old in stale))


def _same_words(given: JsonValue, right: JsonValue) -> bool:
    """A list is in no order, and a list of one is that one."""
    one, other = (sorted(map(prose_key, map(as_text, _members(value)))) for value in (given, right))
    return one == other


def _members(value: JsonValue) -> list[JsonValue]:
    return value if isinstance(value, list) else [value]


def _single(name: TypeName, given: JsonValue, right: JsonValue) -> Mark | None:
    """The right value among other words is for a judge."""
    type, members = ValueType(type=name), _members(given)
    said, meant = (value_key(type, value, People()) for value in (members[0], right))
    if len(members) > 1 or not isinstance(said, Unknown):
        return HEDGED if len(members) > 1 else FULL if fitting([said], [meant]) else NOTHING
    found = {mention.value for mention in Kind(type, People()).mentioned(as_text(members[0]), [meant])}
    return NOTHING if meant not in found else HEDGED if len(found) > 1 else None


def _time(given: JsonValue, right: JsonValue) -> Mark | None:
    """Five minutes off has the core, and ten minutes off has half of the detail."""
    said, meant = (value_key(ValueType(type="time"), value, People()) for value in (given, right))
    if said == meant or not (isinstance(said, time) and isinstance(meant, time)):
        return _single("time", given, right)
    gap = abs((said.hour - meant.hour) * 60 + said.minute - meant.minute + (said.second - meant.second) / 60)
    gap = min(gap, _MINUTES_A_DAY - gap)
    return NEAR if gap <= 5 else FAINT if gap <= 10 else NOTHING


def _number(given: JsonValue, right: JsonValue) -> Mark | None:
    if (said := ordinals(given)) is not None and (meant := ordinals(right)) is not None:
        return _same_set(said, meant)
    if len(rights := _members(right)) != 1:
        return NOTHING
    marks = [_single(name, given, rights[0]) for name in ("number", "money")]
    return FULL if FULL in marks else marks[0]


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


_MARKERS: dict[PointType, Callable[[JsonValue, JsonValue], Mark | None]] = {
    "time": _time,
    "date": lambda given, right: _single("date", given, right),
    "boolean": lambda given, right: _single("boolean", given, right),
    "number": _number,
    "weekday": _weekday,
    "frequency": _frequency,
}
