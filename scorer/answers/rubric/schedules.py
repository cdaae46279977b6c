"""Reading the parts of a schedule. Each reader gives None for a value with any word that it does not know."""

import re
from collections.abc import Hashable

from pydantic import JsonValue

from worldreplay.timelines.spellings.passage import fold
from worldreplay.timelines.spellings.structure import as_text

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_GROUPS = {"weekday": range(5), "weekend": range(5, 7), "daily": range(7), "day": range(7)}
_SPANS = ("-", "to", "through", "thru")
_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": "last", "-1": "last"}
_FILLERS = ("and", "every", "each", "on", "the", "of", "week", "month")
_FREQUENCIES = {
    "daily": r"daily|(every|each|once a) day|everyday",
    "weekly": r"weekly|(every|each|once a|once per) week",
    "biweekly": r"bi ?weekly|fortnightly|every (other|second|two|2) weeks?",
    "monthly": r"monthly|(every|each|once a|once per) month",
    "monthly_by_date": r"monthly (by|on) (date|day of (the )?month)",
    "monthly_nth_weekday": r"monthly (by |on )?(the )?nth weekday",
}


def weekdays(value: JsonValue) -> frozenset[Hashable] | None:
    """Monday is 0. `6`, `"Sun"`, `"6 (Sunday)"`, `"Mon-Fri"` and lists of such are read."""
    days: list[int] = []
    spanning = False
    for word in _words(value, r"\w+|-"):
        stem = word.removesuffix("s")
        named = [n for n, day in enumerate(_DAYS) if word == str(n) or (len(stem) > 2 and day.startswith(stem))]
        if word in _SPANS and days:
            spanning = True
        elif named and spanning:
            days += [(days[-1] + step) % 7 for step in range((named[0] - days[-1]) % 7 + 1)]
            spanning = False
        elif named or stem in _DAY_GROUPS:
            days += named or _DAY_GROUPS[stem]
        else:
            return None
    return frozenset(days)


def ordinals(value: JsonValue) -> frozenset[Hashable] | None:
    """Places in a month: `3`, `"3rd"`, `"third"`, `"last"`, and lists of such."""
    places: set[Hashable] = set()
    for word in _words(value, r"-?\w+(?:[.,]\d+)*|[^\s,\[\]\"'()]"):
        if number := re.fullmatch(r"([0-9]{1,2})(?:st|nd|rd|th)?", word):
            places.add(int(number[1]))
        elif word in _PLACES:
            places.add(_PLACES[word])
        else:
            return None
    return frozenset(places)


def frequency(text: str) -> str | None:
    words = " ".join(re.findall(r"[^\W_]+", fold(text)))
    return next((name for name, wording in _FREQUENCIES.items() if re.fullmatch(wording, words)), None)


def _words(value: JsonValue, pattern: str) -> list[str]:
    return [word for word in re.findall(pattern, fold(as_text(value))) if word not in _FILLERS]
