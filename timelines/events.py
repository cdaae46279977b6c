"""Events, and the timeline file that holds one a line."""

import hashlib
import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime, tzinfo
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from worldreplay.timelines.errors import InputError, explain
from worldreplay.timelines.scalars import unless_respelt
from worldreplay.timelines.text import opened, read_lines
from worldreplay.timelines.times import micros, parse_instant
from worldreplay.timelines.typos import json_typo

MAX_LINE_BYTES = 64 << 20

_MAY_BE_RESPELT = re.compile(r"\.[0-9]*(?:0|[0-9]{15}|[eE][-+]?[0-9]+)\s*[,}\]]")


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
    """Yield the events by time, ties by line. None is held in memory, so any length fits."""
    times = (_time_of(text, path, line, zone) for line, text in _lines(path))
    in_order = all(earlier <= later for earlier, later in pairwise(times))
    for line, text in _lines(path) if in_order else _sorted_lines(path, zone):
        yield _placed(text, path, line, zone)


def write_timeline(path: Path, events: Iterable[Event]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(event.model_dump_json(exclude_defaults=True) + "\n" for event in events)


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    for line, text in enumerate(read_lines(path, MAX_LINE_BYTES + 1), start=1):
        if len(text) > MAX_LINE_BYTES // 4 and len(text.encode()) > MAX_LINE_BYTES:
            raise InputError(f"the line is longer than {MAX_LINE_BYTES >> 20} MB.", path, line)
        if not text.isspace():
            yield line, text


def _sorted_lines(path: Path, zone: tzinfo) -> Iterator[tuple[int, str]]:
    with closing(sqlite3.connect("", check_same_thread=False)) as on_disk:
        on_disk.execute("CREATE TABLE lines (line INTEGER PRIMARY KEY, at INTEGER, text TEXT)")
        rows = ((line, micros(_time_of(text, path, line, zone)), text) for line, text in _lines(path))
        on_disk.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)
        on_disk.execute("CREATE INDEX by_time ON lines (at)")
        yield from on_disk.execute("SELECT line, text FROM lines ORDER BY at, line")


def _time_of(text: str, path: Path, line: int, zone: tzinfo) -> datetime:
    """Only a line that has no good time is checked in full, to say what is wrong with it."""
    try:
        return parse_instant(from_json(text, cache_strings="keys")["at"], zone)
    except (ValueError, LookupError, TypeError, AttributeError):
        return _placed(text, path, line, zone).at


def _placed(text: str, path: Path, line: int, zone: tzinfo) -> Placed:
    try:
        event: Event = Event.__pydantic_validator__.validate_json(text)
        if _MAY_BE_RESPELT.search(text):  # The faster parser reads 1.10 as 1.1, though the op may take it as text.
            event = Event(**json.loads(text, parse_float=lambda typed: unless_respelt(float(typed), typed)))
        return Placed(event, parse_instant(event.at, zone), line)
    except ValidationError as error:
        raise InputError(_cause(error, text), path, line) from None
    except ValueError as error:
        raise InputError(f"at: {error}.", path, line) from None


def _cause(error: ValidationError, text: str) -> str:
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
