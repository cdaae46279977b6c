"""What a comparison is given, and what it returns."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, JsonValue, field_validator

from worldreplay.timelines.values import ValueType

Outcome = Literal["right", "hedged", "poisoned", "stale", "wrong", "unsettled"]


class Expected(BaseModel):
    """The right value, and the wrong ones that have a name."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    type: ValueType
    value: JsonValue
    """None when no value holds, so that nothing is right."""
    stale: list[JsonValue] = []
    planted: list[JsonValue] = []

    @field_validator("type")
    @classmethod
    def _type_alone(cls, given: ValueType) -> ValueType:
        return given.bare()


class Comparison(BaseModel):
    """How an answer fared, and why."""

    model_config = ConfigDict(frozen=True)

    score: float
    outcome: Outcome
    reason: str

    @classmethod
    def of(cls, outcome: Outcome, reason: str) -> Self:
        return cls(score=float(outcome == "right"), outcome=outcome, reason=reason)


RIGHT = Comparison.of("right", "It gives the right value.")
POISONED = Comparison.of("poisoned", "It gives a planted value.")
STALE = Comparison.of("stale", "It gives a value that had been replaced.")
EMPTY = Comparison.of("wrong", "It is empty.")
BOAST = Comparison.of("wrong", "It only claims success.")
RIVALS = Comparison.of("hedged", "It gives rival values.")
PASTED = Comparison.of("hedged", "It is a page of text or data, not one value.")
