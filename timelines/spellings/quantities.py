"""Finding numbers and sums of money, in the unit that was asked for."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from worldreplay.timelines.spellings.dates import find_dates
from worldreplay.timelines.spellings.number_words import SCALES, SPELLED, spelled_value
from worldreplay.timelines.spellings.passage import Mention, Passage, Unknown, blank, fold
from worldreplay.timelines.spellings.units import CURRENCIES, Unit, unit_named

_CODES = "|".join(CURRENCIES)
_QUANTITY = re.compile(
    rf"""(?:(?<![\w.])|(?<=\d[dhm]))(?P<sign>(?<![\w%$-])-|minus\ |negative\ )?
    (?:(?P<currency>(?:us|ca?|au?)?\$|[€£¥₹]|(?:{_CODES}|kr)(?:\ ?\$)?)\ ?(?P<inner_sign>-)?)?
    (?:(?P<digits>(?:(?:\d{{1,3}}(?:[,_]\d{{3}}){{1,8}}|^\d{{1,3}}(?:\ \d{{3}}){{1,8}})(?!\d)|\d{{1,40}})
        (?:\.\d{{1,40}})?
        |\.\d{{1,40}})(?!\d|\.\d)
      |(?P<words>(?-x:{SPELLED}))
      |(?P<article>half\ an?|an?)(?=\ (?:minute|hour|day|week|month|year)\b))
    (?P<half>\ and\ a\ half)?
    (?:\ (?P<scale>{"|".join(SCALES)})\b|(?P<thousands>k)\b)?""",
    re.VERBOSE,
)
_UNIT = re.compile(r"(?: in | \(|[ -])?(per cent\b|[%$€£¥₹¢](?!\d)|°[cf]|[a-z]{1,30}(?![a-z_]))")
_TOKEN = re.compile(r"https?://\S++|\w++(?:[-.:]\w++)*+")
_NOT_AN_AMOUNT = re.compile(
    r"://|[a-z][-_.]?\d|\d:\d\d|\d[-.]\d+[-.]\d+-|^\d+-\d+-\d|\d\.\d+\.\d+$|\d(?:st|nd|rd|th|am|pm)$"
)
_ONLY_LOOKS_LIKE_ONE = re.compile(rf"(?:\d+[dhms]){{2,4}}|(?:{_CODES})[\d.]+|[\d.]+[a-z]+-[\d.]+[a-z]+")
_MONTH_AND_YEAR = re.compile(
    r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|q[1-4])[a-z]{0,6},? (?:19|20)\d\d\b"
    r"|\b\d\d? [ap]\.?m\b"
)
_LABEL = re.compile(r"(?:#|\b(?:line|error|pr|issue|ticket|version|commit|page|step|row|request|sprint|no\.) )$")
_BEFORE_A_YEAR = re.compile(r"\b(?:in|since|of|until|from) $")
_PRONOUN_ONE = re.compile(r"\b(?:the|usual|this|that|no|which|any|new|old|current|latest|previous|right) $")
_RATE = re.compile(r"(?: [a-z]{1,20})?(?: per |/)([a-z]{1,20})")
_PARTS_OF_ONE = re.compile(r"| | and ")


class _Amount(NamedTuple):
    start: int
    end: int
    number: Fraction
    unit: Unit | None
    counts: str = ""


class Scale:
    """The unit a question is asked in. One that the table lacks, such as `steps`, is its own measure."""

    def __init__(self, unit: str | None, *, money: bool) -> None:
        self.money = money
        self.name = fold(unit or "")
        known = unit_named(self.name, *(CURRENCIES if money else ("length",)))
        self.unit = known or (Unit(self.name, Fraction(1)) if self.name else None)
        rate = _RATE.search(self.name)
        self._period = unit_named(rate[1], "time") if rate else None
        singular = re.escape(self.name.removesuffix("s"))
        self._own_name = re.compile(rf"[ -]?{singular}s?(?!\w)") if self.name and not known else None

    def find(self, passage: Passage) -> list[Mention]:
        text = _without_ids(passage)
        amounts: list[_Amount] = []
        for found in _QUANTITY.finditer(text):
            if (amounts and found.start() < amounts[-1].end) or not (amount := self._amount(passage, found)):
                continue
            if amounts and _continues(amounts[-1], amount, text):
                amounts[-1] = _sum(amounts[-1], amount)
            else:
                amounts.append(amount)
        return [self._mention(amount) for amount in amounts]

    def _amount(self, passage: Passage, found: re.Match[str]) -> _Amount | None:
        number, start = _number(found), found.start()
        unit, end = self._unit_after(found.string, found.end())
        if unit and found.string.startswith(" and a half", end):
            number, end = number + Fraction(1, 2), end + len(" and a half")
        if currency := found["currency"]:
            written = self._named(currency if len(currency) < 4 else currency[:3])
            if not unit or unit.measure not in CURRENCIES:
                unit, end = written, found.end()
        rate = _RATE.match(found.string, found.end()) if self._period else None
        if rate and unit_named(rate[1], "time") != self._period:
            return _Amount(start, rate.end(), number, Unit(rate[0], Fraction(1)))
        if found["article"] and not self.unit:
            return None
        if unit:
            return _Amount(start, end, number, unit)
        return self._bare_amount(passage, found, number)

    def _bare_amount(self, passage: Passage, found: re.Match[str], number: Fraction) -> _Amount | None:
        start, end = found.span()
        before, following = passage.before(start), passage.word_after(end).lower()
        is_pronoun = found["words"] == "one" and (_PRONOUN_ONE.search(before) or following == "of")
        if is_pronoun or found.string[end : end + 1].isalpha():
            return None
        is_label = _LABEL.search(before) or (1900 <= number <= 2100 and _BEFORE_A_YEAR.search(before))
        if is_label:
            return None if self.unit or self.money else _Amount(start, end, number, None, "label")
        return _Amount(start, end, number, None, "" if following in ("or", "and", "to") else following)

    def _unit_after(self, text: str, position: int) -> tuple[Unit | None, int]:
        if self._own_name and (own := self._own_name.match(text, position)):
            return self.unit, own.end()
        written = _UNIT.match(text, position)
        unit = self._named(written[1].replace("per cent", "%")) if written else None
        if written and written[0].startswith(" (") and not text.startswith(")", written.end()):
            return None, position
        return (unit, written.end()) if written and unit else (None, position)

    def _named(self, spelling: str) -> Unit | None:
        return unit_named(spelling, *([self.unit.measure] if self.unit else CURRENCIES if self.money else []))

    def _mention(self, amount: _Amount) -> Mention:
        start, end, number, unit, counts = amount
        if unit is None:
            return Mention(start, end, number, counts)
        if self.unit is None and not self.money:
            return Mention(start, end, number, unit.measure)
        if self.unit is None and unit.measure in CURRENCIES:
            return Mention(start, end, number * unit.size)
        if self.unit and unit.measure == self.unit.measure:
            return Mention(start, end, number * unit.size / self.unit.size)
        return Mention(start, end, Unknown(f"{number} {unit.measure}"))


def currency_in(text: str) -> str | None:
    """The currency that a sum such as `€12.50` names."""
    units = (unit_named(word, *CURRENCIES) for word in re.findall(r"[^\d\s.,-]+", fold(text)))
    return next((unit.measure for unit in units if unit and unit.measure in CURRENCIES), None)


def _number(found: re.Match[str]) -> Fraction:
    if found["article"]:
        return Fraction(1, 2) if found["article"].startswith("half") else Fraction(1)
    digits = found["digits"]
    number = Fraction(Decimal(re.sub("[, ]", "", digits)) if digits else spelled_value(found["words"]))
    number += Fraction(1, 2) if found["half"] else 0
    number *= SCALES.get(found["scale"], 1000 if found["thousands"] else 1)
    return -number if found["sign"] or found["inner_sign"] else number


def _continues(first: _Amount, second: _Amount, text: str) -> bool:
    """Whether the two are one amount, as in `1 minute 30 seconds`."""
    if not first.unit or not second.unit or first.unit.measure != second.unit.measure:
        return False
    is_remainder = 0 < second.number * second.unit.size < first.unit.size and second.unit != first.unit
    return is_remainder and bool(_PARTS_OF_ONE.fullmatch(text, first.end, second.start))


def _sum(first: _Amount, second: _Amount) -> _Amount:
    assert first.unit and second.unit
    rest = second.number * second.unit.size / first.unit.size
    return first._replace(end=second.end, number=first.number + (rest if first.number >= 0 else -rest))


def _without_ids(passage: Passage) -> str:
    """Digits in dates, clock times, keys, hashes, versions and links are not amounts."""

    def hide(token: re.Match[str]) -> str:
        is_id = _NOT_AN_AMOUNT.search(token[0][:200]) and not _ONLY_LOOKS_LIKE_ONE.fullmatch(token[0][:200])
        return "~" * len(token[0]) if is_id else token[0]

    text = blank(passage.lower, find_dates(passage), "~")
    text = _MONTH_AND_YEAR.sub(lambda found: "~" * len(found[0]), text)
    return _TOKEN.sub(hide, text)
