"""What `ablate --json` prints. What is unknown is None, never zero."""

from typing import Literal

from pydantic import BaseModel

from worldreplay.scorer.results import Interval, Status

Stage = Literal["write", "read", "use", "write_or_read", "unknown"]
Seen = Literal["yes", "no", "not visible"]


class Evidence(BaseModel):
    """What the snapshots and the log show of the values that a task rests on."""

    saved: Seen
    saved_in: str | None
    """The session after which memory first held them all. None also for what it started with."""
    retrieved: Seen
    """Whether memory returned them in the task's session, through a tool or with a turn. A file read is not visible."""
    updated: Literal["replaced", "kept both", "only the old", "neither", "not visible"] | None
    """None where no value had changed."""


class TaskAblation(BaseModel):
    id: str
    scenario: str
    repeat: int
    rests_on_memory: bool
    """It needs memory, or makes no claim. Any other task counts only towards the gain."""
    on: Status
    off: Status
    removed: Status | None = None
    """With the passages that support it taken out of memory."""
    follows_altered: bool | None = None
    """Whether the agent used another value, once those passages gave that one."""
    whole_store: Status | None = None
    gold_facts: Status | None = None
    caused: bool | None = None
    """For a task that passed: whether it was the supporting memory that made it pass."""
    stage: Stage | None = None
    """For a task that failed: where."""
    evidence: Evidence | None = None


class AblationSummary(BaseModel):
    tasks: int
    on: float | None
    off: float | None
    gain: float | None
    gain_interval: Interval | None
    memory_tasks: int
    passed: int
    cause_tested: int
    caused: int
    altered: int
    followed_altered: int
    stages: dict[Stage, int]
    sessions: int
    sessions_rerun: int
    cost_usd: float | None


class Ablation(BaseModel):
    format: int = 1
    agent: str
    scripted: bool
    isolated: bool
    summary: AblationSummary
    tasks: list[TaskAblation]
