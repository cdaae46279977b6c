"""What an author typed without quotes is kept as typed, until its field's type says that it is no text.

YAML and JSON read `1.10` as 1.1, and YAML reads `000008` as 8, whether it is an amount, a version or an order's number.
"""

from functools import reduce
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml import YAML

from worldreplay.timelines.errors import Location

M = TypeVar("M", bound=BaseModel)

_COUNTED = ("number", "money", "boolean", "rubric")


class Unquoted(str):
    """A number or a truth value that would not be written again as it was typed. pydantic converts it where it must."""

    def resolved(self) -> Any:
        return YAML(typ="safe").load(str(self))


def spelling(value: float) -> str:
    return str(value).lower()


def unless_respelt(value: float, typed: str) -> float | Unquoted:
    return value if spelling(value) == typed else Unquoted(typed)


def with_typed_values(part: Any) -> Any:
    """A part of a scenario, in which the values of each fact and answer are read as its `type` says."""
    if isinstance(part, list):
        return [with_typed_values(each) for each in part]
    if not isinstance(part, dict):
        return part
    typed = {key: each if key in ("args", "tags") else with_typed_values(each) for key, each in part.items()}
    for key, each in part.items():
        if key == "value" and "type" in part:
            typed[key] = _as_type(each, part)
        elif key == "stale" and "type" in part and isinstance(each, list):
            typed[key] = [_as_type(value, part) for value in each]
        elif key in ("history", "planted") and isinstance(each, list):
            typed[key] = [_claimed(claim, part) for claim in each]
    return typed


def validated(model: type[M], data: Any, context: Any = None) -> M:
    """pydantic takes a number for text. With this it takes `true` and `false` too."""
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        faults = (fault for fault in error.errors() if fault["type"] == "string_type")
        if not (places := [fault["loc"] for fault in faults if isinstance(fault["input"], bool)]):
            raise
    return model.model_validate(reduce(_spelt_at, places, data), context=context)


def _spelt_at(data: Any, location: Location) -> Any:
    if not location:
        return spelling(data) if isinstance(data, bool) else data
    step, rest = location[0], location[1:]
    if isinstance(data, dict) and step in data:
        return data | {step: _spelt_at(data[step], rest)}
    if isinstance(data, list):
        return [_spelt_at(each, rest) if place == step else each for place, each in enumerate(data)]
    return data


def _claimed(claim: Any, fact: dict[str, Any]) -> Any:
    return claim | {"value": _as_type(claim["value"], fact)} if isinstance(claim, dict) and "value" in claim else claim


def _as_type(value: Any, declared: Any) -> Any:
    """`declared` is a type as the file gives it. A field of an object may have none, and is then what YAML reads."""
    kind = declared if isinstance(declared, dict) else {"type": declared}
    name = kind.get("type", "text")
    if isinstance(value, list):
        return [_as_type(each, kind.get("items", "text" if name in ("list", "set") else name)) for each in value]
    if isinstance(value, dict):
        fields = kind["fields"] if isinstance(kind.get("fields"), dict) else {}
        return {key: _as_type(each, fields.get(key)) for key, each in value.items()}
    if name in ("list", "set"):
        return _as_type(value, kind.get("items", "text"))
    if name is None or name in _COUNTED:
        return value.resolved() if isinstance(value, Unquoted) else value
    return spelling(value) if isinstance(value, int | float) else value
