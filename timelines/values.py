"""The types of value that a fact or an answer can have."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, model_validator

from worldreplay.timelines.errors import suggest

TypeName = Literal[
    "person", "text", "choice", "number", "money", "date", "time", "boolean", "list", "set", "object", "prose",
    "rubric",
]  # fmt: skip
PointType = Literal["prose", "time", "date", "number", "boolean", "weekday", "frequency"]

FREQUENCIES = ("daily", "weekly", "biweekly", "monthly_by_date", "monthly_nth_weekday")
WHOLE = "value"
"""The name of the one field of a value that is no object."""
NONE = "none"
"""The value of any type that says there is nobody or nothing. A null says instead that it cannot be known."""


class Strict(BaseModel):
    """A part of a scenario file. An unknown key is an error, since it is most often a misspelt one."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


class Point(Strict):
    """One thing that a rubric marks: a field of the value, or with `criterion`, something that a message must do."""

    field: str
    """A path, such as `timing.start_time`."""
    type: PointType = "prose"
    criterion: str | None = None
    gate: bool = False
    """It earns nothing, and an answer that misses it scores 0."""


class Pool(Strict):
    """Every name of one kind, for choices to share."""

    options: list[str] = Field(min_length=2)
    aliases: dict[str, list[str]] = {}


class ValueType(Strict):
    """How a value is compared. Where it is nested, the bare name will do: `items: person`."""

    type: TypeName = "text"
    options: list[str] = []
    """For `choice`: every value it can take."""
    aliases: dict[str, list[str]] = {}
    """For `choice` and `text`: the other names of an option or a value."""
    hide_options: bool = False
    """For `choice`: the agent is not shown the options."""
    pool: str | None = None
    """Makes it a `choice` among the hidden options of one of the scenario's `pools`."""
    one_word: bool = False
    """For `text`, such as a code or an address: an answer with a space in it is refused."""
    unit: str | None = None
    """For `number`, such as `seconds`; for `money`, the currency."""
    items: "ValueType | None" = None
    """For `list` and `set`: the type of each element. Text if not given."""
    fields: "dict[str, ValueType]" = {}
    """For `object`: the type of each field."""
    points: list[Point] = []
    """For `rubric`. A field of the value that is not listed is prose."""
    source: dict[str, str] = {}
    """What an imported dataset calls the task, for exports. It is never shown or scored."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("pool"):
            return {"type": "choice", **given}
        return {"type": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_its_parts(self) -> Self:
        if self.pool and (self.type != "choice" or self.options or self.aliases):
            raise ValueError(
                "a `pool` gives a choice its `options` and `aliases`; for a set or a list, put it in `items`"
            )
        if self.type == "choice" and len(self.options) < 2 and not self.pool:
            raise ValueError("a choice needs at least two `options`, or a `pool`")
        if self.aliases and self.type not in ("choice", "text"):
            raise ValueError("`aliases` go with the types choice and text")
        return self

    @model_validator(mode="after")
    def _has_sound_points(self) -> Self:
        if self.points and self.type != "rubric":
            raise ValueError("`points` go with the type rubric")
        if len({point.field for point in self.points}) < len(self.points):
            raise ValueError("two `points` have the same `field`")
        if len({point.criterion is None for point in self.points}) > 1:
            raise ValueError("either all `points` have a `criterion`, for a message, or none has")
        value = getattr(self, "value", None)  # An answer is a type with a value.
        for point in self.points if value is not None and not self.is_message else []:
            if point.field not in (fields := leaves(value)):
                raise ValueError(f"`points`: the value has no field {point.field!r}.{suggest(point.field, fields)}")
        return self

    @property
    def is_message(self) -> bool:
        """Whether it is a rubric for a message, which is read whole."""
        return any(point.criterion for point in self.points)

    def bare(self) -> "ValueType":
        """The type alone, without what a fact or an answer adds to it."""
        return ValueType(**{name: getattr(self, name) for name in ValueType.model_fields})

    def filled_from(self, pools: Mapping[str, Pool]) -> "ValueType":
        """The bare type, with the options of each pool that it names. Raises ValueError for an unknown pool."""
        if self.pool is None:
            fields = {name: field.filled_from(pools) for name, field in self.fields.items()}
            items = self.items and self.items.filled_from(pools)
            return self.bare().model_copy(update={"items": items, "fields": fields})
        if self.pool not in pools:
            raise ValueError(f"unknown pool {self.pool!r}.{suggest(self.pool, pools)}")
        return ValueType(type="choice", hide_options=True, **dict(pools[self.pool]))


def leaves(value: JsonValue, path: str = "") -> dict[str, JsonValue]:
    """The fields that a rubric marks, by their paths. A list is one field."""
    if not (isinstance(value, dict) and value):
        return {path or WHOLE: value}
    parts = (leaves(part, f"{path}.{name}" if path else name) for name, part in value.items())
    return {name: leaf for part in parts for name, leaf in part.items()}
