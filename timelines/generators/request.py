"""What a generator is asked for, and the randomness that follows from it."""

from dataclasses import dataclass
from random import Random
from typing import Literal

Size = Literal["small", "full"]


@dataclass(frozen=True)
class Request:
    kind: str
    seed: int = 1
    size: Size = "small"
    scale: float = 1
    """Multiplies the amount of history."""

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.seed}"

    def dice(self, *purpose: object) -> Random:
        """Each purpose has a stream of its own, so that a change to one part of a world leaves the rest as it was."""
        return Random("/".join(map(str, (self.kind, self.seed, *purpose))))
