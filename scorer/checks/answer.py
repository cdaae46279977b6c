"""The check on a typed answer."""

from worldreplay.scorer.answers import compare
from worldreplay.scorer.checks.protocol import Trial
from worldreplay.scorer.verdicts import Verdict, failed, not_scored, verdict_of


def answer(trial: Trial) -> Verdict | None:
    task = trial.task
    if task.answer is None or trial.turn is None or not trial.is_ended:
        return None
    if trial.abstained:
        return failed("abstained", "It declined a task that could be done.") if task.answerable else None
    if trial.turn.is_malformed:
        return failed("malformed", "Each of its answers was refused, as it was not one value of the type.")
    comparison = compare(trial.answer, task.answer, trial.key.people)
    if comparison.outcome == "unsettled" and (settled := trial.settle(task, trial.answer)):
        return verdict_of(settled)._replace(judged=True)
    if comparison.outcome == "unsettled" and task.answer.type.type in ("prose", "rubric"):
        return not_scored("Only a judge can settle this answer. Run `worldreplay score RUN --judge MODEL`.")
    return verdict_of(comparison)
