"""Which sessions and tasks a run goes through, under `--until`, `--checkpoints` and `--sample`."""

import hashlib
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.sessions import PlannedSession, plan_sessions
from worldreplay.running.options import Options
from worldreplay.running.rerun import Rerun
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.scenario import Session, Turn
from worldreplay.timelines.times import is_bare_date


class Selection(NamedTuple):
    compiled: CompiledScenario
    plan: list[PlannedSession]
    rerun: Rerun | None = None


Selections = dict[tuple[str, int], Selection]
"""What each run goes through, by its scenario and repeat."""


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
        tasks = _with_lead_ins(compiled, [task for name, task in chosen if name == own], eligible[own])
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


def lead_ins(compiled: CompiledScenario) -> dict[str, set[str]]:
    """For each task, in order: those that it follows up or requires, and those in which the user tells it a fact."""
    key = compiled.key
    found: dict[str, set[str]] = {}
    told_in: dict[str, str] = {}
    for _, task in compiled.scenario.tasks():
        turn = task if isinstance(task, Turn) else task.as_turn()
        assert turn.id
        facts = (key.facts[standing.fact] for standing in key.by_id[turn.id].rests_on)
        evidence = (e.id for fact in facts for value in [*fact.history, *fact.planted] for e in value.evidence)
        found[turn.id] = set(filter(None, [turn.follows, *turn.requires, *map(told_in.get, evidence)]))
        told_in |= dict.fromkeys(_said_in(turn), turn.id)
    return found


def _with_lead_ins(compiled: CompiledScenario, tasks: Collection[str], eligible: Collection[str]) -> set[str]:
    """Each also brings its twin, if that is among the `eligible`."""
    leading, twins = lead_ins(compiled), compiled.key.twins
    wanted, waiting = set[str](), list(tasks)
    while waiting:
        if (task := waiting.pop()) not in wanted:
            wanted.add(task)
            waiting += leading[task]
            waiting += [twins[task].id] if task in twins and twins[task].id in eligible else []
    return wanted


def _said_in(turn: Turn) -> Iterator[str]:
    replies = [*turn.replies, *(turn.reactions.replies if turn.reactions else ())]
    return filter(None, [turn.id, *(reply.id for reply in replies)])
