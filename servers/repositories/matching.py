"""Which lines two versions of a file have in common, by Myers' linear-space algorithm.

Many answers are equally short. The ties are broken as git breaks them, so that the hunks are git's.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, takewhile

Lines = Sequence[bytes]

_MOST_EDITS = 256
"""The cost grows with the square of the edits. Past this many, the furthest point reached will do as the middle."""
_NEIGHBOURS = 100


def matches(old: Lines, new: Lines) -> Iterator[tuple[int, int]]:
    """The places of each common line in `old` and in `new`, in no order."""
    head, tail = _common_ends(old, new)
    yield from _ends(len(old), len(new), head, tail)
    left, right = _worth_matching(old, new, head, tail), _worth_matching(new, old, head, tail)
    waiting = [(left, right)]
    while waiting:
        left, right = waiting.pop()
        a, b = [old[i] for i in left], [new[j] for j in right]
        head, tail = _common_ends(a, b)
        yield from ((left[i], right[j]) for i, j in _ends(len(a), len(b), head, tail))
        if head + tail < min(len(a), len(b)):
            x, y = _middle(a[head : len(a) - tail], b[head : len(b) - tail])
            waiting.append((left[head : head + x], right[head : head + y]))
            waiting.append((left[head + x : len(a) - tail], right[head + y : len(b) - tail]))


def _common_ends(a: Lines, b: Lines) -> tuple[int, int]:
    shorter = min(len(a), len(b))
    head = next((n for n in range(shorter) if a[n] != b[n]), shorter)
    return head, next((n for n in range(shorter - head) if a[-1 - n] != b[-1 - n]), shorter - head)


def _ends(a_length: int, b_length: int, head: int, tail: int) -> Iterator[tuple[int, int]]:
    yield from ((n, n) for n in range(head))
    yield from ((a_length - 1 - n, b_length - 1 - n) for n in range(tail))


def _worth_matching(lines: Lines, other: Lines, head: int, tail: int) -> list[int]:
    """Leaves out what the other side lacks, and a very common line, such as a blank one, in the midst of such lines."""
    counts, common = Counter(other), min(1 << (len(lines).bit_length() + 1) // 2, 1024)
    times = [counts[line] for line in lines[head : len(lines) - tail]]

    def is_stranded(at: int) -> bool:
        sides = times[max(at - _NEIGHBOURS, 0) : at][::-1], times[at + 1 : at + 1 + _NEIGHBOURS]
        above, below = (list(takewhile(lambda n: n == 0 or n >= common, side)) for side in sides)
        lacking = above.count(0) + below.count(0)
        return 0 in above and 0 in below and 3 * (len(above) + len(below) - lacking + 2) < lacking

    return [head + at for at, n in enumerate(times) if n and (n < common or not is_stranded(at))]


def _middle(a: Lines, b: Lines) -> tuple[int, int]:
    """A point on a shortest path, where searches from both ends meet. Each keeps its place in `a` by diagonal."""
    last, odd = len(a) - len(b), (len(a) - len(b)) % 2
    forward, backward = {0: 0}, {last: len(a)}
    for edits in count(1):
        before, forward = forward, {}
        for d in _diagonals(0, edits, len(a), len(b)):
            x = max(before.get(d - 1, -2) + 1, before.get(d + 1, -1))
            while x < len(a) and x - d < len(b) and a[x] == b[x - d]:
                x += 1
            forward[d] = x
            if odd and d in backward and backward[d] <= x:
                return x, x - d
        before, backward = backward, {}
        for d in _diagonals(last, edits, len(a), len(b)):
            x = min(before.get(d - 1, len(a) + 1), before.get(d + 1, len(a) + 2) - 1)
            while x > 0 and x - d > 0 and a[x - 1] == b[x - d - 1]:
                x -= 1
            backward[d] = x
            if not odd and d in forward and x <= forward[d]:
                return x, x - d
        if edits >= _MOST_EDITS:
            break
    return max(((min(x, len(a)), min(x - d, len(b))) for d, x in forward.items()), key=sum)


def _diagonals(start: int, edits: int, a_length: int, b_length: int) -> Iterator[int]:
    return (d for d in range(start + edits, start - edits - 1, -2) if -b_length <= d <= a_length)
