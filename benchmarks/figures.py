"""What a benchmark reports."""

from typing import NamedTuple


class Figure(NamedTuple):
    """The CPU seconds that one thing takes, beside those of what it is held against."""

    name: str
    seconds: float
    baseline: str
    baseline_seconds: float
    most: float
    """The highest ratio of the two that meets the target."""

    @property
    def ratio(self) -> float:
        return self.seconds / self.baseline_seconds

    @property
    def met(self) -> bool:
        return self.ratio <= self.most


class WrongResult(Exception):
    """What was timed did not do its job, so its time means nothing."""


def require(holds: object, what: str) -> None:
    if not holds:
        raise WrongResult(what)


def table(figures: list[Figure]) -> str:
    rows = ["| Measure | CPU, µs | Baseline | CPU, µs | Ratio | Target | Met |", "|---|--:|---|--:|--:|--:|---|"]
    for figure in figures:
        times = f"{figure.seconds * 1e6:,.1f} | {figure.baseline} | {figure.baseline_seconds * 1e6:,.1f}"
        verdict = f"{figure.ratio:.2f} | ≤ {figure.most:g} | {'yes' if figure.met else 'NO'}"
        rows.append(f"| {figure.name} | {times} | {verdict} |")
    return "\n".join(rows)
