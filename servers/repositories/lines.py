"""Which lines differ between two versions of a file, in the runs that git would give. difflib's are often others."""

import re
from typing import NamedTuple

from worldreplay.servers.repositories.indents import best_start
from worldreplay.servers.repositories.matching import Lines, matches

_LINE = re.compile(rb"[^\n]*\n|[^\n]+")


class Span(NamedTuple):
    """The old lines from `start` up to `end` became the new lines from `new_start` up to `new_end`."""

    start: int
    end: int
    new_start: int
    new_end: int


def split(data: bytes) -> list[bytes]:
    """Only a line feed ends a line, and each line keeps its own."""
    return _LINE.findall(data)


def differences(old: Lines, new: Lines) -> list[Span]:
    removed, added = [True] * len(old), [True] * len(new)
    for i, j in matches(old, new):
        removed[i] = added[j] = False
    _settle(old, removed, added)
    _settle(new, added, removed)
    runs = zip(_runs(removed), _runs(added), strict=True)
    return [Span(*gone, *come) for gone, come in runs if gone[0] < gone[1] or come[0] < come[1]]


def _runs(changed: list[bool]) -> list[tuple[int, int]]:
    """The run of changed lines, often empty, before each unchanged line and before the end."""
    kept = [n for n, flag in enumerate(changed) if not flag]
    return list(zip([0, *(n + 1 for n in kept)], [*kept, len(changed)], strict=True))


def _settle(lines: Lines, changed: list[bool], other: list[bool]) -> None:
    """Where equal lines let a run of changes slide, join it to its neighbours and put it where git would."""
    facing = [start < end for start, end in _runs(other)]
    start = kept = 0
    while start < len(lines):
        if not changed[start]:
            start, kept = start + 1, kept + 1
            continue
        size, highest, lowest, kept = _gather(lines, changed, start, kept)
        places = range(lowest, highest - 1, -1)
        faced = next((place for place in places if facing[kept - (lowest - place)]), None)
        start = best_start(lines, size, highest, lowest) if faced is None else faced
        changed[lowest : lowest + size] = [False] * size
        changed[start : start + size] = [True] * size
        start = lowest + size


def _gather(lines: Lines, changed: list[bool], start: int, kept: int) -> tuple[int, int, int, int]:
    """Slide a run up and then down until it stops growing.

    Returns its size, its highest and lowest starts, and the number of unchanged lines above the lowest.
    """
    end, size = start, -1
    while end < len(lines) and changed[end]:
        end += 1
    while size != end - start:
        size = end - start
        while start and lines[start - 1] == lines[end - 1]:
            start, end, kept = start - 1, end - 1, kept - 1
            changed[start], changed[end] = True, False
            while start and changed[start - 1]:
                start -= 1
        highest = start
        while end < len(lines) and lines[start] == lines[end]:
            changed[start], changed[end] = False, True
            start, kept = start + 1, kept + 1
            while end < len(lines) and changed[end]:
                end += 1
    return size, highest, start, kept
