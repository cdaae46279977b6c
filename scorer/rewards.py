"""Rewards for training: each task's verdict, given once, when nothing that the agent does can change it."""

from collections.abc import Container

from pydantic import BaseModel

from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.key import AnswerKey, TaskKey
from worldreplay.scorer.results import Diagnosis, Status


class Reward(BaseModel):
    task: str
    session: str
    """The one in which the task was set, which may be earlier than the one that has just ended."""
    reward: float | None
    """The task's score, from 0 to 1. None where it is not scored."""
    status: Status
    diagnosis: Diagnosis | None
    reason: str
    tags: dict[str, str]


def decided(key: AnswerKey, ended: Container[str]) -> list[TaskKey]:
    """The tasks whose verdicts stand once these sessions have ended, while there are more to come."""
    past = [task for task in key.tasks if task.session in ended]

    def stands(task: TaskKey) -> bool:
        # A late write fails a task with no request, and a user's own check may look at anything.
        if task.session not in ended or not task.requested or task.checks:
            return False
        # A forbidden call outside any task counts against the next one, and against the last where none follows.
        return task is not past[-1] or not key.forbid

    def twin_stands(task: TaskKey) -> bool:
        return not task.is_inaction or task.id not in key.twins or stands(key.twins[task.id])

    return [task for task in past if stands(task) and twin_stands(task)]


def reward_for(run: GradedRun, task: TaskKey) -> Reward:
    verdict = run.verdict(task, Judgements().settle)
    return Reward(task=task.id, session=task.session, reward=verdict.score, tags=task.tags, **verdict._asdict())
