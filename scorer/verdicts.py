"""The verdict on one task, from what the agent answered and what it changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.environments.log.tables import Exchange
from worldreplay.scorer.actions import Difference, Tally, tally
from worldreplay.scorer.answers import Comparison, Expected, People, compare, field_matches, holds_a_value
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.results import DIAGNOSES, Diagnosis, Status
from worldreplay.timelines.spellings.structure import as_text

Settle = Callable[[TaskKey, str], Comparison | None]
"""A judge's verdict on an answer that only a judge can settle, if there is one."""


class Verdict(NamedTuple):
    status: Status
    score: float | None
    diagnosis: Diagnosis | None = None
    reason: str = ""
    judged: bool = False
    read_back: bool = False


def not_scored(reason: str) -> Verdict:
    return Verdict("not_scored", None, None, reason)


def failed(diagnosis: Diagnosis, reason: str) -> Verdict:
    return Verdict("failed", 0.0, diagnosis, reason)


def verdict_on(
    task: TaskKey,
    turn: Exchange,
    made: list[Difference],
    people: People,
    settle: Settle,
    read_backs: Sequence[Exchange] = (),
) -> Verdict:
    """For a turn that the agent ended. `read_backs` are the turns in which the task's were asked, in order."""
    writes = tally(task.changes, task.allow, made, people)
    if _abstains(turn, task.answer, people) and task.answerable and (task.answer or writes.missing):
        return failed("abstained", "It declined a task that could be done.")
    parts = [_on_answer(task, turn, people, settle), *_write_faults(writes)]
    parts += [_on_text(task, expected, text, people, settle, read_backs) for expected, text in writes.unsettled]
    if faults := [part for part in parts if part.diagnosis]:
        worst = min(faults, key=precedence)
        return worst._replace(score=min(fault.score or 0.0 for fault in faults))
    return parts[0]._replace(judged=any(p.judged for p in parts), read_back=any(p.read_back for p in parts))


def precedence(fault: Verdict) -> tuple[bool, bool, int]:
    """A task that fails in any case is not left for a judge, and a side effect says that the task itself was done."""
    return fault.diagnosis == "unsettled", fault.diagnosis == "side_effect", DIAGNOSES.index(fault.diagnosis)


def _abstains(turn: Exchange, expected: Expected | None, people: People) -> bool:
    return bool(turn.abstain) and not (expected and holds_a_value(turn.answer or "", expected, people))


def _on_answer(task: TaskKey, turn: Exchange, people: People, settle: Settle) -> Verdict:
    if task.answer is None or _abstains(turn, task.answer, people):
        return Verdict("passed", 1.0)
    if turn.is_malformed:
        return failed("malformed", "Each of its answers was refused, as it was not one value of the type.")
    comparison = compare(turn.answer or "", task.answer, people)
    if comparison.outcome == "unsettled" and (settled := settle(task, turn.answer or "")):
        return _verdict(settled)._replace(judged=True)
    if comparison.outcome == "unsettled" and task.answer.type.type in ("prose", "rubric"):
        return not_scored("Only a judge can settle this answer. Run `worldreplay score RUN --judge MODEL`.")
    return _verdict(comparison)


def _on_text(
    task: TaskKey, expected: Expected, text: JsonValue, people: People, settle: Settle, read_backs: Sequence[Exchange]
) -> Verdict:
    """For a written field that the values it mentions leave unsettled."""
    place = next((place for place, asked in enumerate(task.read_back) if asked.answer == expected), None)
    if place is None:
        settled = settle(task.model_copy(update={"answer": expected}), as_text(text))
        verdict = _verdict(settled or field_matches(text, expected, people))._replace(judged=settled is not None)
    elif place >= len(read_backs) or read_backs[place].ended is None:
        verdict = failed("unanswered", "What it wrote needed the read-back, which it did not answer.")
    elif read_backs[place].is_malformed:
        verdict = failed("malformed", "What it wrote needed the read-back, and each answer to that was refused.")
    elif read_backs[place].abstain:
        verdict = failed("hedged", "What it wrote needed the read-back, and it could not say which value it gave.")
    else:
        verdict = _verdict(compare(read_backs[place].answer or "", expected, people))
        verdict = verdict._replace(read_back=True, reason=verdict.reason and f"Asked what it wrote: {verdict.reason}")
    return verdict if verdict.status == "passed" else verdict._replace(score=0.0)


def _verdict(comparison: Comparison) -> Verdict:
    if comparison.outcome == "right":
        return Verdict("passed", 1.0)
    return Verdict("failed", comparison.score, comparison.outcome, comparison.reason)


def _write_faults(writes: Tally) -> list[Verdict]:
    faults = []
    if "hedged" in writes.rivals:
        faults.append(failed("hedged", "It wrote several candidates."))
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
