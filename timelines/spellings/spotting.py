"""Spotting a value anywhere in a long text, such as a tool's reply."""

import re
from collections.abc import Callable, Collection, Hashable, Iterator
from datetime import time
from fractions import Fraction
from functools import lru_cache

from pydantic import JsonValue

from worldreplay.timelines.spellings.dates import ORDINAL, Day
from worldreplay.timelines.spellings.kinds import NOTHING, Kind, NotAValue, fitting
from worldreplay.timelines.spellings.number_words import BELOW_100, SCALES
from worldreplay.timelines.spellings.passage import Passage, fold
from worldreplay.timelines.spellings.people import People
from worldreplay.timelines.spellings.quantities import currency_in
from worldreplay.timelines.spellings.structure import as_text, field_type, item_type
from worldreplay.timelines.spellings.units import CURRENCIES, other_spellings
from worldreplay.timelines.values import ValueType

_ESCAPE = re.compile(r"\\++(?:u([0-9a-fA-F]{4})|([nrt])|([\"/])|)")
_HYPHEN = re.compile(r"-(?=[a-z])")
_WINDOW = 60


def mentions(text: str, type: ValueType, value: JsonValue, people: People) -> bool:
    """Whether the value occurs at all, even denied. Of a list or an object, every part must. `none` never does."""
    return spotter(type, value, people)(text)


def spotter(type: ValueType, value: JsonValue, people: People) -> Callable[[str], bool]:
    """`mentions`, for looking for one value in many texts."""
    parts = list(_parts(type, value, people))
    return lambda text: all(part and _occurs(_passage(text), *part) for part in parts)


@lru_cache(maxsize=8)  # One reply is searched for many values in turn.
def _passage(text: str) -> Passage:
    return Passage.of(_ESCAPE.sub(_unescape, text))


def _unescape(escape: re.Match[str]) -> str:
    if escape[1]:
        return chr(int(escape[1], 16))
    return "\n" if escape[2] else escape[3] or escape[0]


def _parts(type: ValueType, value: JsonValue, people: People) -> Iterator[tuple[Kind, Hashable] | None]:
    """The single values that it is made of, with None for each that occurs nowhere."""
    if isinstance(value, list):
        typed = [(item_type(type), item) for item in value]
    elif isinstance(value, dict):
        typed = [(field_type(type, name, part), part) for name, part in value.items() if part is not None]
    else:
        yield _single(type, value, people)
        return
    yield from (single for part in typed for single in _parts(*part, people)) if typed else [None]


def _single(type: ValueType, value: JsonValue, people: People) -> tuple[Kind, Hashable] | None:
    if type.type == "money" and not type.unit:
        type = ValueType(type="money", unit=currency_in(as_text(value)))
    kind = Kind(type, people, (value,))
    try:
        key = kind.key(value)
    except NotAValue:
        return None
    return None if key == NOTHING else (kind, key)


def _occurs(passage: Passage, kind: Kind, key: Hashable) -> bool:
    if isinstance(key, str):
        return kind.people.is_named(passage, key)
    if isinstance(key, Fraction | Day | time):
        # A bank shows what was paid as a negative sum.
        keys = (key, -key) if isinstance(key, Fraction) and kind.type.type == "money" else (key,)
        hints = _hints(key, kind.type.unit, is_money=kind.type.type == "money")
        return any(_is_at(passage, hint.start(), kind, keys) for hint in hints.finditer(passage.lower))
    if not isinstance(key, tuple):
        return any(found.value == key for found in kind.find(passage))
    if kind.is_open:  # `Trondheim-based` gives Trondheim away.
        passage = Passage(passage.cased, _HYPHEN.sub(" ", passage.lower))
    return kind.names.is_named(passage, key)


@lru_cache(maxsize=256)
def _hints(key: Fraction | Day | time, unit: str | None, *, is_money: bool) -> re.Pattern[str]:
    """Something that every spelling of the value holds. Reading only around these is far quicker."""
    if isinstance(key, Day):
        return re.compile(rf"(?<!\d)0?{key.day}(?!\d)|\b{ORDINAL}")
    if isinstance(key, time):
        hours = f"{key.hour}|{key.hour % 12 or 12}"
        return re.compile(rf"(?<!\d)0?(?:{hours})(?!\d)|\b(?:{BELOW_100}|noon|mid[dn]|quarter)")
    whole = "[,_ ]?".join(str(int(abs(key)))) if abs(key) >= 1 else r"0|\.\d+"
    units = [fold(unit)] if unit else CURRENCIES if is_money else []
    converted = "|".join(
        map(re.escape, ["k", *SCALES, *(word for each in units for word in other_spellings(each, abs(key)))])
    )
    return re.compile(rf"(?<![1-9])(?:{whole})(?!\d)|\b{BELOW_100}|(?:\d[ -]?|\ban? )(?:{converted})(?![a-z])")


def _is_at(passage: Passage, place: int, kind: Kind, keys: Collection[Hashable]) -> bool:
    start = max(0, place - _WINDOW)
    window = Passage(passage.cased[start : place + _WINDOW], passage.lower[start : place + _WINDOW])
    return any(found.start <= place - start < found.end and fitting([found.value], keys) for found in kind.find(window))
