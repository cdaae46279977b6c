"""How much an agent keeps, how fast that grows, and how much of it is the same thing again."""

import lzma
import math
from collections.abc import Iterator, Sequence
from statistics import fmean, linear_regression

from worldreplay.scorer.memory_history import MemoryHistory
from worldreplay.scorer.results import Footprint, RunFootprint

MOST_SAMPLED = 8 << 20
"""Duplication and compression are measured on the first so many characters. Sizes count everything."""

_SHORTEST_LINE = 16


def footprint(runs: Sequence[tuple[str, int, MemoryHistory]]) -> Footprint | None:
    """None unless the memory of every run is visible, and lasted beyond a session."""
    measured = [_of_run(*run) for run in runs]
    each = list(filter(None, measured))
    if not each or len(each) < len(measured):
        return None
    return Footprint(
        bytes=round(fmean([*run.bytes_by_session.values()][-1] for run in each)),
        growth_exponent=_mean([run.growth_exponent for run in each]),
        duplication=_mean([run.duplication for run in each]),
        compression=_mean([run.compression for run in each]),
        runs=each,
    )


def growth_exponent(start: int, sizes: Sequence[int]) -> float | None:
    """The slope of log(bytes added) on log(sessions), over the later half, where the leading term has taken over."""
    later = [(number, size - start) for number, size in enumerate(sizes, start=1)][(len(sizes) - 1) // 2 :]
    if len(later) < 3:
        return None
    if all(added <= 0 for _, added in later):
        return 0.0
    if any(added <= 0 for _, added in later):
        return None
    return linear_regression(*zip(*((math.log(n), math.log(added)) for n, added in later), strict=True)).slope


def _of_run(scenario: str, repeat: int, memory: MemoryHistory) -> RunFootprint | None:
    kept = [(a.session, a.memory_before, a.memory_after) for a in memory.attempts if a.kept and a.memory_after]
    last = memory.at(kept[-1][2]) if kept and memory.is_whole else None
    if last is None or (texts := last.sample(MOST_SAMPLED)) is None:
        return None

    def size(digest: str | None) -> int:
        return snapshot.size if (snapshot := memory.at(digest)) else 0

    start, sizes = size(kept[0][1]), {session: size(after) for session, _, after in kept}
    sample = "\n".join(_sampled(texts)).encode(errors="replace")
    lines = [line for line in map(bytes.strip, sample.split(b"\n")) if len(line) >= _SHORTEST_LINE]
    return RunFootprint(
        scenario=scenario,
        repeat=repeat,
        starting_bytes=start,
        bytes_by_session=sizes,
        growth_exponent=growth_exponent(start, list(sizes.values())),
        duplication=sum(map(len, lines)) / sum(map(len, set(lines))) if lines else None,
        compression=max(1, len(sample) / len(lzma.compress(sample, preset=1))) if sample else None,
    )


def _sampled(texts: dict[str, str]) -> Iterator[str]:
    left = MOST_SAMPLED
    for text in texts.values():
        if left > 0 and text:
            yield text[:left]
            left -= len(text)


def _mean(values: list[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
