"""The JSON in an answer, and the types of the parts of a list or an object."""

import ast
import json
import re
from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from pydantic import JsonValue, TypeAdapter

from worldreplay.timelines.values import TypeName, ValueType

REPEATED = "\0repeated"
"""A key that marks a JSON object which gave one field twice."""

_FENCE = re.compile(r"```(?:[a-z]{0,10}\n)?")
_TAG = re.compile(r"^\s{0,9}[*#]{0,3} ?(?:[\[<](?:final[ _])?answer[\]>]:?|(?:final )?answer[*]{0,2}:)[*]{0,2}", re.I)
_END_TAG = re.compile(r"[\[<]/(?:final[ _])?answer[\]>]$", re.IGNORECASE)
_LABEL = re.compile(
    r"(?:^|(?<=[,;{])|(?<=\. ))[ \t>*`\"'•-]{0,8}([^\W\d][\w -]{0,40}?)[*`\"']{0,3} ?[:=](?!//)\*{0,2}", re.M
)
_JSON: TypeAdapter[JsonValue] = TypeAdapter(JsonValue)
_DEEPEST = 20
_INFERRED: dict[type, TypeName] = {
    bool: "boolean",
    int: "number",
    float: "number",
    list: "list",
    dict: "object",
}
_LINK = re.compile(r"\[([^\]]+)\]\(\S+\)\.?|<(?:mailto:)?([^\s<>|@#][^\s<>|]*)(?:\|[^<>]*)?>\.?|mailto:(\S+)")


def as_text(value: JsonValue) -> str:
    """A JSON value as a person would type it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f")
    return json.dumps(value, ensure_ascii=False)


def unwrapped(answer: str) -> str:
    """Without a code fence, a tag such as `[FINAL ANSWER]`, or the marks of a link around an address."""
    text = _FENCE.sub("", answer)
    text = (text[tag.end() :] if (tag := _TAG.match(text)) else text).strip()
    if tag := _END_TAG.search(text, max(0, len(text) - len("[/final answer]"))):
        text = text[: tag.start()].strip()
    return link[link.lastindex or 0] if (link := _LINK.fullmatch(text)) else text


class Embedded(NamedTuple):
    before: str
    value: JsonValue
    after: str


def json_in(text: str) -> Embedded | None:
    """The first JSON array or object in the text, and the words around it."""
    start = min((place for place in (text.find("["), text.find("{")) if place >= 0), default=-1)
    if start < 0:
        return None
    try:
        value, end = json.JSONDecoder(object_pairs_hook=_marking_repeats, parse_float=str).raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    return None if _is_too_deep(value, _DEEPEST) else Embedded(text[:start], value, text[end:])


def as_data(given: JsonValue) -> JsonValue:
    """The array or object that a text is the whole of, in JSON or as Python prints it. Otherwise, what was given."""
    if not isinstance(given, str) or not (text := unwrapped(given)).startswith(("[", "{")):
        return given
    if found := json_in(text):
        return given if found.before or found.after.strip(". ") else found.value
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return _JSON.validate_python(ast.literal_eval(text)) if "'" in text and "\\" not in text else given
    return given


def written_fields(text: str, names: Collection[str]) -> dict[str, JsonValue]:
    """The `field: value` pairs of these names, on lines or between commas."""
    wanted = set(map(field_key, names))
    labels = [label for label in _LABEL.finditer(text) if field_key(label[1]) in wanted]
    fields: dict[str, JsonValue] = {}
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        value = text[label.end() : following.start() if following else None].strip(" \n,;}")
        fields |= {REPEATED: True} if field_key(label[1]) in fields else {field_key(label[1]): value}
    return fields


def item_type(type: ValueType) -> ValueType:
    return _nested(type.items or ValueType())


def field_type(type: ValueType, name: str, example: JsonValue) -> ValueType:
    """A field that the type does not declare is compared as whatever its value looks like."""
    return _nested(type.fields.get(name) or ValueType(type=_INFERRED.get(example.__class__, "text")))


def field_key(name: str) -> str:
    return "".join(re.findall(r"[^\W_]", name.casefold())) or name


def _nested(type: ValueType) -> ValueType:
    """A judge sees only whole answers, so prose inside a list or an object is compared as text."""
    return ValueType() if type.type in ("prose", "rubric") else type


def _marking_repeats(pairs: list[tuple[str, JsonValue]]) -> dict[str, JsonValue]:
    fields = dict(pairs)
    return fields if len(fields) == len(pairs) else fields | {REPEATED: True}


def _is_too_deep(value: JsonValue, allowed: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return allowed == 0 or any(_is_too_deep(part, allowed - 1) for part in parts)
