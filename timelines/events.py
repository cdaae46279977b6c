"""Events, and the timeline file that holds one a line."""

import hashlib
import json
import re
from array import array
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from worldreplay.timelines.errors import InputError, explain
from worldreplay.timelines.scalars import unless_respelt
from worldreplay.timelines.text import opened, read_lines
from worldreplay.timelines.times import from_micros, micros, parse_instant
from worldreplay.timelines.typos import json_typo

MAX_LINE_BYTES = 64 << 20

_MAY_BE_RESPELT = re.compile(rb"\.[0-9]*(?:0|[0-9]{15}|[eE][-+]?[0-9]+)\s*[,}\]]")


class Event(BaseModel):
    """One timestamped happening in one app."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    id: str | None = None
    at: str
    app: str
    op: str
    actor: str | None = None
    quiet: bool = False
    args: dict[str, Any] = {}


class Placed(NamedTuple):
    """An event with its instant, and the line that an error about it should name."""

    event: Event
    at: datetime
    line: int


class Timeline(NamedTuple):
    """Where a scenario's events are: in a file of their own, or `inline` in the scenario's."""

    path: Path
    inline: list[Placed] | None = None

    def events(self, zone: tzinfo) -> Iterator[Placed]:
        if self.inline is None:
            return read_timeline(self.path, zone)
        return iter(sorted(self.inline, key=lambda placed: placed.at))

    def digest(self) -> str:
        if self.inline is not None:
            return hashlib.sha256(
                "".join(placed.event.model_dump_json() for placed in self.inline).encode()
            ).hexdigest()
        with opened(self.path) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def read_timeline(path: Path, zone: tzinfo) -> Iterator[Placed]:
    """Yield the events by time, ties by line. Only their places are held in memory, so any length fits."""
    with TemporaryFile() as copy:
        times, lines, offsets, size = array("q"), array("q"), array("q"), 0
        for line, text in enumerate(map(str.encode, read_lines(path, MAX_LINE_BYTES + 1)), start=1):
            if not text.isspace():
                times.append(_time_of(text, path, line, zone))
                lines.append(line)
                offsets.append(size)
                size += copy.write(text)
        for n in array("q", sorted(range(len(times)), key=times.__getitem__)):
            copy.seek(offsets[n])
            yield Placed(_as_typed(copy.readline()), from_micros(times[n]), lines[n])


def write_timeline(path: Path, events: Iterable[Event]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(event.model_dump_json(exclude_defaults=True) + "\n" for event in events)


def _time_of(text: bytes, path: Path, line: int, zone: tzinfo) -> int:
    if len(text) > MAX_LINE_BYTES:
        raise InputError(f"the line is longer than {MAX_LINE_BYTES >> 20} MB.", path, line)
    try:
        return micros(parse_instant(Event.model_validate_json(text).at, zone))
    except ValidationError as error:
        raise InputError(_cause(error, text), path, line) from None
    except ValueError as error:
        raise InputError(f"at: {error}.", path, line) from None


def _as_typed(text: bytes) -> Event:
    """The faster parser reads 1.10 as 1.1, though the op may take it as text."""
    if _MAY_BE_RESPELT.search(text):
        return Event.model_validate(json.loads(text, parse_float=lambda typed: unless_respelt(float(typed), typed)))
    return Event.model_validate_json(text)


def _cause(error: ValidationError, text: bytes) -> str:
    location, cause = explain(error, Event.model_fields)
    if location:
        return cause
    try:
        json.loads(text)
    except json.JSONDecodeError as stop:
        if typo := json_typo(stop.doc, stop.pos):
            return f"not valid JSON at column {stop.colno}: {typo}"
    except (RecursionError, ValueError):
        pass
    return f"{cause.replace(' at line 1 column', ' at column')} A timeline has one JSON object a line."
