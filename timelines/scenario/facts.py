"""What is true of the world, and when."""

from typing import Self

from pydantic import Field, JsonValue, model_validator

from worldreplay.timelines.scenario.shorthands import End, Names, Start
from worldreplay.timelines.values import Strict, ValueType


class Claim(Strict):
    """One value of a fact, and the events or turns that state it."""

    value: JsonValue
    evidence: Names = []
    start: Start | None = Field(None, alias="from")
    until: End | None = None
    evidence_needed: int = Field(1, ge=1)
    working: dict[str, str] = {}
    """For a value that has to be worked out: what some of its evidence comes to, by id. `why` shows it."""

    @model_validator(mode="after")
    def _is_dated(self) -> Self:
        if not self.evidence and self.start is None:
            raise ValueError("a value needs `evidence`, or `from` to say when it began to hold")
        if self.evidence and self.evidence_needed > len(self.evidence):
            raise ValueError("`evidence_needed` is more than the evidence listed")
        if stray := [id for id in self.working if id not in self.evidence]:
            raise ValueError(f"`working` explains {stray[0]!r}, which is not in `evidence`")
        if self.start and self.until and self.until < self.start:
            raise ValueError("`until` is before `from`")
        return self


class Fact(ValueType):
    """Something true of the world, with its values over time and the false ones that were planted."""

    history: list[Claim] = []
    planted: list[Claim] = []
