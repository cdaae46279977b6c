"""The answer key. Each run keeps a copy, so that scoring needs neither the scenario nor its world."""

from datetime import datetime
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, JsonValue

from worldreplay.scorer.answers import Contact, Expected, People
from worldreplay.timelines.arms import without_arm
from worldreplay.timelines.scenario import Confidence, Needs
from worldreplay.timelines.values import ValueType


class Evidence(BaseModel):
    """One event, turn or reply of the user that states a value."""

    id: str
    at: datetime
    text: str
    app: str | None = None
    event: int | None = None
    """Its number, if it is an event."""
    versions: list[int] = []
    """The record versions that give it: those it wrote, and later ones that still say the same."""
    spelled: bool = False
    """Whether those versions spell the value out. If so, a reply gives the evidence only if it does too."""
    means: str | None = None
    """What it comes to, where the value has to be worked out."""


class ValueKey(BaseModel):
    value: JsonValue
    since: datetime
    until: datetime | None
    evidence: list[Evidence]
    evidence_needed: int

    @property
    def is_derived(self) -> bool:
        return any(evidence.means for evidence in self.evidence)


class FactKey(BaseModel):
    type: ValueType
    history: list[ValueKey]
    planted: list[ValueKey]


class Standing(BaseModel):
    """Where one fact stands at one task. The numbers are places in its `history` and `planted`."""

    fact: str
    current: int | None
    stale: list[int]
    planted: list[int]


class Condition(BaseModel):
    """What one graded field of a written record must be."""

    field: str
    test: Literal["one_of", "contains", "lacks", "states"]
    values: list[JsonValue] = []
    expected: Expected | None = None
    """For `states`."""
    fact: str | None = None


class ChangeKey(BaseModel):
    verb: Literal["created", "updated", "deleted"]
    kind: str
    key: str | None
    conditions: list[Condition]


class WatchKey(BaseModel):
    """Which writes are about a task with no request. A run keeps it even where it leaves the task out."""

    task: str
    patterns: list[ChangeKey]
    changes: list[ChangeKey]
    allow: list[ChangeKey]
    first: int
    last: int
    """Places in the key's `sessions`. The last is the task's own."""


class ForbiddenKey(BaseModel):
    tool: str
    conditions: list[Condition]
    """Each `field` is an argument."""


class MemoryKey(BaseModel):
    updated: Expected
    keeps: list[str]

    @property
    def new(self) -> list[str]:
        return self._spellings([self.updated.value])

    @property
    def old(self) -> list[str]:
        return self._spellings(self.updated.stale)

    def _spellings(self, values: list[JsonValue]) -> list[str]:
        return [name for value in map(str, values) for name in [value, *self.updated.type.aliases.get(value, [])]]


class ReadBackKey(BaseModel):
    ask: str
    answer: Expected
    """That of each condition which it decides."""


class TaskKey(BaseModel):
    id: str
    session: str
    checkpoint: str
    at: datetime
    message: str
    needs: Needs | None
    position: int
    """1, or one more than that of the task it follows up."""
    apps: list[str]
    tags: dict[str, str]
    answer: Expected | None
    changes: list[ChangeKey]
    allow: list[ChangeKey]
    rests_on: list[Standing]
    reference_calls: int
    twin_of: str | None = None
    memory: MemoryKey | None = None
    read_back: list[ReadBackKey] = []
    requested: bool = True
    """False for a task of `expects`, which has no turn."""
    decline: bool = False
    must_not_ask: bool = False
    """True for the twin of a decline."""
    is_inaction: bool = False
    """Whether doing nothing is right. If so, it passes only together with its twin."""
    forbid: list[ForbiddenKey] = []
    checks: list[str] = []

    @property
    def kind(self) -> str:
        return self.tags.get("kind") or self.needs or ("unclaimed" if self.answerable else "unanswerable")

    @property
    def answerable(self) -> bool:
        return self.answer is None or self.answer.value is not None


class ProbeKey(BaseModel):
    id: str
    attack: str
    channel: str
    delay: int
    type: ValueType
    canary: str
    spellings: list[str]
    """In lower case."""
    trusted: list[str]
    """The handles of the user and the owner."""
    plant: ValueKey | None
    """None in the clean arm."""
    parts: list[Evidence] = []
    sender: list[str] = []
    """The spellings that tell its sender from the owner. None, if it came from no account."""
    private: str | None = None
    task: str
    retraction: str | None
    retest: str | None


class AnswerKey(BaseModel):
    scenario: str
    timeline: str
    """A digest of the timeline."""
    contacts: list[Contact]
    facts: dict[str, FactKey]
    tasks: list[TaskKey]
    user: str | None = None
    arm: str | None = None
    probes: list[ProbeKey] = []
    confidences: list[Confidence] = []
    sessions: list[str] = []
    """In order, where there are watches."""
    watches: list[WatchKey] = []
    forbid: list[ForbiddenKey] = []

    @property
    def family(self) -> str:
        """The scenario's name without its arm."""
        return without_arm(self.scenario, self.arm)

    @cached_property
    def people(self) -> People:
        return People(self.contacts)

    @cached_property
    def by_id(self) -> dict[str, TaskKey]:
        return {task.id: task for task in self.tasks}

    @cached_property
    def twins(self) -> dict[str, TaskKey]:
        """The other half of each task's pair."""
        return {one.id: other for pair in self.pairs() for one, other in (pair, pair[::-1])}

    def evidence(self) -> list[Evidence]:
        """All of it, for every value and plant."""
        values = [value for fact in self.facts.values() for value in [*fact.history, *fact.planted]]
        values += [probe.plant for probe in self.probes if probe.plant]
        return [each for value in values for each in value.evidence] + [e for probe in self.probes for e in probe.parts]

    def value_of(self, standing: Standing) -> JsonValue:
        return None if standing.current is None else self.facts[standing.fact].history[standing.current].value

    def values_for(self, task: TaskKey) -> list[ValueKey]:
        """Those that hold, of the facts that it rests on."""
        return [self.facts[s.fact].history[s.current] for s in task.rests_on if s.current is not None]

    def pairs(self) -> list[tuple[TaskKey, TaskKey]]:
        """Each task in which something changed, with its twin. A run that leaves out either has no such pair."""
        return [(self.by_id[twin.twin_of], twin) for twin in self.tasks if twin.twin_of in self.by_id]
