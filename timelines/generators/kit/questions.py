"""Questions: queries on the ledger, with the task that each becomes."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.timelines.generators.kit.state import Answer, Query
from worldreplay.timelines.generators.kit.working import Working
from worldreplay.timelines.generators.kit.world import Session
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.scenario import Needs


class Gold(NamedTuple):
    """The right answer, and the fact that holds it."""

    id: str
    value: Answer | None

    @property
    def fact(self) -> Data:
        """For an `answer`, or a field of a change."""
        return {"fact": self.id}

    @property
    def plain(self) -> JsonValue:
        return plain(self.value)


Task = Callable[[Gold], Data]
"""Gives the keys of a task. It is called only for a question that is asked, so it may add events."""


class Instruction(NamedTuple):
    """Something that the user says in an earlier session, for the sake of one task."""

    session: Session
    text: str
    meaning: str


@dataclass
class Question:
    query: Query
    type: Data
    """The value's type, as `scenario.yaml` has it."""
    task: Task
    fits: Callable[[Working], bool] = lambda working: True
    """Whether the way to the answer tests what this kind of question is for."""
    names: Collection[str] = ()
    """The subjects that its words name. One that names its own answer is not asked."""
    needs: Needs | None = "memory"
    """None for a question that has no answer."""
    instructions: Sequence[Instruction] = ()
    follow_up: "Question | None" = None


Draw = Callable[[Session], Question | None]


@dataclass(eq=False)
class Kind:
    skill: str
    name: str
    share: float
    """Of all the tasks, twins included."""
    draw: Draw
    """Makes up a question for a session at random, or gives None."""
    twin: Draw | None = None
    """The same, for a question that looks alike and has another answer. If doing nothing is right, it goes here."""
    only_paired: bool = False
    """A question for which no twin is found is left out."""
    sessions: Sequence[Session] = ()
    """Those in which it may be set. By default, all but the first."""


def asking(words: str, *solution: Data) -> Task:
    return lambda gold: {"ask": words, "answer": gold.fact} | ({"solution": list(solution)} if solution else {})


def step(tool: str, /, **args: object) -> Data:
    """One call of a solution."""
    return {"tool": tool, "args": args}


def plain(value: Answer | None) -> JsonValue:
    if isinstance(value, frozenset):
        return [*sorted(value)]
    return value.isoformat() if isinstance(value, date) else value
