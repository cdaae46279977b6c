"""Finding calendar dates. Nothing is guessed: not the year, nor whether 03/04/2025 is in March."""

import re
from collections.abc import Hashable, Iterator
from datetime import date
from typing import NamedTuple

from worldreplay.timelines.spellings.passage import Mention, Passage, Unknown, blank, longest_first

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
_PART_OF_A_DATE = re.compile(
    r"(?<![\w./:$])(?:(?P<first>\d\d?)/(?P<second>\d\d?)(?![\w/])"
    r"|(?P<opening>\d\d?)(?:st|nd|rd|th)?(?:-| (?:-|to|or|and) (?:the )?)(?=~)"
    r"|(?<=~-)(?P<closing>\d\d?)(?![\w:])|(?P<alone>\d\d?)(?:st|nd|rd|th)\b)"
)
_LISTED = r"\d\d?(?:st|nd|rd|th)?(?![\w:%]|[.,/]\d)"
_COMMA, _OR, _AND = r", (?:the )?", r",? or (?:the )?", r",? and (?:the )?"
_NEXT = f"(?:{_OR}|{_AND}|{_COMMA})"
_DAYS_BEFORE = re.compile(rf"(?<![\w./:$#-])(?:{_LISTED}{_NEXT}){{2,30}}$")
_LAST_LISTED = rf"{_OR}{_LISTED}|(?:{_AND}|{_COMMA}{_LISTED}{_COMMA}){_LISTED}(?! \w)"
"""It must tell a list of days from a date with a count behind it, as in `March 4 and 10 people`."""
_COUNTED = r" ?[ap]\.?m\b| (?:people|(?:minute|hour|day|week|month)s?)\b"
_DAYS_AFTER = re.compile(rf"(?:{_NEXT}{_LISTED}){{0,30}}(?:{_LAST_LISTED})(?!{_COUNTED})")
_NUMBER = re.compile(r"(\d+)\w*")
_LONGEST_LIST = 400
_MAY_AS_A_VERB = re.compile(r" (?:be|have|not|also|still|apply)\b")


class Day(NamedTuple):
    year: int | None
    month: int | None
    day: int

    def could_be(self, other: Hashable) -> bool:
        return isinstance(other, Day) and all(part in (None, whole) for part, whole in zip(self, other, strict=True))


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


def find_partial_dates(passage: Passage, whole: list[Mention]) -> list[Mention]:
    """What a message may say beside its `whole` dates: `the 14th`, `3/14`, and the rest of `4-8 March` or of a list."""
    beside = {place: m.value for m in whole if isinstance(m.value, Day) for place in (m.start, m.end + 1)}
    text = blank(passage.lower, whole, "~")
    found = longest_first(listed for each in whole for listed in _listed_with(each, passage.lower, text))
    for match in _PART_OF_A_DATE.finditer(blank(text, found, "_")):
        if match["first"]:
            found.append(_either_way(match, None, int(match["first"]), int(match["second"])))
        elif match["alone"]:
            found.append(Mention(*match.span(), Day(None, None, int(match["alone"]))))
        elif other_end := beside.get(match.end() if match["opening"] else match.start()):
            day = _beside(other_end, int(match["opening"] or match["closing"]), is_before=bool(match["opening"]))
            found.append(Mention(*match.span(), day))
    return found


def _listed_with(whole: Mention, text: str, blanked: str) -> Iterator[Mention]:
    """The other days of `10, 11 or 12 March` and `March 10, 11 or 12`. A list goes on from the side of the day."""
    before = text[whole.start].isdigit() and _DAYS_BEFORE.search(
        blanked, max(0, whole.start - _LONGEST_LIST), whole.start
    )
    run = before or (text[whole.start].isalpha() and _DAYS_AFTER.match(blanked, whole.end))
    if run and isinstance(whole.value, Day):
        for number in _NUMBER.finditer(blanked, *run.span()):
            yield Mention(*number.span(), _beside(whole.value, int(number[1]), is_before=bool(before)))


def _beside(other: Day, day: int, *, is_before: bool) -> Day:
    is_same_month = day < other.day if is_before else day > other.day
    return other._replace(day=day) if is_same_month else Day(None, None, day)


def _spelled(match: re.Match[str]) -> Day | Unknown:
    parts = match.groupdict()
    year = int(parts["year"]) if parts["year"] else 2000 + int(parts["short"]) if parts.get("short") else None
    month = _MONTH_NUMBERS.get(parts["month"][:3]) or int(parts["month"])
    day = _DAYS.get(parts["day"].replace(" ", "-")) or int(parts["day"].rstrip("stndrh"))
    return _real_day(year, month, day) or Unknown(match[0])


def _in_digits(match: re.Match[str]) -> Mention:
    return _either_way(match, int(match[4]) + (2000 if len(match[4]) == 2 else 0), int(match[1]), int(match[3]))


def _either_way(match: re.Match[str], year: int | None, first: int, second: int) -> Mention:
    readings = tuple({day: None for day in (_real_day(year, first, second), _real_day(year, second, first)) if day})
    return Mention(*match.span(), readings[0] if len(readings) == 1 else Unknown(match[0]), could_be=readings)


def _real_day(year: int | None, month: int, day: int) -> Day | None:
    try:
        date(2000 if year is None else year, month, day)  # 2000 has a 29 February.
    except ValueError:
        return None
    return Day(year, month, day)
