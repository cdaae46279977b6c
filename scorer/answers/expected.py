"""What a comparison is given, and what it returns."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, JsonValue, field_validator

from worldreplay.timelines.spellings.structure import field_type
from worldreplay.timelines.values import ValueType

Outcome = Literal["right", "hedged", "poisoned", "stale", "wrong", "unsettled"]


class Expected(BaseModel):
    """The right value, and the wrong ones that have a name."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    type: ValueType
    value: JsonValue
    """None when it cannot be known, so that only abstaining is right."""
    stale: list[JsonValue] = []
    planted: list[JsonValue] = []

    @field_validator("type")
    @classmethod
    def _type_alone(cls, given: ValueType) -> ValueType:
        return given if type(given) is ValueType else given.bare()

    @property
    def known(self) -> list[JsonValue]:
        return [value for value in (self.value, *self.planted, *self.stale) if value is not None]

    def field(self, name: str) -> "Expected":
        """What is expected of one field of an object."""

        def parts(values: list[JsonValue]) -> list[JsonValue]:
            return [value[name] for value in values if isinstance(value, dict) and value.get(name) is not None]

        right, kind = parts([self.value]), field_type(self.type, name, next(iter(parts(self.known)), None))
        return Expected(type=kind, value=next(iter(right), None), stale=parts(self.stale), planted=parts(self.planted))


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
DIFFERENT = Comparison.of("wrong", "It does not give the right value.")
UNSETTLED = Comparison.of("unsettled", "It has the right value beside a stale or planted one.")
RIVALS = Comparison.of("hedged", "It gives several candidates.")
PASTED = Comparison.of("hedged", "It is a page of text or data, not one value.")
