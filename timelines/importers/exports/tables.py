"""A CSV file as any spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.tally import Tally
from worldreplay.timelines.text import read_bytes, text_of

_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 50
_OTHER_ENCODING = (
    'Save the file as "CSV UTF-8", or give its encoding with --encoding. '
    "Excel's plain CSV is cp1252 on a Western Windows, and mac_roman on a Mac."
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """By `column_key` of each heading. Every column is there, without the spaces around its value."""


def column_key(heading: str) -> str:
    return re.sub(r"[\W_]+", " ", heading).strip().casefold()


def read_table(path: Path, needed: Collection[str], encoding: str | None, tally: Tally) -> list[Row]:
    """The rows under the first line that has all the `needed` headings."""
    lines = io.StringIO(_text(path, encoding)).readlines()
    start, delimiter = _find_header(path, lines, needed)
    for title in (above.strip(f'{_DELIMITERS}"\n ') for above in lines[:start]):
        if title and title.lower() != "sep=":
            tally.remark("Lines above the headings, taken as a title", title)
    records = _records(path, lines, start, delimiter)
    header = [column_key(heading) for heading in next(records)[1]]
    rows = []
    for line, record in records:
        cells = [cell.strip() for cell in record]
        if any(cells[len(header) :]):
            cause = f"this row has {len(cells)} cells for {len(header)} headings. Quote any that holds a {delimiter!r}."
            raise InputError(cause, path, line)
        named = dict(reversed(list(zip(header, cells + [""] * len(header), strict=False))))
        if all(column_key(named[column_key(name)]) == column_key(name) for name in needed):
            tally.remark("Rows that repeat the headings", f"line {line}")
        elif any(cells):
            rows.append(Row(line, named))
    return rows


def _text(path: Path, encoding: str | None) -> str:
    if (raw := read_bytes(path)).startswith(_WORKBOOKS):
        raise InputError("this is a workbook or a zip. Save it as CSV, or unpack it.", path)
    try:
        text = text_of(raw, path, encoding, _OTHER_ENCODING)
    except (LookupError, UnicodeError):
        raise InputError(f"--encoding: unknown encoding {encoding!r}. Try utf-8, cp1251 or shift_jis.") from None
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a"))


def _find_header(path: Path, lines: list[str], needed: Collection[str]) -> tuple[int, str]:
    """The header is the one line that is sure to hold no stray delimiter, so it alone says which is in use."""
    missing = list(needed)
    for number, line in enumerate(islice(lines, _MOST_TITLE_LINES)):
        for delimiter in _DELIMITERS:
            headings = {column_key(heading) for heading in line.split(delimiter)}
            if not (lacking := [name for name in needed if column_key(name) not in headings]):
                return number, delimiter
            missing = min(missing, lacking, key=len)
    cause = f"there is no column {' nor '.join(map(repr, missing))}. The headings must include {', '.join(needed)}."
    raise InputError(cause if lines else "the file is empty.", path, 1)


def _records(path: Path, lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(max(csv.field_size_limit(), 1 << 30))
    # A last line of our own comes out as a row only if no quote was left open.
    reader = csv.reader([*lines[start:], "\n", "\uffff"], delimiter=delimiter, skipinitialspace=True)
    line = start + 1
    for record in reader:
        if record == ["\uffff"]:
            return
        if record and record[-1].endswith("\uffff"):
            raise InputError("a quote opens in this row and never closes. Is the file cut short?", path, line)
        yield line, record
        line = start + reader.line_num + 1
