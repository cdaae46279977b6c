"""What a user can ask of any import of an export."""

from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path
from typing import NamedTuple

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.merging import Verify
from worldreplay.timelines.times import micros, parse_instant

_FOR_EVER = 1 << 62


class Window(NamedTuple):
    """In microseconds, with both ends included."""

    since: int
    until: int


@dataclass(frozen=True)
class Options:
    out: Path | None = None
    into: Path | None = None
    since: str | None = None
    until: str | None = None
    user: str | None = None
    people: Path | None = None
    timezone: str | None = None
    redact: bool = False
    dry_run: bool = False
    verify: Verify | None = None

    def __post_init__(self) -> None:
        if self.out and self.into and self.out.resolve() != self.into.resolve():
            raise InputError("--out makes a new scenario and --into adds to one that exists. Give one of the two.")
        if not (self.out or self.into):
            raise InputError("give --out DIR for a new scenario, or --into DIR to add to one.")

    def window(self, zone: tzinfo) -> Window:
        window = Window(_bound("--since", self.since, zone, -_FOR_EVER), _bound("--until", self.until, zone, _FOR_EVER))
        if window.until < window.since:
            raise InputError("--until is before --since.")
        return window


def _bound(flag: str, text: str | None, zone: tzinfo, default: int) -> int:
    try:
        return default if text is None else micros(parse_instant(text, zone, end_of_day=default > 0))
    except ValueError as error:
        raise InputError(f"{flag}: {error}.") from None
