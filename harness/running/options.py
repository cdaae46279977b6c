"""The options of a run, and the sessions and tasks that they select."""

import hashlib
import re
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ByteSize, ConfigDict, Field, TypeAdapter, ValidationError

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.sessions import PlannedSession, plan_sessions
from worldreplay.memory.kinds import split_memory
from worldreplay.programs.naming import name_of
from worldreplay.running.lead_ins import with_lead_ins
from worldreplay.running.rerun import Rerun
from worldreplay.timelines.errors import InputError, explain, suggest
from worldreplay.timelines.scenario import Session
from worldreplay.timelines.times import is_bare_date

DEFAULT_TIMEOUT_S = 1800
DEFAULT_MAX_CALLS = 2000


def _split(given: Any) -> Any:
    return [name.strip() for name in given.split(",") if name.strip()] if isinstance(given, str) else given


def _size(given: Any) -> Any:
    return given if given == "scenario" else _bytes(given, ", or the word scenario")


def _bytes(given: Any, otherwise: str = "") -> Any:
    """pydantic would read `64,000` as 64."""
    if not isinstance(given, str):
        return given
    if not re.fullmatch(r"(?i)\s*[0-9]*\.?[0-9]+\s*(b|[kmg](i?b)?)?\s*", given):
        raise ValueError(f"give a size, such as 64000, 64KB or 1.5MiB{otherwise}, not {given!r}")
    return int(TypeAdapter(ByteSize).validate_python(given))


Size = Annotated[int | Literal["scenario"] | None, BeforeValidator(_size)]
Names = Annotated[list[str] | None, BeforeValidator(_split)]


class Options(BaseModel):
    """All that shapes a score, and so must be the same when a run is resumed."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    memory: str = "files"
    memory_mode: Literal["tools", "auto", "feed"] = "tools"
    memory_model: str | None = None
    memory_budget: Size = None
    memory_map: str | None = None
    embedder: str | None = None
    context: Annotated[Annotated[int, Field(ge=1)] | None, BeforeValidator(_bytes)] = None
    """Set by `retrieve` alone: the bytes of each search that are graded."""
    user_model: str | None = None
    repeat: int = Field(1, ge=1, le=1000)
    until: str | None = None
    checkpoints: Names = None
    sample: int | None = Field(None, ge=1)
    apps: Names = None
    start_from: str | None = None
    private_seed: str | None = None
    """What `probe --seed private` drew, for a resume."""
    kill_agent: bool = False
    timeout: float = Field(DEFAULT_TIMEOUT_S, gt=0)
    max_calls: int = Field(DEFAULT_MAX_CALLS, ge=1)

    @classmethod
    def of(cls, **given: Any) -> "Options":
        try:
            return cls(**given)
        except ValidationError as error:
            raise InputError(explain(error, cls.model_fields, "option")[1]) from None

    def budget_for(self, compiled: CompiledScenario) -> int | None:
        """The bytes that memory may hold in this scenario."""
        if self.memory_budget != "scenario":
            return self.memory_budget
        if compiled.scenario.memory_budget is None:
            cause = f"--memory-budget scenario: {compiled.scenario.name!r} states no memory_budget."
            raise InputError(f"{cause} Give a size, such as 64KB.")
        return compiled.scenario.memory_budget

    def saved(self) -> dict[str, Any]:
        return self.model_dump() | {"memory": saved_memory(self.memory)}


def saved_memory(given: str) -> str:
    """A service's `#NAME` is never sent to it, and is kept so that tables can tell services apart."""
    kind, argument = split_memory(given)
    if kind == "http" and (named := re.fullmatch(r"(.+)(#[\w.+-]{1,40})", argument)):
        return f"{kind}:{name_of(named[1], is_command=False)}{named[2]}"
    return f"{kind}:{name_of(argument, is_command=kind == 'mcp')}" if argument else given


class Selection(NamedTuple):
    compiled: CompiledScenario
    plan: list[PlannedSession]
    rerun: Rerun | None = None


def select(scenarios: list[CompiledScenario], options: Options) -> list[Selection]:
    """`--sample` counts over the whole suite. It depends on names alone, so every agent gets the same tasks."""
    untils = [compiled.file.instant(options.until) if options.until else None for compiled in scenarios]
    chains = [
        (compiled.scenario.name, chain)
        for compiled, until in zip(scenarios, untils, strict=True)
        for session in _asking_sessions(compiled, until, options.checkpoints)
        for chain in _chains(session)
    ]
    if options.sample:
        chains.sort(key=lambda named: hashlib.sha256(f"{named[0]}/{named[1][0]}".encode()).digest())
    ordered = [(name, task) for name, chain in chains for task in chain]
    eligible = {compiled.scenario.name: set[str]() for compiled in scenarios}
    for name, task in ordered:
        eligible[name].add(task)
    chosen = _beside_their_twins(ordered, scenarios)[: options.sample]
    selections = []
    for compiled, until in zip(scenarios, untils, strict=True):
        own = compiled.scenario.name
        tasks = with_lead_ins(compiled, [task for name, task in chosen if name == own], eligible[own])
        plan = plan_sessions(compiled.scenario, until, tasks)
        selections.append(Selection(compiled, _with_work(compiled, plan) if options.sample else plan))
    return selections


def _with_work(compiled: CompiledScenario, plan: list[PlannedSession]) -> list[PlannedSession]:
    """Without the sessions that ask nothing and leave nothing to one that does.

    A late write can fail a task with no request, and any session can leak a secret or act on a plant.
    """
    if compiled.key.probes or compiled.key.confidences or any(planned.session.expects for planned in plan):
        return plan
    last = max((place for place, planned in enumerate(plan) if planned.session.tasks), default=-1)
    return [planned for planned in plan[: last + 1] if planned.session.keep or planned.session.tasks]


def _beside_their_twins(tasks: list[tuple[str, str]], scenarios: list[CompiledScenario]) -> list[tuple[str, str]]:
    """The same tasks, by scenario and id, so ordered that a twin counts towards a sample's size."""
    twins = {(each.scenario.name, id): twin.id for each in scenarios for id, twin in each.key.twins.items()}
    known = set(tasks)
    paired = ((name, id) for name, task in tasks for id in (task, twins.get((name, task), task)))
    return [task for task in dict.fromkeys(paired) if task in known]


def _asking_sessions(
    compiled: CompiledScenario, until: datetime | None, checkpoints: list[str] | None
) -> list[Session]:
    sessions = [session for session in compiled.scenario.sessions if until is None or session.at <= until]
    if checkpoints is None:
        return sessions
    named = {session.id for when in checkpoints for session in _sessions_at(compiled, when)}
    return [session for session in sessions if session.id in named]


def _sessions_at(compiled: CompiledScenario, when: str) -> list[Session]:
    scenario, at = compiled.scenario, compiled.file.instant(when)
    if when in scenario.checkpoints:
        found = [session for session in scenario.sessions if session.at == at]
    elif not (found := [session for session in scenario.sessions if session.id == when]):
        day = at.astimezone(scenario.zone).date() if is_bare_date(when) else None
        found = [s for s in scenario.sessions if s.at == at or s.at.astimezone(scenario.zone).date() == day]
    if not found:
        asking = suggest("", (task.checkpoint for task in compiled.key.tasks))
        raise InputError(f"--checkpoints: no session of {scenario.name!r} stands at {when!r}.{asking}")
    return found


def _chains(session: Session) -> list[list[str]]:
    """Each task with its follow-ups, in order, so that a sample never asks a follow-up alone."""
    chain_of: dict[str, list[str]] = {}
    for turn in session.turns:
        if turn.is_task and turn.id:
            chain_of[turn.id] = chain_of[turn.follows] if turn.follows else []
            chain_of[turn.id].append(turn.id)
    return [chain for task, chain in chain_of.items() if chain[0] == task] + [[task.id] for task in session.expects]
