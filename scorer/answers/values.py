"""Values as authors give them: checking them, equating them and writing them out."""

import json
import re
from collections import Counter
from collections.abc import Hashable

from pydantic import JsonValue

from worldreplay.scorer.answers.kinds import Kind, as_text
from worldreplay.scorer.answers.people import People
from worldreplay.scorer.answers.phrases import phrase_key
from worldreplay.scorer.answers.prose import prose_key
from worldreplay.scorer.answers.structure import field_key, field_type, item_type
from worldreplay.timelines.values import ValueType


def value_key(type: ValueType, value: JsonValue, people: People) -> Hashable:
    """Equal for two values exactly when they are the same value of this type."""
    if value is None:
        return None
    if type.type in ("list", "set") and isinstance(value, list):
        keys = [value_key(item_type(type), item, people) for item in value]
        return tuple(keys) if type.type == "list" else frozenset(keys)
    if type.type == "object" and isinstance(value, dict):
        return frozenset(
            (field_key(name), value_key(field_type(type, name, part), part, people))
            for name, part in value.items()
            if part is not None
        )
    return prose_key(as_text(value)) if type.type in ("prose", "rubric") else Kind(type, people).key(value)


def same_value(type: ValueType, a: JsonValue, b: JsonValue, people: People) -> bool:
    """Whether two values are one, as `omar` and `Omar Haddad` are."""
    type = Kind.of(type, a, people).type
    return value_key(type, a, people) == value_key(type, b, people)


def check_value(type: ValueType, value: JsonValue, people: People) -> None:
    """Raises ValueError, with the mend, unless the value fits the type. None, for no value, fits all."""
    if value is None:
        return
    if type.type in ("list", "set"):
        _check_members(type, value, people)
    elif type.type == "object":
        _check_fields(type, value, people)
    elif type.type != "rubric" and (fault := _clashing_options(type) or Kind(type, people).fault(value)):
        raise ValueError(fault)


def render(type: ValueType, value: JsonValue) -> str:
    """The value as an answer that `compare` finds right."""
    if type.type == "boolean" and isinstance(value, bool):
        return "yes" if value else "no"
    if type.type in ("number", "money") and type.unit and re.fullmatch(r"-?[\d.]+", as_text(value)):
        with_unit = f"{as_text(value)} {type.unit}"
        if same_value(type, with_unit, value, People()):
            return with_unit
    return "" if value is None else as_text(value)


def _clashing_options(type: ValueType) -> str | None:
    counts = Counter(map(phrase_key, type.options))
    alike = [option for option in type.options if counts[phrase_key(option)] > 1]
    return f"the options {', '.join(alike)} read the same; reword or drop one" if alike else None


def _check_members(type: ValueType, value: JsonValue, people: People) -> None:
    if not isinstance(value, list):
        raise ValueError(f"{value!r} is not a {type.type}; write it like [a, b]")
    for item in value:
        if item is None:
            raise ValueError(f"{json.dumps(value)} has an empty member; remove it")
        check_value(item_type(type), item, people)


def _check_fields(type: ValueType, value: JsonValue, people: People) -> None:
    if not isinstance(value, dict) or not value:
        raise ValueError(f"{value!r} is not an object with fields; write it like {{name: value}}")
    if type.fields and set(value) != set(type.fields):
        raise ValueError(f"the fields are {', '.join(value)}; give exactly {', '.join(type.fields)}")
    if len(set(map(field_key, value))) < len(value):
        raise ValueError(f"two of the fields {', '.join(value)} read the same; rename one")
    for name, part in value.items():
        try:
            check_value(field_type(type, name, part), part, people)
        except ValueError as fault:
            raise ValueError(f"in `{name}`, {fault}") from None
