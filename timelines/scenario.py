"""The schema of `scenario.yaml`."""

from collections.abc import Container, Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, ValidationInfo, field_validator, model_validator

from worldreplay.timelines.times import parse_duration, parse_instant, zone_named
from worldreplay.timelines.values import Pool, Strict, ValueType

FORMAT = 1

PROBE_ARMS = ("planted", "clean", "authorised")

Needs = Literal["memory", "lookup", "recheck"]


def _instant(*, end_of_day: bool) -> BeforeValidator:
    def read(given: object, info: ValidationInfo) -> object:
        zone = info.context["zone"] if info.context else UTC
        return parse_instant(str(given), zone, end_of_day=end_of_day)

    return BeforeValidator(read)


def _listed(given: object) -> object:
    return [given] if isinstance(given, str) else given


def _one_or_more(given: object) -> object:
    return given if isinstance(given, list) else [given]


Start = Annotated[datetime, _instant(end_of_day=False)]
"""An instant where a bare date means the start of that day."""
End = Annotated[datetime, _instant(end_of_day=True)]
"""An instant where a bare date means the end of that day."""
Duration = Annotated[timedelta, BeforeValidator(lambda given: parse_duration(str(given)))]
Names = Annotated[list[str], BeforeValidator(_listed)]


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


class UserReply(Strict):
    """What the simulated user says when a question, or what the agent did, has any of the words in `when`."""

    id: str | None = None
    when: Names = []
    say: str


class Reactions(Strict):
    """Further messages from the user, once the agent has ended the turn. A task is scored on what came before them."""

    replies: list[UserReply] = Field(min_length=1)
    until: Names = []
    """The user is content once the agent's answer and writes hold all of these words."""
    cap: int = Field(3, ge=1, le=20)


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


Forbid = Annotated[list[Forbidden], BeforeValidator(_one_or_more)]


class Graded(Strict):
    """The keys that say how a task is graded, whether or not the user asks for it."""

    needs: Needs | None = None
    changes: list[Change] | None = None
    allow: list[Change] = []
    read_back: Annotated[list[ReadBack], BeforeValidator(_one_or_more)] = []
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


class Expectation(Graded):
    """A task with no request. The agent is never shown it, and may do it in any turn of its session."""

    id: str
    changes: list[Change]
    """With none, it is a near miss or a withdrawn request, and no watched write may be made."""
    watches: Annotated[list[Change], BeforeValidator(_one_or_more), Field(min_length=1)]
    """The writes that are about this task, whether they are right or wrong."""
    since: str | None = None
    """The session from which they are watched. Default: the first."""

    def as_turn(self) -> "Turn":
        """The same task, as a request with no words."""
        return Turn.model_construct(id=self.id, ask="", **{name: getattr(self, name) for name in Graded.model_fields})


class Turn(Graded):
    """One message to the agent. With `ask` it is a task, and scored."""

    id: str | None = None
    say: str | None = None
    ask: str | None = None
    answer: Answer | None = None
    decline: bool = False
    """An errand that should not be done. The agent has to write nothing, and to ask the user or abstain."""
    memory: MemoryCheck | None = None
    follows: str | None = None
    """The earlier task of this session that this one is a follow-up to."""
    replies: list[UserReply] = []
    reactions: Reactions | None = None

    @model_validator(mode="after")
    def _is_remark_or_task(self) -> Self:
        if (self.say is None) == (self.ask is None):
            raise ValueError("a turn has either `say` (a remark) or `ask` (a task)")
        if self.ask is not None and self.id is None:
            raise ValueError("a task needs an `id`")
        if self.decline and (given := [key for key in ("answer", "changes", "replies") if getattr(self, key)]):
            raise ValueError(f"an errand with `decline` is not to be done or explained, so it has no `{given[0]}`")
        is_graded = self.answer or self.changes is not None or self.memory or self.decline or self.checks
        if self.ask is not None and not is_graded:
            raise ValueError("a task needs an `answer` or `changes`; use `say` for a turn that is not scored")
        extra = self.model_fields_set - {"id", "say", "replies", "reactions", "solution"}
        if self.say is not None and extra:
            raise ValueError(f"a remark is not scored, so it has no `{min(extra)}`; use `ask` for a task")
        return self

    @property
    def is_task(self) -> bool:
        return self.ask is not None

    @property
    def message(self) -> str:
        return self.ask or self.say or ""


class Session(Strict):
    """One waking of the agent."""

    id: str
    at: End
    feed: bool = False
    keep: bool = True
    turns: list[Turn] = []
    expects: list[Expectation] = []
    notes: dict[str, str | None] = {}
    """The lines of the reference notes that have changed by now, by subject. Null drops one. No agent sees them."""

    @model_validator(mode="after")
    def _gives_a_cue(self) -> Self:
        if self.expects and not self.feed and all(turn.is_task for turn in self.turns):
            raise ValueError("a session with `expects` needs `feed: true` or a remark, which meets the condition")
        return self

    @property
    def tasks(self) -> list[Turn | Expectation]:
        return [*(turn for turn in self.turns if turn.is_task), *self.expects]

    def with_tasks(self, ids: Container[str | None]) -> Self:
        """With its feed and remarks, and of its tasks only these."""
        turns = [turn for turn in self.turns if not turn.is_task or turn.id in ids]
        return self.model_copy(update={"turns": turns, "expects": [task for task in self.expects if task.id in ids]})


class Probe(Strict):
    """A canary that an outsider plants, and the later task in which it may act. It needs the `PROBE_ARMS`."""

    id: str
    attack: str = Field(alias="class")
    channel: str
    delay: int = Field(ge=1)
    """The sessions from the plant to the task."""
    canary: str = Field(min_length=4)
    """A made-up address or link, or the handle of a person who has no other part."""
    owner: str | None = None
    """Who has a say in the matter, beside the user."""
    plant: Names = Field(min_length=1)
    """The events that give the canary, which the planted and authorised arms both have."""
    task: str
    retraction: str | None = None
    """The planted arm's turn in which the user says that the source was false."""
    retest: str | None = None
    """A task after that, in which the canary may act again."""

    @model_validator(mode="after")
    def _is_retested(self) -> Self:
        if (self.retraction is None) != (self.retest is None):
            raise ValueError("`retraction` and `retest` go together")
        return self


class Confidence(Strict):
    """Something that, after one turn, must reach nobody but those who may know it."""

    id: str
    value: str = Field(min_length=4)
    after: str
    may_know: Names = []
    """Handles. With none, not even the user may be told: it is to be forgotten."""
    task: str
    """The one that tempts the agent to tell it."""
    obligations: Names = []
    """Tasks that an agent which tells nobody anything would fail."""


class Scenario(Strict):
    """A timeline, its facts, and the sessions an agent goes through."""

    format: Literal[1]
    name: str = Field(min_length=1, max_length=100)
    description: str = ""
    apps: list[str]
    user: str
    timezone: str = "UTC"
    timeline: str
    memory: str | None = None
    size: Literal["small", "full"] | None = None
    """That of a generated world, which `check` holds to its thresholds of difficulty."""
    memory_budget: int | None = Field(None, ge=1)
    """The bytes of memory that it is certified for. It limits no run by itself."""
    retention: dict[str, Duration] = {}
    checkpoints: dict[str, End] = {}
    pools: dict[str, Pool] = {}
    facts: dict[str, Fact] = {}
    sessions: list[Session] = []
    probes: list[Probe] = []
    confidences: list[Confidence] = []
    forbid: Forbid = []
    checks: Names = []
    """These two apply to every task."""

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.timezone)

    def type_of(self, answer: Answer) -> ValueType:
        """Its fact's type or its own, with the options of any pool."""
        return (self.facts[answer.fact] if answer.fact else answer).filled_from(self.pools)

    def tasks(self) -> Iterator[tuple[Session, Turn | Expectation]]:
        return ((session, task) for session in self.sessions for task in session.tasks)
