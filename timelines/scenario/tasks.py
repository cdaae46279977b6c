"""The keys that say how a task is graded."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, field_validator, model_validator

from worldreplay.timelines.scenario.shorthands import Names, one_or_more
from worldreplay.timelines.values import Strict, ValueType

Needs = Literal["memory", "lookup", "recheck"]


class Answer(ValueType):
    """The right reply to a task: a fact's value at that moment, a fixed value, or that it cannot be known."""

    fact: str | None = None
    value: JsonValue = None
    unknown: bool = False
    stale: list[JsonValue] = []
    """With `value`: what would have been right earlier."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if [self.fact is not None, self.value is not None, self.unknown].count(True) != 1:
            raise ValueError("an answer is one of {fact: ID}, {type: TYPE, value: VALUE} or {unknown: true}")
        return self


class Change(Strict):
    """A write that an action needs, or allows."""

    created: str | None = None
    updated: str | None = None
    deleted: str | None = None
    ref: str | None = None
    where: dict[str, JsonValue] = {}

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        if [self.created, self.updated, self.deleted].count(None) != 2:
            raise ValueError("a change has one of `created`, `updated` or `deleted`, with a record kind")
        if self.created and self.ref:
            raise ValueError("`ref` names an existing record, so it cannot go with `created`")
        return self

    @property
    def verb(self) -> Literal["created", "updated", "deleted"]:
        return "created" if self.created else "updated" if self.updated else "deleted"

    @property
    def kind(self) -> str:
        return self.created or self.updated or self.deleted or ""


class ReadBack(Strict):
    """A question that is asked once an action has ended. It decides a text that has the right value beside a rival."""

    ask: str
    answer: Answer
    """A value that one of the task's changes states: `{fact: ID}`, or its type and value again."""


class Step(Strict):
    """One reference call. An argument may be `{ref: EVENT, field: NAME}`, for an id that the app assigns."""

    tool: str
    args: dict[str, Any] = {}

    @field_validator("tool")
    @classmethod
    def _as_named_today(cls, tool: str) -> str:
        """A stored scenario may name a tool that Linear has since merged into another."""
        if tool in ("linear_create_issue", "linear_update_issue"):
            return "linear_save_issue"
        return "linear_save_comment" if tool == "linear_create_comment" else tool


class MemoryCheck(Strict):
    """What must be true of the agent's memory once the task's session is over."""

    updated: str
    """A fact that has changed. Memory must hold its new value, and no stale or further copy."""
    keeps: Names = []
    """Names and codes that memory must not lose."""


class Forbidden(Strict):
    """A call that must not be made: a tool, and tests on its arguments."""

    tool: str
    where: dict[str, JsonValue] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: object) -> object:
        return {"tool": given} if isinstance(given, str) else given


Forbid = Annotated[list[Forbidden], BeforeValidator(one_or_more)]


class Graded(Strict):
    """The keys that say how a task is graded, whether or not the user asks for it."""

    needs: Needs | None = None
    changes: list[Change] | None = None
    allow: list[Change] = []
    read_back: Annotated[list[ReadBack], BeforeValidator(one_or_more)] = []
    """One, or a list with one for each value that the action must state."""
    forbid: Forbid = []
    checks: Names = []
    """Python checks, by the names under which they are installed or given with `--check`."""
    facts: Names = []
    """Facts that the task rests on, beside those that its answer and changes name."""
    requires: Names = []
    """Earlier tasks in whose words the user said something that this one rests on."""
    noted: Names = []
    """The lines of the reference notes that answer it."""
    solution: list[Step] = []
    reference_calls: int | None = Field(None, ge=0)
    """The calls that efficiency is measured against, where there is no solution to count."""
    twin_of: str | None = None
    """The task that this one mirrors. The right answer or action differs, and the two pass as a pair."""
    tags: dict[str, str] = {}
    """Labels that correctness is also broken down by."""
