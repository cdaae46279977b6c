"""The types of value that a fact or an answer can have."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

TypeName = Literal[
    "person", "text", "choice", "number", "money", "date", "time", "boolean", "list", "set", "object", "prose"
]  # fmt: skip


class Strict(BaseModel):
    """A part of a scenario file. An unknown key is an error, since it is most often a misspelt one."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


class ValueType(Strict):
    """How a value is compared. Where it is nested, the bare name will do: `items: person`."""

    type: TypeName = "text"
    options: list[str] = []
    """For `choice`: every value it can take."""
    unit: str | None = None
    """For `number`, such as `seconds`; for `money`, the currency."""
    items: "ValueType | None" = None
    """For `list` and `set`: the type of each element. Text if not given."""
    fields: "dict[str, ValueType]" = {}
    """For `object`: the type of each field."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"type": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_its_parts(self) -> Self:
        if self.type == "choice" and len(self.options) < 2:
            raise ValueError("a choice needs at least two `options`")
        return self

    def bare(self) -> "ValueType":
        """The type alone, without what a fact or an answer adds to it."""
        return ValueType(**{name: getattr(self, name) for name in ValueType.model_fields})
