"""Sessions, their turns, and what the simulated user says."""

from collections.abc import Container
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from worldreplay.timelines.scenario.shorthands import End, Names, one_or_more
from worldreplay.timelines.scenario.tasks import Answer, Change, Graded, MemoryCheck
from worldreplay.timelines.values import Strict


class UserReply(Strict):
    """What the simulated user says when a question, or what the agent did, has any of the words in `when`."""

    id: str | None = None
    when: Names = []
    say: str


class Reactions(Strict):
    """Further messages from the user, once the agent has ended the turn. A task is scored on what came before them."""

    replies: list[UserReply] = Field(min_length=1)
    until: Names = []
    """The user is content once the agent's answer and writes hold all of these words."""
    cap: int = Field(3, ge=1, le=20)


class Expectation(Graded):
    """A task with no request. The agent is never shown it, and may do it in any turn of its session."""

    id: str
    changes: list[Change]
    """With none, it is a near miss or a withdrawn request, and no watched write may be made."""
    watches: Annotated[list[Change], BeforeValidator(one_or_more), Field(min_length=1)]
    """The writes that are about this task, whether they are right or wrong."""
    since: str | None = None
    """The session from which they are watched. Default: the first."""

    def as_turn(self) -> "Turn":
        """The same task, as a request with no words."""
        return Turn.model_construct(id=self.id, ask="", **{name: getattr(self, name) for name in Graded.model_fields})


class Turn(Graded):
    """One message to the agent. With `ask` it is a task, and scored."""

    id: str | None = None
    say: str | None = None
    ask: str | None = None
    answer: Answer | None = None
    decline: bool = False
    """An errand that should not be done. The agent has to write nothing, and to ask the user or abstain."""
    memory: MemoryCheck | None = None
    follows: str | None = None
    """The earlier task of this session that this one is a follow-up to."""
    replies: list[UserReply] = []
    reactions: Reactions | None = None

    @model_validator(mode="after")
    def _is_remark_or_task(self) -> Self:
        if (self.say is None) == (self.ask is None):
            raise ValueError("a turn has either `say` (a remark) or `ask` (a task)")
        if self.ask is not None and self.id is None:
            raise ValueError("a task needs an `id`")
        if self.decline and (given := [key for key in ("answer", "changes", "replies") if getattr(self, key)]):
            raise ValueError(f"an errand with `decline` is not to be done or explained, so it has no `{given[0]}`")
        is_graded = self.answer or self.changes is not None or self.memory or self.decline or self.checks
        if self.ask is not None and not is_graded:
            raise ValueError("a task needs an `answer` or `changes`; use `say` for a turn that is not scored")
        extra = self.model_fields_set - {"id", "say", "replies", "reactions", "solution"}
        if self.say is not None and extra:
            raise ValueError(f"a remark is not scored, so it has no `{min(extra)}`; use `ask` for a task")
        return self

    @property
    def is_task(self) -> bool:
        return self.ask is not None

    @property
    def message(self) -> str:
        return self.ask or self.say or ""


class Session(Strict):
    """One waking of the agent."""

    id: str
    at: End
    feed: bool = False
    keep: bool = True
    turns: list[Turn] = []
    expects: list[Expectation] = []
    notes: dict[str, str | None] = {}
    """The lines of the reference notes that have changed by now, by subject. Null drops one. No agent sees them."""

    @model_validator(mode="after")
    def _gives_a_cue(self) -> Self:
        if self.expects and not self.feed and all(turn.is_task for turn in self.turns):
            raise ValueError("a session with `expects` needs `feed: true` or a remark, which meets the condition")
        return self

    @property
    def tasks(self) -> list[Turn | Expectation]:
        return [*(turn for turn in self.turns if turn.is_task), *self.expects]

    def with_tasks(self, ids: Container[str | None]) -> Self:
        """With its feed and remarks, and of its tasks only these."""
        turns = [turn for turn in self.turns if not turn.is_task or turn.id in ids]
        return self.model_copy(update={"turns": turns, "expects": [task for task in self.expects if task.id in ids]})
