"""What the commands that run an agent share. Their options are declared in `api/arguments.py`."""

import dataclasses
import inspect
import itertools
import sqlite3
import types
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_args

from typer import Option

from worldreplay.api.arguments import MemoryArguments, RunArguments, flag_of
from worldreplay.cli.terminal import fail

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


@contextmanager
def saving(given: RunArguments | MemoryArguments, name: Callable[[], str]) -> Iterator[Path]:
    """The folder for the runs: `--out`, or one under runs/. It says how to go on if they are cut short."""
    from worldreplay.environments.errors import Halted

    if given.resume and given.out is None:
        fail("--resume needs --out, the folder of the run to go on with.", 2)
    out = Path(given.out or unused_folder(name()))
    try:
        yield out
    except (Halted, KeyboardInterrupt, OSError, sqlite3.OperationalError) as error:
        if not out.exists():  # There is nothing to resume.
            raise
        cause = str(error).rstrip(".") or "interrupted"
        fail(f"{cause}. To go on, run the same command with --out {out} --resume.", 1)


def unused_folder(name: str) -> Path:
    from worldreplay.environments.log.folder import slug

    folders = (Path("runs") / f"{slug(name)}-{number}" for number in itertools.count(1))
    return next(folder for folder in folders if not folder.exists())


def name_for(scenario: str) -> str:
    from worldreplay.api.named_suites import is_named_suite
    from worldreplay.timelines.arms import without_arm
    from worldreplay.timelines.loading import load_suite

    if is_named_suite(scenario):
        return scenario
    names = {without_arm(file.scenario.name, file.arm) for file in load_suite(scenario)}
    return names.pop() if len(names) == 1 else Path(scenario).resolve().name
