"""Values as authors give them: checking them, equating them and writing them out."""

import json
import re
from collections.abc import Hashable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from pydantic import JsonValue

from worldreplay.scorer.answers.prose import prose_key
from worldreplay.timelines.errors import suggest
from worldreplay.timelines.spellings import Kind, NotAValue, People, is_none, parse
from worldreplay.timelines.spellings.dates import Day
from worldreplay.timelines.spellings.passage import Unknown, fold
from worldreplay.timelines.spellings.phrases import Phrase, phrase_key
from worldreplay.timelines.spellings.quantities import currency_in
from worldreplay.timelines.spellings.structure import as_text, field_key, field_type, item_type
from worldreplay.timelines.values import ValueType

_EXAMPLES = {
    "number": "45 or 0.5",
    "money": '"12.50"',
    "date": "2025-03-04",
    "time": '"09:30", in quotes',
    "boolean": "true or false",
}


def completed(type: ValueType, examples: Sequence[JsonValue]) -> ValueType:
    """The type, with what its author left for the values to show: a currency, or an object's fields."""
    if type.type == "money" and not type.unit and examples:
        return ValueType(type="money", unit=currency_in(as_text(examples[0])))
    if type.type in ("list", "set"):
        members = [member for example in examples if isinstance(example, list) for member in example]
        return type.model_copy(update={"items": completed(item_type(type), members)})
    if type.type == "object" and (example := next((e for e in examples if isinstance(e, dict)), None)):
        fields = {name: completed(field_type(type, name, part), [part]) for name, part in example.items()}
        return type.model_copy(update={"fields": fields})
    return type


def value_key(type: ValueType, value: JsonValue, people: People) -> Hashable:
    """Equal for two values exactly when they are the same value of this type."""
    if value is None:
        return None
    if type.type in ("prose", "rubric"):
        return prose_key(as_text(value))
    try:
        return parse(type, value, people)
    except NotAValue:
        return Unknown(as_text(value))


def same_value(type: ValueType, a: JsonValue, b: JsonValue, people: People) -> bool:
    """Whether two values are one, as `omar` and `Omar Haddad` are."""
    type = completed(type, [a])
    return value_key(type, a, people) == value_key(type, b, people)


def check_value(type: ValueType, value: JsonValue, people: People) -> None:
    """Raises ValueError, with the mend, unless the value fits the type. Null and `none` fit all."""
    if type.type == "choice":
        _check_options(tuple(type.options), tuple((name, tuple(others)) for name, others in type.aliases.items()))
    if value is None or is_none(value) or type.type == "rubric":
        return
    if type.type in ("list", "set"):
        _check_members(type, value, people)
    elif type.type == "object":
        _check_fields(type, value, people)
    else:
        _check_single(type, value, people)


def render(type: ValueType, value: JsonValue) -> str:
    """The value as an answer that `compare` finds right."""
    if type.type == "boolean" and isinstance(value, bool):
        return "yes" if value else "no"
    if type.type in ("number", "money") and type.unit and re.fullmatch(r"-?[\d.]+", as_text(value)):
        with_unit = f"{as_text(value)} {type.unit}"
        if same_value(type, with_unit, value, People()):
            return with_unit
    return "" if value is None else as_text(value)


@lru_cache(maxsize=256)
def _check_options(options: tuple[str, ...], aliases: tuple[tuple[str, tuple[str, ...]], ...]) -> None:
    owners: dict[Phrase, tuple[str, str]] = {}
    for name, spelling in [*zip(options, options, strict=True), *((n, s) for n, others in aliases for s in others)]:
        if name not in options:
            raise ValueError(f"`aliases`: {name!r} is not among the options.{suggest(name, options)}")
        owner, earlier = owners.setdefault(phrase_key(spelling), (name, spelling))
        if owner != name:
            raise ValueError(f"the options {earlier}, {spelling} read the same; reword or drop one")


def _check_single(type: ValueType, value: JsonValue, people: People) -> None:
    try:
        key = Kind(type, people).key(value)
    except NotAValue:
        raise ValueError(f"{value!r} {_fault(type, value, people)}") from None
    if isinstance(key, Day) and key.year is None:
        raise ValueError(f"{value!r} has no year; write it like 2025-03-04")


def _fault(type: ValueType, value: JsonValue, people: People) -> str:
    if type.type == "person":
        near = get_close_matches(fold(as_text(value)), [contact.handle for contact in people.contacts], 3, 0.5)
        hint = f" (such as {', '.join(near)})" if near else ""
        return f"is not one known person; use a handle{hint}, or add them with people.add"
    if type.type == "choice":
        shown = type.options if len(type.options) <= 20 else get_close_matches(as_text(value), type.options, 5, 0)
        return f"is not among the options; use one of {', '.join(shown)}, or add it"
    if type.one_word:
        return "is not one word; drop `one_word`"
    if type.type not in _EXAMPLES:
        return "is not a piece of text; write some, or use the type list, set or object"
    noun, unit = "sum of money" if type.type == "money" else type.type, f" in {type.unit}" if type.unit else ""
    return f"is not a {noun}{unit}; write it like {_EXAMPLES[type.type]}"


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
