"""Finding a dataset's files, and checking their shape."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError

from worldreplay.timelines.documents import json_errors, read_json
from worldreplay.timelines.errors import InputError, explain
from worldreplay.timelines.text import read_lines

T = TypeVar("T")

_PART = 1 << 20
_GAP = re.compile(r"[\s,]*")


def _storable(given: object) -> object:
    """Half of a surrogate pair cannot be stored. A file that has been through a data frame has 2.0 for 2."""
    if isinstance(given, float) and given.is_integer():
        return int(given)
    return given.encode("utf-16", "surrogatepass").decode("utf-16", "replace") if isinstance(given, str) else given


Text = Annotated[str, BeforeValidator(_storable)]


def as_id(given: object) -> str:
    return str(_storable(given)).strip()


class Shape(BaseModel):
    """A part of a dataset's file. What it does not name is never read, and so cannot reach an agent."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


def shaped(shape: type[T], data: Any, path: Path, what: str) -> T:
    try:
        return TypeAdapter(shape).validate_python(data)
    except ValidationError as error:
        location, cause = explain(error)
        within = ".".join(map(str, location[:-1])) if cause.startswith("missing") else ""
        raise InputError(f"this is not {what}: {within + ': ' if within else ''}{cause}", path) from None


def files_named(path: Path, pattern: str, what: str) -> list[Path]:
    """The file itself, or those under the folder, in the order of their numbers."""
    if not path.exists():
        raise InputError(f"there is no such file or folder. Name {what}.", path)
    if path.is_file():
        return [path]
    found = (file.relative_to(path) for file in path.rglob(pattern))
    shown = [file for file in found if not any(part.startswith((".", "__MACOSX")) for part in file.parts)]
    if not shown:
        raise InputError(f"there is no {pattern} here or below. Name {what}.", path)
    return [path / file for file in sorted(shown, key=lambda file: re.sub("[0-9]+", _padded, str(file)))]


def members(path: Path) -> Iterator[Any]:
    """Those of a JSON list, one at a time, since a file may hold gigabytes. Any other value is the one member."""
    parts, text, start, line = read_lines(path, _PART), "", 0, 0
    while not text and (part := next(parts, "")):
        text, line = part.lstrip(), line + part.isspace()
    if not text.startswith("["):
        yield read_json(path)
        return
    start, wanted = 1, _PART
    with json_errors(path):
        while not text.startswith("]", start := _past_gap(text, start)):
            try:
                member, start = json.JSONDecoder().raw_decode(text, start)
            except json.JSONDecodeError as error:
                if not (more := _at_least(wanted, parts)):
                    error.lineno += line
                    raise
                line += text.count("\n", 0, start)
                text, start = text[start:] + more, 0
                wanted = max(_PART, len(text))  # Doubling keeps the work linear in a long member.
            else:
                yield member
    if (text[start + 1 :] + "".join(islice(parts, 100))).strip():
        raise InputError("not valid JSON: there is more after the end of the list.", path)


def _at_least(characters: int, parts: Iterator[str]) -> str:
    taken = []
    while characters > 0 and (part := next(parts, "")):
        taken.append(part)
        characters -= len(part)
    return "".join(taken)


def _past_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _padded(number: re.Match[str]) -> str:
    return number[0].zfill(12)
