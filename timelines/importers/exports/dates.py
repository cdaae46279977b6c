"""Dates in a table, as an app exports them or as a spreadsheet in any country rewrites them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from pathlib import Path
from typing import Literal

from dateutil import parser

from worldreplay.timelines.errors import InputError

DateOrder = Literal["dmy", "mdy"]

_NUMERIC = re.compile(r"(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?!\d)\.?")
_YEAR_FIRST = re.compile(r"(\d{4})[./年] ?(\d{1,2})[./月] ?(\d{1,2})[.日]?")
_DAYS_SINCE_1900 = re.compile(r"\d{5}(?:[.,]\d+)?")
_SECONDS_SINCE_1970 = re.compile(r"\d{10}(?:\d{3})?")
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")
_YEARS = range(1990, 2200)


class Dates:
    """Reads the dates of one file. Any one of them that can be read only one way settles the order of all."""

    def __init__(self, path: Path, cells: Iterable[tuple[int, str]], order: DateOrder | None, zone: tzinfo) -> None:
        self.zoneless = 0
        """How many times were read that named no zone."""
        self._path, self._zone = path, zone
        self._order = order or self._evident_order(cells)

    def instant(self, text: str, line: int, column: str, *, end_of_day: bool = False) -> datetime:
        moment = self.as_written(text, line, column)
        if moment.tzinfo:
            return moment
        self.zoneless += 1
        bare = moment.time() == time.min and ":" not in text
        return datetime.combine(moment, time.max if bare and end_of_day else moment.time(), self._zone)

    def day(self, text: str, line: int, column: str) -> date:
        """Linear writes a day as its midnight in UTC, which may have been moved to another zone since."""
        moment = self.as_written(text, line, column)
        in_utc = moment.astimezone(UTC) if moment.tzinfo else moment
        return (in_utc if in_utc.time() == time.min else moment).date()

    def as_written(self, text: str, line: int, column: str) -> datetime:
        with suppress(ValueError, OverflowError):
            moment = self._parsed(" ".join(text.lstrip("'").split()))
            if moment.year in _YEARS and (moment.tzinfo is None or moment.utcoffset() is not None):
                return moment
        order = f" in the order {self._order}" if _NUMERIC.match(text) and self._order else ""
        cause = f"{column}: {text[:80]!r} is not a date{order}. Write it like 2025-03-20T09:00:00Z."
        raise InputError(cause, self._path, line)

    def _parsed(self, text: str) -> datetime:
        if _DAYS_SINCE_1900.fullmatch(text):
            return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
        if _SECONDS_SINCE_1970.fullmatch(text):
            return datetime.fromtimestamp(int(text[:10]), self._zone)
        if found := _NUMERIC.match(text):
            day, month = (found[3], found[1]) if self._order == "mdy" else (found[1], found[3])
            text = f"{found[4].rjust(3, '0').rjust(4, '2')}-{month:0>2}-{day:0>2}{text[found.end() :]}"
        elif found := _YEAR_FIRST.match(text):
            text = f"{found[1]}-{found[2]:0>2}-{found[3]:0>2}{text[found.end() :]}"
        with suppress(ValueError):
            return datetime.fromisoformat(text)
        return _spelt_out(text)

    def _evident_order(self, cells: Iterable[tuple[int, str]]) -> DateOrder | None:
        shown: dict[DateOrder, tuple[int, str]] = {}
        doubtful = None
        for line, text in cells:
            if found := _NUMERIC.match(text.lstrip("'")):
                first, second = int(found[1]), int(found[3])
                if first > 12 or (found[2] == "." and second <= 12):
                    shown.setdefault("dmy", (line, text))
                elif second > 12:
                    shown.setdefault("mdy", (line, text))
                elif first != second:
                    doubtful = doubtful or (line, text)
        if len(shown) > 1:
            (line, text), (other_line, other) = sorted(shown.values(), reverse=True)
            cause = f"{text!r} has day and month the other way round from {other!r} in line {other_line}. Export again."
            raise InputError(cause, self._path, line)
        if doubtful and not shown:
            cause = f"day and month are ambiguous in {doubtful[1]!r}. Give --date-order dmy or --date-order mdy."
            raise InputError(cause, self._path, doubtful[0])
        return next(iter(shown), None)


def _spelt_out(text: str) -> datetime:
    # JavaScript writes "GMT+0200 (Central European Summer Time)", and dateutil would read that sign backwards.
    text = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", re.sub(r" ?\(.*\)$", "", text))
    if re.fullmatch(r"\d{4}-(?:1[3-9]|[2-9]\d)-.*", text):  # It would also take the month for the day.
        raise ValueError(text)
    one, other = (
        parser.parse(text, default=datetime.fromisoformat(day), tzinfos=_offset) for day in ("2000-01-01", "2004-03-02")
    )
    if one != other:  # The text lacks a year, a month or a day.
        raise ValueError(text)
    return one


def _offset(name: str | None, seconds: int | None) -> int | None:
    """A name such as CST stands for several zones."""
    if name and seconds is None:
        raise ValueError(name)
    return seconds
