"""Git's indent heuristic: of the places where a run of added or removed lines could stand, the one that reads best."""

from collections.abc import Sequence
from functools import reduce

_FARTHEST = 100
_MOST_BLANKS = 20
_DEEPEST = 200
_BLANK = -1


def best_start(lines: Sequence[bytes], size: int, highest: int, lowest: int) -> int:
    """The weights are git's own, so that the hunks are too."""

    def score(start: int) -> tuple[int, int, int]:
        above, below = _cut(lines, start), _cut(lines, start + size)
        return start, above[0] + below[0], above[1] + below[1]

    def better(best: tuple[int, int, int], other: tuple[int, int, int]) -> tuple[int, int, int]:
        deeper = (other[1] > best[1]) - (other[1] < best[1])
        return other if 60 * deeper + other[2] <= best[2] else best

    return reduce(better, map(score, range(max(highest, lowest - size - 1, lowest - _FARTHEST), lowest + 1)))[0]


def _cut(lines: Sequence[bytes], at: int) -> tuple[int, int]:
    """The indent and the penalty of a cut just above this line."""
    own = _indent(lines[at]) if at < len(lines) else _BLANK
    blanks_above, above = _nearest_text(lines, range(at - 1, -1, -1))
    blanks_after, below = _nearest_text(lines, range(at + 1, len(lines)))
    blanks_below = 1 + blanks_after if own == _BLANK else 0
    blanks, indent = blanks_above + blanks_below, below if own == _BLANK else own
    penalty = (at == 0) + 21 * (at >= len(lines)) - 30 * blanks + 6 * blanks_below
    if _BLANK in (indent, above) or indent == above:
        return indent, penalty
    if indent > above:
        return indent, penalty + (10 if blanks else -4)
    return indent, penalty + (17 if blanks else 24 if below > indent else 23)


def _nearest_text(lines: Sequence[bytes], places: range) -> tuple[int, int]:
    """How many blank lines come first, and the indent of the line after them."""
    for blanks, place in enumerate(places[:_MOST_BLANKS]):
        if (indent := _indent(lines[place])) != _BLANK:
            return blanks, indent
    return (_MOST_BLANKS, 0) if len(places) >= _MOST_BLANKS else (len(places), _BLANK)


def _indent(line: bytes) -> int:
    text = line.lstrip(b" \t\r\n")
    return min(len(line[: -len(text)].replace(b"\r", b"").expandtabs()), _DEEPEST) if text else _BLANK
