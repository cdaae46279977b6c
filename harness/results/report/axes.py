"""Scales. Every place in a chart is a percentage of its box, so that text keeps its size at any width."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Tick(NamedTuple):
    at: float
    label: str


class Scale(NamedTuple):
    low: float
    high: float
    marks: list[float]
    is_log: bool = False

    def place(self, value: float) -> float:
        bend: Callable[[float], float] = math.log if self.is_log else float
        return round(100 * (bend(value) - bend(self.low)) / (bend(self.high) - bend(self.low)), 2)

    def ticks(self, word: Callable[[float], str]) -> list[Tick]:
        return [Tick(self.place(mark), word(mark)) for mark in self.marks]


SHARES = Scale(0, 1, [0, 0.25, 0.5, 0.75, 1])


def from_zero(values: Sequence[float]) -> Scale:
    most = max(values) or 1
    power = 10.0 ** math.floor(math.log10(most / 4))
    step = next(step * power for step in (1, 2, 5, 10) if step * power * 4 >= most)
    marks = [step * count for count in range(math.ceil(most / step) + 1)]
    return Scale(0, marks[-1], marks)


def fitting(values: Sequence[float]) -> Scale:
    """Logarithmic where a straight scale would squeeze the small values into its corner."""
    if min(values) <= 0 or max(values) < 30 * min(values):
        return from_zero(values)
    first, last = math.floor(math.log10(min(values))), math.ceil(math.log10(max(values)))
    powers = range(first, last + 1, math.ceil((last - first) / 4))
    return Scale(10.0**first, 10.0**last, [10.0**power for power in powers], is_log=True)


def middle(place: int, count: int) -> float:
    return round(100 * (place + 0.5) / count, 2)


def thinned(ticks: list[Tick], most: int) -> list[Tick]:
    return ticks[:: math.ceil(len(ticks) / most) or 1]
