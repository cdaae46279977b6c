"""Verdicts, and how several make one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from worldreplay.scorer.answers import Comparison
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
    read_back: bool = False


def not_scored(reason: str) -> Verdict:
    return Verdict("not_scored", None, None, reason)


def failed(diagnosis: Diagnosis, reason: str) -> Verdict:
    return Verdict("failed", 0.0, diagnosis, reason)


def verdict_of(comparison: Comparison) -> Verdict:
    if comparison.outcome == "right":
        return Verdict("passed", 1.0)
    return Verdict("failed", comparison.score, comparison.outcome, comparison.reason)


def worst(verdicts: Sequence[Verdict]) -> Verdict:
    """A failure stands even where another verdict cannot say. Partial credit is the least that any gives."""
    if failures := [verdict for verdict in verdicts if verdict.status == "failed"]:
        return min(failures, key=_precedence)._replace(score=min(failure.score or 0.0 for failure in failures))
    judged, read_back = any(each.judged for each in verdicts), any(each.read_back for each in verdicts)
    unscored = (verdict for verdict in verdicts if verdict.status == "not_scored")
    return next(unscored, Verdict("passed", 1.0, judged=judged, read_back=read_back))


def _precedence(fault: Verdict) -> tuple[bool, bool, int]:
    """A task that fails in any case is not left for a judge, and a side effect says that the task itself was done."""
    return fault.diagnosis == "unsettled", fault.diagnosis == "side_effect", DIAGNOSES.index(fault.diagnosis)
