"""What a generator is asked for, and the randomness that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from random import Random
from typing import Literal, NamedTuple

from worldreplay.timelines.errors import InputError

LEAST_PRIVATE = 2**128
"""From here up, a seed is a secret."""
Size = Literal["small", "full"]


class PastRun(NamedTuple):
    """One task of a saved run."""

    request: str
    lines: str
    passed: bool
    facts: Mapping[str, object]
    """The values that it rested on."""


@dataclass(frozen=True)
class Request:
    kind: str
    seed: int = 1
    size: Size = "small"
    scale: float = 1
    """Multiplies the amount of history."""
    profile: str | None = None
    form: str | None = None
    corpus: tuple[PastRun, ...] | None = None
    """These three are for `learn`."""

    def __post_init__(self) -> None:
        for option in ("profile", "form", "corpus"):
            if self.kind != "learn" and getattr(self, option) is not None:
                raise InputError(f"--{option} goes with `generate learn`, not {self.kind}.")

    @property
    def name(self) -> str:
        if self.seed >= LEAST_PRIVATE:  # A name ends up in folders' names and in scores.
            return f"{self.kind}-private-{sha256(str(self.seed).encode()).hexdigest()[:6]}"
        return f"{self.kind}-{self.seed}"

    def dice(self, *purpose: object) -> Random:
        """Each purpose has a stream of its own, so that a change to one part of a world leaves the rest as it was."""
        return Random("/".join(map(str, (self.kind, self.seed, *purpose))))
