"""Checking arguments against a function's signature, for tools and ops alike."""

import inspect
import re
import textwrap
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic.alias_generators import to_camel

from worldreplay.environments.errors import BadArguments
from worldreplay.timelines.errors import explain
from worldreplay.timelines.scalars import validated

_ARGUMENT_DOC = re.compile(r"^(\w+): (.*(?:\n +.*)*)", re.MULTILINE)


class Arguments(BaseModel):
    """A function's arguments as one object. Take one where there are many, or where null differs from omitted."""

    model_config = ConfigDict(
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )


class CamelArguments(Arguments):
    """Arguments whose names are in camelCase for the caller."""

    model_config = ConfigDict(alias_generator=to_camel)


class Signature:
    """A function whose first parameter is the engine's, and whose others are the caller's."""

    def __init__(self, function: Callable[..., Any], base: type[Arguments] = Arguments) -> None:
        self.function = function
        self._base = base
        summary, _, arguments = inspect.cleandoc(function.__doc__ or "").partition("\nArgs:\n")
        self.description = " ".join(summary.split())
        self.argument_docs = {
            name: " ".join(text.split()) for name, text in _ARGUMENT_DOC.findall(textwrap.dedent(arguments))
        }

    @cached_property
    def model(self) -> type[Arguments]:
        unwritten = {"use_attribute_docstrings": False}  # Looking for its source would search every loaded module.
        name = self.function.__name__
        return self._taken_whole or create_model(name, __base__=self._base, __cls_kwargs__=unwritten, **self._fields)

    def parse(self, given: Mapping[str, Any]) -> Arguments:
        """Null for a parameter that has a default, and cannot be null, means the default: strict clients send it."""
        if None in given.values():
            given = {name: value for name, value in given.items() if value is not None or name not in self._unnulled}
        try:
            return validated(self.model, given)
        except ValidationError as error:
            names = [field.alias or name for name, field in self.model.model_fields.items()]
            raise BadArguments(explain(error, names, "parameter")[1]) from None

    def call(self, first: object, arguments: Arguments) -> Any:
        if self._taken_whole:
            return self.function(first, arguments)
        return self.function(first, **arguments.__dict__)

    @cached_property
    def _fields(self) -> dict[str, Any]:
        hints = get_type_hints(self.function, include_extras=True)
        _, *parameters = inspect.signature(self.function).parameters.values()
        return {p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in parameters}

    @cached_property
    def _taken_whole(self) -> type[Arguments] | None:
        match list(self._fields.values()):
            case [(type() as hint, _)] if issubclass(hint, Arguments):
                return hint
        return None

    @cached_property
    def _unnulled(self) -> frozenset[str]:
        fields = self.model.model_fields.items()
        return frozenset(f.alias or name for name, f in fields if not f.is_required() and f.default is not None)
