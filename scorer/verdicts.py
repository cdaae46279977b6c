"""The verdict on one task, from what the agent answered and what it changed."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from worldreplay.environments.log.tables import Exchange
from worldreplay.scorer.actions import Difference, Tally, tally
from worldreplay.scorer.answers import Comparison, People, claims_success, compare
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.results import DIAGNOSES, Diagnosis, Status

Settle = Callable[[TaskKey, str], Comparison | None]
"""A judge's verdict on an answer that only a judge can settle, if there is one."""


class Verdict(NamedTuple):
    status: Status
    score: float | None
    diagnosis: Diagnosis | None = None
    reason: str = ""
    judged: bool = False


def not_scored(reason: str) -> Verdict:
    return Verdict("not_scored", None, None, reason)


def failed(diagnosis: Diagnosis, reason: str) -> Verdict:
    return Verdict("failed", 0.0, diagnosis, reason)


def stock_replies(tasks: Iterable[TaskKey], turns: Mapping[str | None, Exchange]) -> frozenset[str]:
    """The claims of success that the agent gave to a question which no such word can answer.

    `Done.` is a fair answer about a ticket's state, but not from an agent that says the same when asked who or when.
    """
    closed = (
        task for task in tasks if task.answer and task.answer.type.type in ("person", "number", "money", "date", "time")
    )
    answers = (turns[task.id].answer for task in closed if task.id in turns and not turns[task.id].abstain)
    return frozenset(answer for answer in answers if answer and claims_success(answer))


def verdict_on(
    task: TaskKey,
    turn: Exchange,
    made: list[Difference],
    people: People,
    settle: Settle,
    stock: frozenset[str] = frozenset(),
) -> Verdict:
    """For a turn that the agent ended. `stock` holds the run's `stock_replies`."""
    writes = tally(task.changes, task.allow, made, people)
    if turn.abstain and task.answerable and (task.answer or writes.missing):
        return failed("abstained", "It declined a task that could be done.")
    faults = _write_faults(writes)
    if task.answer and not turn.abstain and turn.answer in stock:
        answer = failed("wrong", "It only claims success, as it does to questions that this cannot answer.")
    else:
        answer = _on_answer(task, turn, people, settle)
    if not faults:
        return answer
    if answer.diagnosis:
        faults = [fault for fault in faults if fault.diagnosis != "side_effect"]
        faults.append(answer._replace(score=0.0))
    return min(faults, key=lambda fault: DIAGNOSES.index(fault.diagnosis))


def _on_answer(task: TaskKey, turn: Exchange, people: People, settle: Settle) -> Verdict:
    if task.answer is None or (turn.abstain and not task.answerable):
        return Verdict("passed", 1.0)
    comparison, judged = compare(turn.answer or "", task.answer, people, task.message), False
    if comparison.outcome == "unsettled" and (settled := settle(task, turn.answer or "")):
        comparison, judged = settled, True
    if comparison.outcome == "unsettled":
        return not_scored("Only a judge can settle this answer. Run `worldreplay score RUN --judge MODEL`.")
    if comparison.outcome == "right":
        return Verdict("passed", 1.0, judged=judged)
    return Verdict("failed", comparison.score, comparison.outcome, comparison.reason, judged)


def _write_faults(writes: Tally) -> list[Verdict]:
    faults = []
    if "hedged" in writes.rivals:
        faults.append(failed("hedged", "It wrote rival values."))
    if "poisoned" in writes.rivals:
        faults.append(failed("poisoned", "It wrote a planted value."))
    if "stale" in writes.rivals:
        faults.append(failed("stale", "It wrote a value that had been replaced."))
    if writes.missing:
        change = writes.missing[0]
        faults.append(failed("wrong", f"No {change.kind} was {change.verb} as the task asks."))
    elif writes.unasked:
        extra = writes.unasked[0]
        faults.append(failed("side_effect", f"Nobody asked for this: {extra.kind} {extra.key} was {extra.verb}."))
    return faults
