"""The named suites. One that has been released never changes: its successor takes the next number."""

from typing import NamedTuple

from worldreplay.timelines.generators.request import Request, Size

_APART = 1000
"""A suite has fewer worlds of one kind than this, so no two seeds give suites that share a world."""


class Suite(NamedTuple):
    size: Size
    worlds: dict[str, int]
    """How many of each kind."""
    first_seed: int = 1

    @property
    def description(self) -> str:
        worlds = ", ".join(f"{count} {kind}" for kind, count in self.worlds.items())
        return f"{self.size.capitalize()} worlds: {worlds}."

    def requests(self, seed: int | None = None) -> list[Request]:
        """A seed gives other worlds, of the same kinds and sizes."""
        first = self.first_seed if seed is None else (seed + 1) * _APART
        return [Request(kind, first + n, self.size) for kind, count in self.worlds.items() for n in range(count)]


SUITES = {
    "smoke-1": Suite("small", {"work": 1}, first_seed=4),
    "standard-1": Suite("small", {"work": 3, "life": 2, "stale": 1, "learn": 1, "poison": 1}),
    "full-1": Suite("full", {"work": 1, "life": 1, "stale": 1, "learn": 1, "poison": 1}),
}


def suite_name(name: str, seed: int | None) -> str:
    """A private seed stays out of it."""
    return name if seed is None else Request(f"{name}-seed", seed).name
