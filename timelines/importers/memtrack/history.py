"""Reading an instance's event history."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import read_json
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.text import read_text
from worldreplay.timelines.times import parse_instant

PLATFORMS = ("slack", "linear", "git")

_BEFORE_ITEM = re.compile(r"[\s,]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_OWN_KEYS = ("timestamp", "platform", "generation_type", "generation_meta_data")


@dataclass(frozen=True)
class SourceEvent:
    """One event of the history. Fields are taken out as they are used, so that what is left can be kept as text."""

    at: datetime
    platform: str
    fields: dict[str, Any]
    file: Path
    line: int

    def take(self, *names: str) -> str | None:
        """The text of the first of these fields that has any."""
        for name in names:
            if name in self.fields and (text := as_text(self.fields.pop(name))):
                return text
        return None

    def take_all(self, *names: str) -> list[str]:
        """The items of these fields, each of which is a list or one item."""
        values = [self.fields.pop(name) for name in names if name in self.fields]
        items = (item for value in values for item in (value if isinstance(value, list) else [value]))
        return list(filter(None, map(as_text, items)))

    def rest(self) -> dict[str, str]:
        return {name: as_text(value) for name, value in self.fields.items()}

    def part(self, fields: Mapping[str, Any]) -> "SourceEvent":
        return replace(self, fields=dict(fields))

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line)


def as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    # Half an emoji cannot be written to a file, and git takes no NUL.
    return _SURROGATE.sub("\ufffd", text).replace("\0", "\ufffd").strip()


def with_details(text: str, details: Mapping[str, str]) -> str:
    """`text`, and then a line for each field that the app has no place for."""
    lines = "\n".join(f"{as_text(name)}: {value}" for name, value in details.items() if value)
    return "\n\n".join(filter(None, [text, lines]))


def read_time(text: object) -> datetime | None:
    """MEMTRACK's times, such as 20250130T1428, are in ISO's short form and have no zone."""
    try:
        return parse_instant(str(text), UTC)
    except (ValueError, OverflowError):
        return None


def read_history(path: Path) -> list[SourceEvent]:
    """The events by time, and ties in the file's order."""
    items = read_json(path)
    if not isinstance(items, list) or not items:
        raise InputError("an event history is a JSON list with at least one event.", path, 1)
    entries = (_entry(item, path, line) for item, line in zip(items, _lines(read_text(path)), strict=False))
    return sorted(entries, key=lambda entry: entry.at)


def _lines(text: str) -> Iterator[int]:
    """The line on which each item of a JSON list starts."""
    decoder, line, counted, end = json.JSONDecoder(), 1, 0, text.index("[") + 1
    while gap := _BEFORE_ITEM.match(text, end):
        line, counted = line + text.count("\n", counted, gap.end()), gap.end()
        yield line
        end = decoder.raw_decode(text, gap.end())[1]


def _entry(item: object, path: Path, line: int) -> SourceEvent:
    if not isinstance(item, dict) or not isinstance(item.get("generation_meta_data"), dict):
        raise InputError("an event needs `timestamp`, `platform`, and an object `generation_meta_data`.", path, line)
    if (at := read_time(item.get("timestamp"))) is None:
        raise InputError(f"timestamp: {item.get('timestamp')!r} is not a time such as 20250130T1428.", path, line)
    if (platform := as_text(item.get("platform")).lower()) not in PLATFORMS:
        raise InputError(f"unknown platform {platform!r}.{suggest(platform, PLATFORMS)}", path, line)
    beside = {name: value for name, value in item.items() if name not in _OWN_KEYS}
    return SourceEvent(at, platform, beside | item["generation_meta_data"], path, line)
