"""Lets several commands share a group of options, which they receive as one dataclass."""

import dataclasses
import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

_NAMED = inspect.Parameter.KEYWORD_ONLY


def spread(command: Callable[..., None]) -> Callable[..., None]:
    """To typer, each parameter whose type is a dataclass looks like the fields of that dataclass."""
    own = inspect.signature(command).parameters.values()
    groups: dict[str, Any] = {each.name: each.annotation for each in own if dataclasses.is_dataclass(each.annotation)}
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gather(**given: Any) -> None:
        gathered = {name: group(**{key: given.pop(key) for key in fields[name]}) for name, group in groups.items()}
        command(**given, **gathered)

    flat = [each for parameter in own for each in fields.get(parameter.name, {"": parameter}).values()]
    gather.__signature__ = inspect.Signature([each.replace(kind=_NAMED) for each in flat])  # type: ignore[attr-defined]
    gather.__annotations__ = {each.name: each.annotation for each in flat}
    return gather
