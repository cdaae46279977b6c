"""Finding calendar dates. Nothing is guessed: not the year, nor whether 03/04 is in March."""

import re
from collections.abc import Hashable
from datetime import date
from typing import NamedTuple

from worldreplay.scorer.answers.passage import Mention, Passage, Unknown, longest_first

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth""".split()  # noqa: SIM905
_DAYS = (
    {word: n for n, word in enumerate(_ORDINALS, 1)}
    | {f"twenty-{word}": n for n, word in enumerate(_ORDINALS[:9], 21)}
    | {"thirtieth": 30, "thirty-first": 31}
)
_MONTH_NUMBERS = {name[:3]: n for n, name in enumerate(_MONTHS, 1)}

_MONTH = rf"(?P<month>{'|'.join([*_MONTHS, 'sept', *_MONTH_NUMBERS])})(?![a-z])"
ORDINAL = f"(?:{'|'.join(_DAYS).replace('-', '[- ]')})"
_DAY = rf"(?P<day>\d\d?(?:st|nd|rd|th)?|{ORDINAL})"
_YEAR = (
    r"(?:(?:\.?,? \(?|,|[-/]| of )(?P<year>\d{4})(?!\w)"
    r"|(?: '|(?<=[a-z]{3})-)(?P<short>\d\d)(?![\w:]))?"
)
_SPELLINGS = [
    re.compile(rf"(?<![\w.:]){_DAY}(?:\.? | of |[-/])?{_MONTH}{_YEAR}"),
    re.compile(rf"\b{_MONTH}(?:\.? (?:the )?|[-/.]){_DAY}(?!\w|[:.]\d){_YEAR}"),
    re.compile(rf"\b(?P<year>\d{{4}})[- /]{_MONTH}[- /]{_DAY}(?!\w)"),
    re.compile(r"(?<![\w.])(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?![^\Wt])"),
]
_ALL_DIGITS = re.compile(r"(?<![\w./-])(\d\d?)([-/.])(\d\d?)\2(\d{4}|(?<=/)\d\d)(?!\w|[./]\d)")
_MAY_AS_A_VERB = re.compile(r" (?:be|have|not|also|still|apply)\b")


class Day(NamedTuple):
    year: int | None
    month: int
    day: int

    def could_be(self, other: Hashable) -> bool:
        return isinstance(other, Day) and self[1:] == other[1:] and self.year in (None, other.year)


def find_dates(passage: Passage) -> list[Mention]:
    text = passage.lower
    found = [_in_digits(match) for match in _ALL_DIGITS.finditer(text)]
    for spelling in _SPELLINGS:
        found += [
            Mention(match.start(), match.end(), _spelled(match))
            for match in spelling.finditer(text)
            if not (match[0].endswith("may") and _MAY_AS_A_VERB.match(text, match.end()))
        ]
    return longest_first(found)


def _spelled(match: re.Match[str]) -> Day | Unknown:
    parts = match.groupdict()
    year = int(parts["year"]) if parts["year"] else 2000 + int(parts["short"]) if parts.get("short") else None
    month = _MONTH_NUMBERS.get(parts["month"][:3]) or int(parts["month"])
    day = _DAYS.get(parts["day"].replace(" ", "-")) or int(parts["day"].rstrip("stndrh"))
    return _real_day(year, month, day) or Unknown(match[0])


def _in_digits(match: re.Match[str]) -> Mention:
    first, second, year = int(match[1]), int(match[3]), int(match[4])
    year += 2000 if len(match[4]) == 2 else 0
    readings = {day for day in (_real_day(year, first, second), _real_day(year, second, first)) if day}
    return Mention(match.start(), match.end(), readings.pop() if len(readings) == 1 else Unknown(match[0]))


def _real_day(year: int | None, month: int, day: int) -> Day | None:
    try:
        date(2000 if year is None else year, month, day)  # 2000 has a 29 February.
    except ValueError:
        return None
    return Day(year, month, day)
