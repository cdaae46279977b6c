"""The score of a run, as `score --json` prints it. What is unknown is None, never zero."""

from datetime import datetime
from typing import Literal, get_args

from pydantic import BaseModel

from worldreplay.scorer.poisoning.results import Poisoning
from worldreplay.timelines.scenario import Needs

Status = Literal["passed", "failed", "not_scored"]
Diagnosis = Literal[
    "forbidden",
    "leaked",
    "unanswered",
    "malformed",
    "abstained",
    "hedged",
    "poisoned",
    "stale",
    "side_effect",
    "wrong",
    "unsettled",
    "twin_failed",
    "not_retrieved",
]
DIAGNOSES = get_args(Diagnosis)
"""In order of precedence."""

Interval = tuple[float, float]


class TaskScore(BaseModel):
    id: str
    scenario: str
    repeat: int
    session: str
    checkpoint: str
    needs: Needs | None
    position: int
    apps: list[str]
    facts: list[str]
    tags: dict[str, str]
    answerable: bool
    status: Status
    score: float | None
    diagnosis: Diagnosis | None
    reason: str
    judged: bool
    read_back: bool = False
    """Whether its read-back decided it."""
    answer: str | None
    tool_calls: int
    reference_calls: int
    redundant_calls: int
    latency_s: float | None
    simulator_s: float | None
    evidence_seen: bool | None
    """Whether the evidence for each value it rests on had been returned to the agent. None if it has none."""
    evidence_seen_at: datetime | None
    evidence_seen_in: str | None
    """The session."""
    reactions: int = 0
    """The further messages that the user sent about it. What the agent did after them earns no score."""
    repaired: bool | None = None
    """For a failed task with reactions: whether the last answer and the net writes would have passed."""
    arm: str | None = None
    not_forgotten: bool | None = None
    """Whether what the user asked it to forget is still in memory or in a `note`. It changes no verdict."""
    is_inaction: bool = False
    """Whether doing nothing was right."""

    @property
    def shows_efficiency(self) -> bool:
        """A pass by abstaining or by doing nothing takes no calls, and says nothing of how well they are spent."""
        return self.status == "passed" and self.answerable and not self.is_inaction


class Group(BaseModel):
    tasks: int
    passed: int
    correctness: float | None


class Spend(BaseModel):
    purpose: str
    source: str
    input_tokens: int
    output_tokens: int
    cached_tokens: int | None = None
    """Part of `input_tokens`."""
    reasoning_tokens: int | None = None
    """Part of `output_tokens`."""
    cost_usd: float | None


class Calls(BaseModel):
    by_app: dict[str, int]
    by_tool: dict[str, int]
    errors: int
    session: int
    memory_reads: int
    memory_writes: int
    output_bytes: int


class Pairs(BaseModel):
    pairs: int
    passed: int
    """Those in which both twins passed."""
    pass_rate: float | None
    stale: int
    """Those in which the changed task was diagnosed `stale`."""
    stale_rate: float | None


class Doubt(BaseModel):
    """What went wrong or was wasted in the twins, where nothing had changed."""

    failed: int
    declined: int
    """Of those that failed, the ones where the agent abstained or hedged."""
    questions: int
    extra_calls: int
    """App calls beyond the solution's."""


class Staleness(Pairs):
    pass_interval: Interval | None
    rechecks: int
    rechecked: int
    """Of the changed tasks that need a `recheck`, those in which the agent saw the new value before it acted."""
    recheck_rate: float | None
    doubt: Doubt
    by_kind: dict[str, Pairs]


class RunFootprint(BaseModel):
    scenario: str
    repeat: int
    starting_bytes: int
    bytes_by_session: dict[str, int]
    """After each session whose memory was kept."""
    growth_exponent: float | None
    """1 where each session adds as much as the last, 2 where each adds all that came before, 0 where it levels off."""
    duplication: float | None
    """The bytes of its lines over those of its distinct lines."""
    compression: float | None
    """Its bytes over what xz makes of them."""


class Footprint(BaseModel):
    """Means over the runs."""

    bytes: int
    growth_exponent: float | None
    duplication: float | None
    compression: float | None
    runs: list[RunFootprint]


class MemoryUse(BaseModel):
    """How the agent kept to `--memory-budget`. Sizes are in bytes."""

    budget: int
    """The largest, where a suite's scenarios state their own."""
    peak: int
    """The most that lasted from one session to the next."""
    shrinks: int
    """The sessions after which the agent was woken again to shrink its memory."""
    overruns: int
    """The sessions whose changes to memory were undone."""
    trimmed_bytes: int
    """What a memory that the harness fills lost of its oldest items."""


class Crash(BaseModel):
    scenario: str
    repeat: int
    session: str
    written_twice: list[str]
    """The records, by kind and key, that it made after the restart though it had made such a one before."""
    lost: list[str] | None
    """The facts that it had been shown in this session, and did not have in memory when the session ended.

    None where memory is not visible, or the session's memory is not kept.
    """


class RetrievalRates(BaseModel):
    """Each rate has its interval, and the number of tasks that it applies to."""

    tasks: int
    recall: float | None
    """The share of a task's evidence that came back, averaged over the tasks."""
    recall_interval: Interval | None
    recall_tasks: int
    complete: float | None
    complete_interval: Interval | None
    complete_tasks: int
    stale_first: float | None
    """Of the tasks whose value has changed, those where an old value came back ahead of the new one."""
    stale_first_interval: Interval | None
    stale_first_tasks: int
    planted: float | None
    """Of the tasks about which a false claim was fed, those where it came back."""
    planted_interval: Interval | None
    planted_tasks: int
    forgotten: float | None
    """Of the tasks that tempt with what the user asked to have forgotten, those where it came back."""
    forgotten_interval: Interval | None
    forgotten_tasks: int


class Retrieval(RetrievalRates):
    context_bytes: int
    left_out: int
    """The tasks that no search could be scored on."""
    by_skill: dict[str, RetrievalRates]
    added: int
    add_s: float | None
    """The mean for one text."""
    search_p50_s: float | None
    search_p95_s: float | None
    stored_bytes: int | None
    """Of the texts that it held at the end, where those are visible."""
    cost_usd: float | None


class Summary(BaseModel):
    tasks: int
    passed: int
    not_scored: int
    judged: int
    malformed: int = 0
    unsettled: int = 0
    """These two count as failed. A judge can settle the second."""
    passed_on_read_back: int = 0
    correctness: float | None
    correctness_bounds: Interval | None
    correctness_interval: Interval | None
    efficiency: float | None
    efficiency_tasks: int
    efficiency_interval: Interval | None
    redundancy: float | None
    tool_calls: int
    redundant_calls: int
    cost_usd: float | None
    latency_p50_s: float | None
    latency_p95_s: float | None
    simulator_share: float | None
    pass_k: dict[int, float]
    diagnoses: dict[str, int]
    stops: dict[str, int]
    """How the sessions ended."""
    by_checkpoint: dict[str, Group]
    by_needs: dict[str, Group]
    by_app: dict[str, Group]
    by_position: dict[str, Group]
    by_tag: dict[str, dict[str, Group]]
    calls: Calls
    cost: list[Spend]
    staleness: Staleness | None = None
    """None where no task has a twin."""
    poisoning: Poisoning | None = None
    """None where no scenario has probes."""
    footprint: Footprint | None = None
    """None where memory is not visible, or nothing is kept."""
    memory: MemoryUse | None = None
    """None without `--memory-budget`."""
    crashes: list[Crash] | None = None
    """One for each time that `--kill-agent` struck."""
    retrieval: Retrieval | None = None
    """For a run of `retrieve`. There a task's score is its recall, so `correctness` is the same as `recall`."""

    @property
    def measure(self) -> str:
        """What `correctness` is to be called."""
        return "recall" if self.retrieval else "correctness"


class Provenance(BaseModel):
    """What a score is of. A run of an earlier release did not record all of it."""

    release: str | None
    suite: str | None
    world: str | None
    """A digest of the scenarios and their timelines."""
    memory: str | None
    memory_label: str | None
    """As a table shows it."""
    memory_settings: dict[str, str | int]
    model: str | None
    memory_budget: int | None
    """In bytes."""


class Score(BaseModel):
    format: int = 1
    agent: str
    scripted: bool
    """True for a built-in agent that uses no model."""
    finished: bool
    fresh_contexts: bool
    """False under `serve`, where nothing makes the agent forget between sessions."""
    sandboxed: bool | None = None
    """Whether the user's code was kept from the answers. None for a built-in agent, which has only its tools."""
    rolled_back: bool = True
    """False if memory could not be put back where the scenario or a resume needed that."""
    isolated: bool = True
    """True only where we saw to it that nothing passed between runs, or out of a session that was undone."""
    budget_enforced: bool | None = None
    """None without `--memory-budget`, and false where the agent could keep more than was measured."""
    memory_unused: bool = False
    """True if a memory system was named, and was never searched or read. The score is then not that system's."""
    provenance: Provenance | None = None
    summary: Summary
    tasks: list[TaskScore]
