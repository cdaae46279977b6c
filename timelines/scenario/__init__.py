"""The schema of `scenario.yaml`."""

from collections.abc import Iterator
from datetime import tzinfo
from typing import Literal

from pydantic import Field

from worldreplay.timelines.scenario.facts import Claim, Fact
from worldreplay.timelines.scenario.probes import PROBE_ARMS, Confidence, Probe
from worldreplay.timelines.scenario.sessions import Expectation, Reactions, Session, Turn, UserReply
from worldreplay.timelines.scenario.shorthands import Duration, End, Names
from worldreplay.timelines.scenario.tasks import Answer, Change, Forbid, Forbidden, Graded, MemoryCheck, Needs, ReadBack
from worldreplay.timelines.times import zone_named
from worldreplay.timelines.values import Pool, Strict, ValueType

__all__ = [
    "FORMAT",
    "PROBE_ARMS",
    "Answer",
    "Change",
    "Claim",
    "Confidence",
    "Expectation",
    "Fact",
    "Forbidden",
    "Graded",
    "MemoryCheck",
    "Needs",
    "Probe",
    "Reactions",
    "ReadBack",
    "Scenario",
    "Session",
    "Turn",
    "UserReply",
]

FORMAT = 1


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
