"""A tool's arguments as real clients send them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, TypeVar

from pydantic import Field
from pydantic_core import from_json

from worldreplay.environments.limits import check_bounds
from worldreplay.environments.schemas import flat_schema
from worldreplay.environments.signatures import Arguments, Signature

T = TypeVar("T")

Clearable = Annotated[T | None, Field(json_schema_extra={"nullable": True})]
"""An optional parameter for which null is not the same as leaving it out. Its schema admits null."""
Erasable = Annotated[str, Field(json_schema_extra={"minLength": 0})]
"""A text for which "" is a value, even where it is optional."""

_STRUCTURES = {"array": list, "object": dict}


class ToolSignature(Signature):
    """Some models fill in every parameter, and some clients send a list or an object as its JSON text."""

    def __init__(self, function: Callable[..., Any], base: type[Arguments], *, all_erasable: bool) -> None:
        super().__init__(function, base)
        self._all_erasable = all_erasable

    def parse(self, given: Mapping[str, Any]) -> Arguments:
        if "" in given.values():
            given = {name: value for name, value in given.items() if value != "" or name not in self._never_blank}
        if structured := given.keys() & self._structured:
            given = {**given, **{name: _decoded(given[name], self._structured[name], name) for name in structured}}
        return super().parse(given)

    @cached_property
    def _schema(self) -> dict[str, Any]:
        return flat_schema(self)

    @cached_property
    def _structured(self) -> dict[str, dict[str, Any]]:
        return {name: schema for name, schema in self._schema["properties"].items() if _type(schema) in _STRUCTURES}

    @cached_property
    def _never_blank(self) -> set[str]:
        def is_erasable(schema: dict[str, Any]) -> bool:
            free_text = _type(schema) == "string" and "enum" not in schema
            return free_text and schema.get("minLength", 0 if self._all_erasable else 1) == 0

        blankless = {name for name, schema in self._schema["properties"].items() if not is_erasable(schema)}
        return blankless.difference(self._schema.get("required", ()))


def _type(schema: dict[str, Any]) -> str:
    named: str | list[str] = schema.get("type", "")
    return named if isinstance(named, str) else named[0]


def _decoded(value: Any, schema: dict[str, Any], name: str) -> Any:
    """Text that is not the JSON of what the schema asks for stays, to be refused in the usual words."""
    if isinstance(value, str) and (structure := _STRUCTURES.get(_type(schema))):
        with suppress(ValueError):
            if isinstance(parsed := from_json(value.encode(), allow_inf_nan=False), structure):
                check_bounds(parsed, name, 1)
                value = parsed
    if isinstance(value, list) and _type(items := schema.get("items", {})) in _STRUCTURES:
        return [_decoded(each, items, name) for each in value]
    return value
