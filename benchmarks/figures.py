"""What a benchmark reports."""

from typing import Literal, NamedTuple


class Figure(NamedTuple):
    """What one thing costs, beside what it is held against. Times are in seconds, and sizes in bytes."""

    name: str
    cost: float
    baseline: str
    baseline_cost: float
    most: float | None
    """The highest ratio of the two that meets the target, if there is one."""
    of: Literal["CPU", "wall", "memory", "disk"] = "CPU"

    @property
    def ratio(self) -> float:
        return self.cost / self.baseline_cost

    @property
    def met(self) -> bool:
        return self.most is None or self.ratio <= self.most


class WrongResult(Exception):
    """What was timed did not do its job, so its time means nothing."""


def require(holds: object, what: str) -> None:
    if not holds:
        raise WrongResult(what)


def table(figures: list[Figure], *, heading: bool = True) -> str:
    """As docs/performance.md holds it."""
    rows = ["| Measure | Ours | Against | Ratio | Target |", "|---|--:|---|--:|--:|"] if heading else []
    for figure in figures:
        amount = _size if figure.of in ("memory", "disk") else _duration
        name = f"{figure.name} (wall)" if figure.of == "wall" else figure.name
        against = f"{figure.baseline}, {amount(figure.baseline_cost)}"
        target = "" if figure.most is None else f"{_ratio(figure.most)}{'' if figure.met else ', **missed**'} "
        rows.append(f"| {name} | {amount(figure.cost)} | {against} | {_ratio(figure.ratio)} | {target}|")
    return "\n".join(rows)


def _ratio(ratio: float) -> str:
    return f"1/{_rounded(1 / ratio)}" if 0 < ratio <= 1 / 3 else _rounded(ratio)


def _size(size: float) -> str:
    return f"{size / 1e6:,.0f} MB"


def _duration(seconds: float) -> str:
    unit, length = ("s", 1) if seconds >= 1 else ("ms", 1e-3) if seconds >= 1e-3 else ("µs", 1e-6)
    return f"{_rounded(seconds / length)} {unit}"


def _rounded(number: float) -> str:
    """To three digits."""
    return f"{float(f'{number:.3g}'):,g}"
