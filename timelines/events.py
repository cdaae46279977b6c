"""Events, and the timeline file that holds one a line."""

import codecs
import hashlib
import io
from array import array
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from worldreplay.timelines.documents import read_text
from worldreplay.timelines.errors import InputError, explain
from worldreplay.timelines.times import from_micros, micros, parse_instant

MAX_LINE_BYTES = 64 << 20
_BLOCK = 1 << 20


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
        with _opened(self.path) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def read_timeline(path: Path, zone: tzinfo) -> Iterator[Placed]:
    """Yield the events by time, ties by line. Only their places are held in memory, so any length fits."""
    with _as_utf8(path) as file:
        times, lines, offsets = array("q"), array("q"), array("q")
        for at, line, offset in _places(file, path, zone):
            times.append(at)
            lines.append(line)
            offsets.append(offset)
        for n in array("q", sorted(range(len(times)), key=times.__getitem__)):
            file.seek(offsets[n])
            yield Placed(_parse(file.readline(), path, lines[n]), from_micros(times[n]), lines[n])


def write_timeline(path: Path, events: Iterable[Event]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(event.model_dump_json(exclude_defaults=True) + "\n" for event in events)


def _opened(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read the timeline: {error.strerror}.", path) from None


def _as_utf8(path: Path) -> BinaryIO:
    file = _opened(path)
    if not _is_plain(file):
        file.close()
        return io.BytesIO(read_text(path).replace("\r", "\n").encode())
    file.seek(0)
    if file.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
        file.seek(0)
    return file


def _is_plain(file: BinaryIO) -> bool:
    """Whether it is UTF-8 with lines that end in LF, which can be read where it lies."""
    start = file.read(_BLOCK)
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        for block in chain([start], iter(lambda: file.read(_BLOCK), b"")):
            decoder.decode(block)
    except UnicodeDecodeError:
        return False
    return b"\n" in start or b"\r" not in start


def _places(file: BinaryIO, path: Path, zone: tzinfo) -> Iterator[tuple[int, int, int]]:
    offset = file.tell()
    for line, text in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), start=1):
        if len(text) > MAX_LINE_BYTES:
            raise InputError(f"the line is longer than {MAX_LINE_BYTES >> 20} MB.", path, line)
        if not text.isspace():
            try:
                yield micros(parse_instant(_parse(text, path, line).at, zone)), line, offset
            except ValueError as error:
                raise InputError(f"at: {error}.", path, line) from None
        offset += len(text)


def _parse(text: bytes, path: Path, line: int) -> Event:
    try:
        return Event.model_validate_json(text)
    except ValidationError as error:
        raise InputError(_cause(error), path, line) from None


def _cause(error: ValidationError) -> str:
    location, cause = explain(error, Event.model_fields)
    if location:
        return cause
    return f"{cause.replace(' at line 1 column', ' at column')} A timeline has one JSON object a line."
