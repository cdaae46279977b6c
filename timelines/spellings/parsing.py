"""Reading an answer as one value of its type. The check at submission and the scorer both read it here."""

import re
from collections.abc import Hashable
from contextlib import suppress

from pydantic import JsonValue

from worldreplay.timelines.spellings.kinds import NOTHING, Kind, NotAValue, is_none
from worldreplay.timelines.spellings.people import People
from worldreplay.timelines.spellings.structure import (
    REPEATED,
    as_data,
    field_key,
    field_type,
    item_type,
    json_in,
    unwrapped,
    written_fields,
)
from worldreplay.timelines.values import ValueType

_BULLET = re.compile(r"^[ \t]*(?:[-*•]|\d{1,3}[.)])[ \t]+", re.MULTILINE)
_SEPARATOR = re.compile(r"(,? (?:and|&) |[,;\n]+|->|→)")
_JOINED_BY_A_WORD = re.compile(r"\b(?:and|or)\b|[\[{]")
_MOST_PARTS = 4
"""The most parts that separators cut one member into, as they cut `Tuesday, March 4, 2025` into three."""
_MOST_WRITTEN = 20_000


def parse(type: ValueType, given: JsonValue, people: People) -> Hashable:
    """A key that is equal for two spellings of one value. Raises `NotAValue` for anything but one value."""
    if type.type in ("list", "set"):
        keys = members(type, given, people)
        return NOTHING if not keys else tuple(keys) if type.type == "list" else frozenset(keys)
    if type.type == "object":
        return NOTHING if is_none(given) else _object(type, fields(type, given), people)
    if type.type == "rubric":
        return _rubric(type, given)
    kind = Kind(type, people)
    if kind.is_open:
        return kind.key(inner if isinstance(inner := _unboxed(as_data(given)), str) else given)
    with suppress(NotAValue):
        return kind.key(given)
    inner = _unboxed(as_data(given))
    return kind.key(inner[0] if isinstance(inner, list) and len(inner) == 1 else inner)


def members(type: ValueType, given: JsonValue, people: People) -> list[Hashable]:
    """The key of each member of a list or a set, in the order given."""
    item, data = item_type(type), _unboxed(as_data(given))
    if isinstance(data, dict) or data is None:
        raise NotAValue
    if isinstance(data, str) and not is_none(unwrapped(data)):
        keys = _written_members(item, unwrapped(data), people)
    else:
        keys = [parse(item, member, people) for member in (data if isinstance(data, list) else [data])]
    return [] if keys == [NOTHING] else keys


def fields(type: ValueType, given: JsonValue) -> dict[str, JsonValue]:
    """What is given for each field of an object, under its `field_key`."""
    data = as_data(given)
    if isinstance(data, str):
        data = None if "{" in data else written_fields(unwrapped(data), type.fields)
    if isinstance(inner := _unboxed(data), dict) and not {"answer", "value"} & set(type.fields):
        data = inner
    if not isinstance(data, dict) or not data or REPEATED in data:
        raise NotAValue
    if len(named := {field_key(name): part for name, part in data.items()}) < len(data):
        raise NotAValue
    return named


def _object(type: ValueType, given: dict[str, JsonValue], people: People) -> Hashable:
    names = {field_key(name): name for name in type.fields}
    if names and names.keys() != given.keys():
        raise NotAValue
    parts = ((key, names.get(key, key), part) for key, part in given.items() if part is not None)
    return frozenset((key, parse(field_type(type, name, part), part, people)) for key, name, part in parts)


def _rubric(type: ValueType, given: JsonValue) -> Hashable:
    """A template may be filled in any shape, but with no words around it."""
    text = unwrapped(given) if isinstance(given, str) else str(given)
    found = None if type.is_message else json_in(text)
    if not text or (found and isinstance(found.value, dict) and (found.before or found.after)):
        raise NotAValue
    return text


def _unboxed(data: JsonValue) -> JsonValue:
    """Structured output must be an object, so it gives `{"answer": VALUE}`."""
    is_box = isinstance(data, dict) and list(data) in (["answer"], ["value"])
    return next(iter(data.values())) if is_box and isinstance(data, dict) else data


def _written_members(item: ValueType, text: str, people: People) -> list[Hashable]:
    """Members between commas, on lines or after bullets. Each is the longest run of parts that is a value."""
    text = _BULLET.sub("", text)
    if not text or len(text) > _MOST_WRITTEN:
        raise NotAValue
    if item.type == "text":
        if "\n" not in text and _JOINED_BY_A_WORD.search(text):  # It may as well be part of a member.
            raise NotAValue
        return [parse(item, part, people) for part in re.split("\n+" if "\n" in text else "[,;]|->|→", text)]
    parts, keys = _SEPARATOR.split(text), []
    while parts:
        key, length = _first_member(item, parts, people)
        keys.append(key)
        parts = parts[length + 1 :]
    return keys


def _first_member(item: ValueType, parts: list[str], people: People) -> tuple[Hashable, int]:
    """`parts` has a separator at every other place."""
    for length in range(min(len(parts), 2 * _MOST_PARTS - 1), 0, -2):
        with suppress(NotAValue):
            return parse(item, "".join(parts[:length]), people), length
    raise NotAValue
