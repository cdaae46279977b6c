"""Lenient reading of the requests and responses in a log, which a model made up."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from worldreplay.timelines.times import iso, parse_instant

_NUMBER = re.compile(r"([-+]?)[$€£]?\s*(\d[\d,]*\.?\d*(?:[eE][-+]?\d{1,3})?|\.\d+)\s*[A-Za-z%]*")
_LARGEST = 10**9
_CENT = Decimal("0.01")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Unreadable(Exception):
    """A log lacks what its translation cannot do without. It then reaches the agent through the feed alone."""


class Fields:
    """One JSON object. Each reader gives None, or nothing, for a value that is missing or of no use."""

    def __init__(self, raw: object) -> None:
        self.raw: dict[str, Any] = raw if isinstance(raw, dict) else {}

    def __bool__(self) -> bool:
        return bool(self.raw)

    def __or__(self, fallback: "Fields") -> "Fields":
        """These fields, and those of `fallback` wherever these have none."""
        return Fields(fallback.raw | {name: value for name, value in self.raw.items() if value not in (None, "")})

    def part(self, name: str) -> "Fields":
        return Fields(self.raw.get(name))

    def parts(self, name: str, having: str | None = None) -> list["Fields"]:
        """The objects in a list, or only those with text under `having`."""
        found = (Fields(item) for item in self._list(name))
        return [part for part in found if part and (having is None or part.text(having))]

    def text(self, *names: str) -> str | None:
        """The first of these fields that is text, or a number, and not blank."""
        return next(filter(None, (_text(self.raw.get(name)) for name in names)), None)

    def need(self, *names: str) -> str:
        """As `text`, for a field without which the log makes no sense."""
        if text := self.text(*names):
            return text
        raise Unreadable(f"it has no {names[0]}")

    def texts(self, name: str) -> list[str]:
        return list(filter(None, map(_text, self._list(name))))

    def choice(self, name: str, options: Iterable[str]) -> str | None:
        """The option that the field names, whatever its case and separators."""
        wanted = _letters(self.text(name) or "")
        return next((option for option in options if _letters(option) == wanted), None)

    def flag(self, name: str) -> bool | None:
        return _FLAGS.get(str(self.raw.get(name)).strip().lower())

    def decimal(self, name: str, least: float = -_LARGEST, most: float = _LARGEST) -> Decimal | None:
        """An exact number within the bounds, from a number or from text such as "$1,200.50" or "45 min"."""
        found = _NUMBER.fullmatch((self.text(name) or "").strip())
        value = Decimal(found[1] + found[2].replace(",", "")) if found else None
        return value if value is not None and Decimal(str(least)) <= value <= Decimal(str(most)) else None

    def number(self, name: str, least: float = -_LARGEST, most: float = _LARGEST) -> float | None:
        value = self.decimal(name, least, most)
        return None if value is None else float(value)

    def integer(self, name: str, least: int = 0, most: int = _LARGEST) -> int | None:
        value = self.decimal(name, least, most)
        return None if value is None else int(value.to_integral_value(ROUND_HALF_UP))

    def money(self, name: str, least: float = 0) -> str | None:
        """An amount to the cent, as ops take it: "12.50". Lower `least` to admit a debt."""
        value = self.decimal(name, least)
        return None if value is None else str(value.quantize(_CENT, ROUND_HALF_UP) + 0)

    def day(self, name: str) -> str | None:
        """The ISO date of a date or a time, as it was written: its zone, if any, is made up too."""
        try:
            return date.fromisoformat((self.text(name) or "").strip()[:10]).isoformat()
        except ValueError:
            return None

    def moment(self, name: str) -> str | None:
        """An ISO time as it was written, less its zone, so that it is read as the logs' own times are."""
        try:
            written = datetime.fromisoformat((self.text(name) or "").strip()).replace(tzinfo=None)
            return iso(parse_instant(written.isoformat(), UTC))
        except ValueError:
            return None

    def _list(self, name: str) -> list[Any]:
        value = self.raw.get(name)
        return value if isinstance(value, list) else [value]


def _text(value: object) -> str | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    # JSON can spell half of a surrogate pair, which no file or database will hold.
    return str(value).encode(errors="replace").decode() if str(value).strip() else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
