"""Parameters that several commands take, and the flags that `api/arguments.py` declares."""

import dataclasses
import inspect
import types
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from typer import Argument, Option

from worldreplay.api.arguments import flag_of
from worldreplay.cli.terminal import fail

Scenario = Annotated[str, Argument(metavar="SCENARIO", help="A shipped name, a scenario folder or its YAML file.")]
Suite = Annotated[
    str,
    Argument(metavar="SCENARIO", help="A shipped name, a scenario folder, its YAML file, or a folder of scenarios."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Apps = Annotated[str | None, Option(metavar="A,B", help="Offer only these of the scenario's apps.")]
Seed = Annotated[
    str | None, Option(metavar="N", help="Which world, or `private` for one that nobody can guess. Default: 1.")
]
Size = Annotated[Literal["small", "full"], Option(help="small is cheap to try with a paid model.")]
Host = Annotated[str, Option(metavar="ADDRESS", help="Listen here. 0.0.0.0 lets other machines in.")]
PublicUrl = Annotated[str | None, Option(metavar="URL", help="The address at which agents reach this machine.")]
CheckFiles = Annotated[
    list[Path] | None, Option("--check", metavar="FILE.py", help="Defines Python checks that the scenario names.")
]
Run = Annotated[Path, Argument(metavar="RUN", help="A folder that --out named.")]
Estimating = Annotated[bool, Option("--estimate", help="Print what it would take, and call no model.")]

_NAMED = inspect.Parameter.KEYWORD_ONLY


def spread(command: Callable[..., None]) -> Callable[..., None]:
    """To typer, the command's parameter `given`, a dataclass, looks like the fields of that dataclass."""
    own = inspect.signature(command).parameters
    group = own["given"].annotation
    flags = [_flag(field) for field in dataclasses.fields(group)]

    @wraps(command)
    def gather(**values: Any) -> None:
        given = group(**{field.name: _value(field, values.pop(field.name)) for field in dataclasses.fields(group)})
        command(**values, given=given)

    flat = [each for name in own for each in (flags if name == "given" else [own[name].replace(kind=_NAMED)])]
    vars(gather)["__signature__"] = inspect.Signature(flat)
    gather.__annotations__ = {each.name: each.annotation for each in flat}
    return gather


def _flag(field: "dataclasses.Field[Any]") -> inspect.Parameter:
    taken = get_args(field.type)[0] if isinstance(field.type, types.UnionType) else field.type
    if _is_single(field):
        help = field.metadata["help"] + (f" Default: {field.default}." if field.default else "")
        counting = Annotated[list[str] | None, Option(flag_of(field), metavar=field.metadata["metavar"], help=help)]
        return inspect.Parameter(field.name, _NAMED, default=None, annotation=counting)
    option = Option(flag_of(field), metavar=field.metadata["metavar"], help=field.metadata["help"])
    return inspect.Parameter(field.name, _NAMED, default=field.default, annotation=Annotated[taken, option])


def _is_single(field: "dataclasses.Field[Any]") -> bool:
    """Whether `bench` would take several, though this command takes one. typer would quietly keep the last."""
    return field.name in ("memory", "model", "agent_cmd") and field.type in (str, str | None)


def _value(field: "dataclasses.Field[Any]", given: Any) -> Any:
    if not _is_single(field):
        return given
    if len(given or ()) > 1:
        fail(f"{flag_of(field)} was given {len(given)} times. To rank several, use `worldreplay bench`.", 2)
    return given[0] if given else field.default
