"""The type of an answer. It is typed only where the whole of the gold is one value that has one reading."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pydantic import JsonValue

_AMOUNT = r"(?:0|[1-9][0-9]{0,8}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3})(?:\.[0-9]{1,2})?"
"""With no leading zero, and too short for a phone number."""
_COUNTS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_DAYS = ("%d %B %Y", "%B %d %Y", "%d %b %Y", "%b %d %Y", "%Y-%m-%d")
_TIMES = ("%I %p", "%I:%M %p", "%I%p", "%I:%M%p")

Typed = tuple[dict[str, Any], JsonValue]


def typed(gold: str) -> Typed | None:
    """The keys of its type, and its value. None for a month, a duration or anything else that needs a judge."""
    text = gold.strip().removesuffix(".").lower()
    if text in ("yes", "no"):
        return {"type": "boolean"}, text == "yes"
    if text in _COUNTS:
        return {"type": "number"}, _COUNTS.index(text)
    if re.fullmatch(_AMOUNT, text):
        number = float(text.replace(",", ""))
        return {"type": "number"}, int(number) if number.is_integer() else number
    if re.fullmatch(rf"\${_AMOUNT}", text):
        return {"type": "money", "unit": "USD"}, text[1:].replace(",", "")
    if day := instant(re.sub(r"(?<=[0-9])(?:st|nd|rd|th)\b|,", " ", text), *_DAYS):
        return {"type": "date"}, day.date().isoformat()
    if time := instant(text, *_TIMES):
        return {"type": "time"}, f"{time:%H:%M}"
    return None


def instant(text: str | None, *formats: str) -> datetime | None:
    """No dataset gives a zone, so all are read as UTC."""
    for format in formats:
        with suppress(ValueError):
            found = datetime.strptime(" ".join((text or "").split()), format).replace(tzinfo=UTC)
            return found if 1900 <= found.year < 3000 else None
    return None
