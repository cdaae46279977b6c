"""A memory's text as statements, each with the titles that it stands under."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_ITEM = re.compile(r"\s*(?:[-*+>•]|\d{1,3}[.)])\s")
_HEADING = re.compile(r"(#{1,6})\s")
_FIELD = re.compile(r"\s*[\w -]{1,40}(?::\s|=)")
_RULED = re.compile(r"[\s|:-]+")
_STRUCK = re.compile(r"~~[^~]{1,2000}~~|<(del|s)>[^<]{1,2000}</\1>")
_WRAPPED_FROM = 60


class Statement(NamedTuple):
    """A heading, a paragraph, an item of a list or a row of a table."""

    path: str
    under: tuple[str, ...]
    """Its folders and file, its headings, and the lines that introduce it."""
    opening: str
    """The first paragraph of its section, where a notice about the whole section would be."""
    text: str
    is_heading: bool = False


class _Block(NamedTuple):
    depth: int
    text: str
    is_item: bool = False


def statements_of(path: str, text: str) -> Iterator[Statement]:
    """What is struck out is not there."""
    headings: dict[int, str] = {}
    for level, heading, lines in _sections(_STRUCK.sub("", text)):
        headings = {above: title for above, title in headings.items() if above < level} | {level: heading}
        under, blocks = (*path.split("/"), *headings.values()), list(_blocks(_with_columns_named(lines)))
        opening = blocks[0].text if blocks and not (blocks[0].is_item or blocks[0].text.endswith(":")) else ""
        yield Statement(path, under, opening, heading, is_heading=True)
        leads: list[_Block] = []
        for block in blocks:
            leads = [lead for lead in leads[-5:] if _introduces(lead, block)]
            yield Statement(path, (*under, *(lead.text for lead in leads)), opening, block.text)
            if block.is_item or _is_lead_in(block.text):
                leads.append(block)


def _sections(text: str) -> Iterator[tuple[int, str, list[str]]]:
    level, heading, lines = 0, "", list[str]()
    for line in text.splitlines():
        if marks := _HEADING.match(line):
            yield level, heading, lines
            level, heading, lines = len(marks[1]), line[marks.end() :].strip(), []
        else:
            lines.append(line)
    yield level, heading, lines


def _with_columns_named(lines: list[str]) -> Iterator[str]:
    names: list[str] = []
    for above, line in pairwise(["", *lines]):
        if not line.lstrip().startswith("|"):
            names = []
            yield line
        elif _RULED.fullmatch(line):
            names = [f"{name}: " if name else "" for name in _cells(above)]
        else:
            named = iter(names)
            yield "- " + "; ".join(next(named, "") + cell for cell in _cells(line))


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip().strip("|").split("|")]


def _blocks(lines: Iterator[str]) -> Iterator[_Block]:
    held: list[str] = []
    for line in [*lines, ""]:
        is_outdented = held and _FIELD.match(line) and _depth(line) < _depth(held[0])
        if held and (not line.strip() or _ITEM.match(line) or is_outdented or _opens_a_field(line, held)):
            item = _ITEM.match(held[0])
            yield _Block(_depth(held[0]), _joined([held[0][item.end() if item else 0 :], *held[1:]]), bool(item))
            held = []
        held += [line] if line.strip() else []


def _opens_a_field(line: str, held: list[str]) -> bool:
    """As in YAML, where a key on a line of its own holds the lines indented below it."""
    return _is_lead_in(line) or (_is_lead_in(held[-1]) and _depth(line) > _depth(held[-1]))


def _joined(lines: list[str]) -> str:
    """A short line ends a thought, and a long one was only wrapped."""
    parts = [lines[0]]
    for above, line in pairwise(lines):
        runs_on = len(above) >= _WRAPPED_FROM or line.lstrip()[0].islower()
        parts += [" " if _is_lead_in(above) or (runs_on and not _FIELD.match(line)) else "; ", line]
    return " ".join("".join(parts).split())


def _introduces(lead: _Block, block: _Block) -> bool:
    return block.depth > lead.depth or (block.is_item and not lead.is_item)


def _is_lead_in(line: str) -> bool:
    return line.rstrip("*_ ").endswith(":")


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())
