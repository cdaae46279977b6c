"""Which lines differ between two versions of a file.

difflib looks for long matches rather than few changes, so its hunks are often not git's. This is Myers' algorithm.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

Lines = Sequence[bytes]

_LINE = re.compile(rb"[^\n]*\n|[^\n]+")
_MOST_EDITS = 600
"""Myers' cost grows with the square of the edits. Past this many, difflib's answer will do."""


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
    for i, j in _matches(old, new):
        removed[i] = added[j] = False
    _settle(old, removed, added)
    _settle(new, added, removed)
    runs = zip(_runs(removed), _runs(added), strict=True)
    return [Span(*gone, *come) for gone, come in runs if gone[0] < gone[1] or come[0] < come[1]]


def _matches(old: Lines, new: Lines) -> Iterator[tuple[int, int]]:
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[-1 - n] != new[-1 - n]), shorter - head)
    yield from ((n, n) for n in range(head))
    yield from ((len(old) - 1 - n, len(new) - 1 - n) for n in range(tail))
    shared = set(old) & set(new)
    left = [i for i in range(head, len(old) - tail) if old[i] in shared]
    right = [j for j in range(head, len(new) - tail) if new[j] in shared]
    yield from ((left[i], right[j]) for i, j in _common([old[i] for i in left], [new[j] for j in right]))


def _common(a: Lines, b: Lines) -> Iterator[tuple[int, int]]:
    """Each row of `trace` holds how far along `a` each diagonal gets with one more edit."""
    trace = [{1: 0}]
    for edits in range(_MOST_EDITS):
        row = {}
        for diagonal in range(-edits, edits + 1, 2):
            x = _step(trace[-1], diagonal)[1]
            while x < len(a) and x - diagonal < len(b) and a[x] == b[x - diagonal]:
                x += 1
            row[diagonal] = x
            if x >= len(a) and x - diagonal >= len(b):
                return _retrace([*trace, row], diagonal)
        trace.append(row)
    blocks = SequenceMatcher(None, a, b).get_matching_blocks()
    return ((i + n, j + n) for i, j, size in blocks for n in range(size))


def _step(row: dict[int, int], diagonal: int) -> tuple[int, int]:
    """The neighbouring diagonal that it is best to come from, and where that arrives."""
    if row.get(diagonal - 1, -1) < row.get(diagonal + 1, -1):
        return diagonal + 1, row[diagonal + 1]
    return diagonal - 1, row[diagonal - 1] + 1


def _retrace(trace: list[dict[int, int]], diagonal: int) -> Iterator[tuple[int, int]]:
    for edits in range(len(trace) - 1, 0, -1):
        source, start = _step(trace[edits - 1], diagonal)
        yield from ((x, x - diagonal) for x in range(start, trace[edits][diagonal]))
        diagonal = source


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
        start = next((place for place in places if facing[kept - (lowest - place)]), lowest)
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
