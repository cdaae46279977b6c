"""Keeping each feed short enough to read. What does not fit is still in the apps."""

from bisect import bisect_left
from collections import Counter

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening

_LONGEST = 95_000
_FRAME = {"slack": 190, "linear": 230, "github": 240, "git": 190, "people": 120}
"""At least the bytes that the feed puts around an event's own words: its time, its actor, ids and titles."""


def fit_feeds(chronicle: Chronicle, total: int) -> None:
    """Makes asides quiet until all feeds together come to `total` bytes, and none is too long."""
    sessions = chronicle.setting.sessions

    def sizes(happenings: list[Happening]) -> Counter[int]:
        found: Counter[int] = Counter()
        for happening in happenings:
            if not happening.quiet:
                found[bisect_left(sessions, happening.at)] += _size(happening)
        return found

    optional = {happening for aside in chronicle.asides for happening in aside}
    needed = sizes([happening for happening in chronicle.happenings if happening not in optional])
    spare = (total - needed.total()) // len(sessions)
    room = [min(spare, _LONGEST - needed[index]) for index in range(len(sessions) + 1)]
    for aside in chronicle.dice.sample(chronicle.asides, len(chronicle.asides)):
        wanted = sizes(aside)
        if all(size <= room[index] for index, size in wanted.items()):
            for index, size in wanted.items():
                room[index] -= size
        else:
            for happening in aside:
                happening.quiet = True


def _size(happening: Happening) -> int:
    words = sum(len(str(value)) for name, value in happening.args.items() if name != "files")
    return _FRAME.get(happening.op.partition(".")[0], 0) + words + happening.diff
