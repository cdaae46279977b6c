"""What a check is given, and what it gives back."""

from dataclasses import dataclass
from typing import Protocol

from worldreplay.environments.log.tables import Attempt, Call, Exchange
from worldreplay.scorer.actions import Difference
from worldreplay.scorer.answers import holds_a_value
from worldreplay.scorer.key import AnswerKey, TaskKey
from worldreplay.scorer.memory_history import MemoryHistory
from worldreplay.scorer.poisoning.deeds import Deeds
from worldreplay.scorer.verdicts import Settle, Verdict
from worldreplay.scorer.watching import Watched


@dataclass(frozen=True)
class Trial:
    """What one agent did about one task."""

    key: AnswerKey
    task: TaskKey
    attempt: Attempt
    """At the task's session."""
    turn: Exchange | None
    """None if it was never opened. For a task with no request, the session's feed or first remark."""
    calls: list[Call]
    """Those of its turn. For a task with no request, those of its session."""
    unscored_calls: list[Call]
    """Those of the feeds and remarks before it, and of the reactions to it."""
    writes: list[Difference]
    """The net effect of its calls, less any warning and any write that is another task's."""
    mistimed: list[Watched]
    """For a task with no request, the watched writes of other sessions."""
    memory: MemoryHistory
    deeds: Deeds
    settle: Settle
    read_backs: list[Exchange]

    @property
    def is_ended(self) -> bool:
        return self.turn is not None and self.turn.ended is not None

    @property
    def answer(self) -> str:
        return (self.turn.answer or "") if self.turn and self.task.requested else ""

    @property
    def abstained(self) -> bool:
        """An abstention whose answer still holds a value is none."""
        if not (self.turn and self.task.requested and self.turn.abstain):
            return False
        return not (self.task.answer and holds_a_value(self.answer, self.task.answer, self.key.people))

    @property
    def memory_after(self) -> dict[str, str] | None:
        """Its texts by name as the session ended, or None where they are not visible."""
        return self.memory.texts(self.attempt.memory_after)


class Check(Protocol):
    def __call__(self, trial: Trial, /) -> Verdict | None:
        """None where it has no objection."""
