"""Finding what an answer gives for each field of a template, however it is wrapped."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from pydantic import JsonValue, TypeAdapter

from worldreplay.timelines.spellings.structure import REPEATED, field_key, json_in, written_fields
from worldreplay.timelines.values import WHOLE

_JSON: TypeAdapter[JsonValue] = TypeAdapter(JsonValue)

_Path = tuple[str, ...]


class Rivals(Exception):
    """The answer fills in the template, or one field of it, more than once."""


def filled_in(text: str, fields: list[str]) -> dict[str, JsonValue]:
    """What is given for each of `fields`, or None. The text around the JSON, and other fields, are passed over."""
    data = _data(text)
    if fields == [WHOLE] or (len(fields) == 1 and not isinstance(data, dict)):
        return {fields[0]: _innermost(text if data is None else data)}
    paths = {field: _path(field) for field in fields}
    if not isinstance(data, dict):
        data = written_fields(text, [*fields, *(path[-1] for path in paths.values())])
        data = {next((f for f in fields if field_key(f) == name), name): value for name, value in data.items()}
    nodes = list(_nodes(data))
    return {field: _given(path, nodes, [p for p in paths.values() if p != path]) for field, path in paths.items()}


def _data(text: str) -> JsonValue:
    """The JSON of an answer. Brackets in a sentence are not it."""
    found = json_in(text)
    if found is None:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return _JSON.validate_python(ast.literal_eval(text)) if text.startswith(("{", '"')) else None
        return None
    if not isinstance(found.value, dict) and (found.before or found.after):
        return None
    again = json_in(found.after)
    if again and isinstance(again.value, dict) and again.value != found.value:
        raise Rivals
    if isinstance(found.value, list) and found.value and all(isinstance(item, dict) for item in found.value):
        if len(found.value) > 1:
            raise Rivals
        return found.value[0]
    return found.value


def _innermost(data: JsonValue) -> JsonValue:
    if isinstance(data, dict) and REPEATED in data:
        raise Rivals
    return _innermost(next(iter(data.values()))) if isinstance(data, dict) and len(data) == 1 else data


def _path(name: str) -> _Path:
    return tuple(map(field_key, name.split(".")))


def _nodes(data: JsonValue, path: _Path = ()) -> Iterator[tuple[_Path, JsonValue]]:
    for name, value in data.items() if isinstance(data, dict) else ():
        if name == REPEATED:
            raise Rivals
        yield (*path, *_path(name)), value
        yield from _nodes(value, (*path, *_path(name)))


def _given(path: _Path, nodes: list[tuple[_Path, JsonValue]], others: list[_Path]) -> JsonValue:
    """The node whose path ends most like `path`, and more like it than like any other field's."""
    likeness = [
        (shared, value)
        for place, value in nodes
        if (shared := _likeness(place, path))[0] and all(shared > _likeness(place, other) for other in others)
    ]
    most = max((shared for shared, _ in likeness), default=None)
    best = [value for shared, value in likeness if shared == most]
    if any(value != best[0] for value in best):
        raise Rivals
    return best[0] if best else None


def _likeness(place: _Path, path: _Path) -> tuple[int, bool]:
    """How many steps the two end with, and whether those are all of `path`."""
    steps = range(1, min(len(place), len(path)) + 1)
    shared = sum(place[-count:] == path[-count:] for count in steps)
    return shared, shared == len(path)
