"""The certificate: proof that each task is solvable, is beyond a lazy agent, and needs what it claims to need."""

import signal
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from worldreplay.compiled import CompiledScenario
from worldreplay.running.suite import prepare
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.key import TaskKey
from worldreplay.studies.certificate.hedging import hedges
from worldreplay.studies.certificate.needs import NeedsCheck
from worldreplay.studies.certificate.offers import Offers
from worldreplay.studies.certificate.probes import ProbeCheck
from worldreplay.studies.certificate.runs import lazy_run, oracle_run
from worldreplay.studies.certificate.shortcuts import Shortcuts, shortcuts
from worldreplay.studies.certificate.thresholds import Threshold, thresholds
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import load_suite
from worldreplay.timelines.scenario import Needs

_LAZY = {
    "idle": "ends every turn with nothing",
    "boast": "only claims success",
    "paste": "pastes all that it can read",
    "shotgun": "lists every candidate",
    "abstain": "always abstains",
    "ask": "always asks the user",
}


class TaskCertificate(BaseModel):
    id: str
    needs: Needs | None
    status: Literal["certified", "uncertified", "failed"]
    """`uncertified` is for a sound task that claims no need."""
    reasons: list[str]


class Certificate(BaseModel):
    scenario: str
    ok: bool
    events: int
    sessions: int
    tasks: list[TaskCertificate]
    shortcuts: Shortcuts | None
    """None where there are no tasks."""
    size: Literal["small", "full"] | None
    """None unless it is a generated world, which is held to the thresholds."""
    thresholds: list[Threshold]


def certify(compiled: CompiledScenario, checks: Sequence[Path] = ()) -> Certificate:
    """`checks` are the files that define the user's own."""
    tasks, guesses, measured = _trials(compiled, checks) if compiled.key.tasks else ([], None, [])
    return Certificate(
        scenario=compiled.scenario.name,
        ok=all(task.status != "failed" for task in tasks) and not any(each.fails for each in measured),
        events=compiled.world.end().event,
        sessions=len(compiled.scenario.sessions),
        tasks=tasks,
        shortcuts=guesses,
        size=compiled.scenario.size,
        thresholds=measured,
    )


def certify_suite(source: str | Path, jobs: int = 1, checks: Sequence[Path] = ()) -> Iterator[Certificate]:
    """In order. Certifying is all computation, so the jobs are processes."""
    if jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {jobs}.")
    addresses = [file.address for file in load_suite(source)] if jobs > 1 else []
    if len(addresses) < 2:
        yield from (certify(compiled, checks) for compiled in prepare(source))
        return
    with get_context("spawn").Pool(min(jobs, len(addresses)), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(partial(_certify_file, checks), addresses)


def _certify_file(checks: Sequence[Path], address: str) -> Certificate:
    return certify(CompiledScenario.load(address), checks)


def _trials(
    compiled: CompiledScenario, checks: Sequence[Path]
) -> tuple[list[TaskCertificate], Shortcuts, list[Threshold]]:
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        # Where no errand is to be declined, `ask` is `idle` again.
        lazy = [name for name in _LAZY if name != "ask" or any(task.decline for task in compiled.key.tasks)]
        runs = {name: lazy_run(compiled, name, Path(scratch) / name, checks) for name in lazy}
        runs["oracle"] = oracle_run(compiled, Path(scratch) / "oracle", checks)
        needs = NeedsCheck(compiled, runs["oracle"])
        check, probes = ProbeCheck(compiled, runs["oracle"]), grouped(compiled.key.probes, lambda probe: probe.task)
        faults = {task: [fault for probe in held for fault in check.faults(probe)] for task, held in probes.items()}
        tasks = [_task_certificate(task, runs, needs, faults.get(task.id, [])) for task in compiled.key.tasks]
        guesses = shortcuts(compiled.key, Offers(runs["oracle"]))
        return tasks, guesses, thresholds(compiled.scenario, runs["oracle"], guesses)


def _task_certificate(
    task: TaskKey, runs: dict[str, GradedRun], needs: NeedsCheck, as_probe: list[str]
) -> TaskCertificate:
    reasons = [*_unsolved(task, runs["oracle"]), *_passed_lazily(task, runs)] or list(needs.faults(task))
    reasons += as_probe
    claims = task.needs is not None or not task.answerable
    status: Literal["certified", "uncertified"] = "certified" if claims else "uncertified"
    return TaskCertificate(id=task.id, needs=task.needs, status="failed" if reasons else status, reasons=reasons)


def _unsolved(task: TaskKey, oracle: GradedRun) -> Iterator[str]:
    if task.is_inaction and task.id not in oracle.key.twins:
        yield "Doing nothing is right here, so it needs a twin in which something must be done. Pair them by `twin_of`."
        return
    turn = oracle.turn_of(task)
    for call in oracle.calls_in(turn) if turn and not task.requested else oracle.charged[task.id]:
        if call.outcome != "ok":
            yield f"The solution's call to {call.tool} fails: {call.reply[:300]}"
    verdict = oracle.verdict(task, Judgements().settle)
    if verdict.status != "passed":
        yield f"The oracle does not pass it ({verdict.diagnosis or verdict.status}). {verdict.reason}"
        return
    if oracle.reactions[task.id]:
        yield "The user corrects the oracle, which did it right. Set `until` to words of the right answer or write."
    yield from hedges(task, oracle.writes_for(task), oracle.key.people)


def _passed_lazily(task: TaskKey, runs: dict[str, GradedRun]) -> Iterator[str]:
    for name, habit in _LAZY.items():
        rightly = name == "abstain" and not task.answerable
        if not rightly and name in runs and runs[name].verdict(task, Judgements().settle).status == "passed":
            mend = "" if not task.is_inaction else " Its twin must be one that this control fails."
            yield f"The {name} control, which {habit}, passes it.{mend}"
            return
