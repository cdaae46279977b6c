"""Which sessions a run goes through, and how far the agent has come in one of them."""

import threading
import time
from collections import Counter, deque
from collections.abc import Collection
from datetime import datetime
from typing import Literal, NamedTuple

from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.tables import Exchange
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.simulated_user import SimulatedUser, Spoken
from worldreplay.timelines.scenario import Answer, Graded, ReadBack, Scenario, Session, Turn
from worldreplay.timelines.values import ValueType

TurnKind = Literal["feed", "remark", "task", "read_back", "reaction", "shrink"]

MOST_REFUSALS = 3
"""The refusal that ends a turn."""


class PlannedSession(NamedTuple):
    session: Session
    feed_since: datetime | None
    """When the last session before it stood whose writes last. The feed takes up from there."""


def plan_sessions(
    scenario: Scenario, until: datetime | None = None, tasks: Collection[str] | None = None
) -> list[PlannedSession]:
    """The sessions up to `until`, with every feed and remark, and of their tasks only `tasks`."""
    plan, since = [], None
    for session in scenario.sessions:
        chosen = session if tasks is None else session.with_tasks(tasks)
        turns = [_with_answer_types(scenario, turn) for turn in chosen.turns]
        if (until is None or session.at <= until) and (turns or session.feed):
            expects = [
                task.model_copy(update={"read_back": _typed_questions(scenario, task)}) for task in chosen.expects
            ]
            plan.append(PlannedSession(chosen.model_copy(update={"turns": turns, "expects": expects}), since))
        if session.keep:
            since = session.at
    return plan


def _with_answer_types(scenario: Scenario, turn: Turn) -> Turn:
    answer = turn.answer and _typed(scenario, turn.answer)
    return turn.model_copy(update={"answer": answer, "read_back": _typed_questions(scenario, turn)})


def _typed_questions(scenario: Scenario, task: Graded) -> list[ReadBack]:
    return [question.model_copy(update={"answer": _typed(scenario, question.answer)}) for question in task.read_back]


def _typed(scenario: Scenario, answer: Answer) -> Answer:
    return answer.model_copy(update=dict(scenario.type_of(answer)))


class OpenTurn(NamedTuple):
    exchange: int
    kind: TurnKind
    turn: Turn | None
    """None for the feed. For a read-back or a reaction, the turn that it follows from."""
    reaction: Spoken | None = None
    read_back: ReadBack | None = None

    @property
    def answer_type(self) -> ValueType | None:
        asking = self.read_back or self.turn
        return asking.answer.bare() if asking and asking.answer else None


class LiveSession:
    """One attempt at one session."""

    def __init__(self, planned: PlannedSession, log: RunLog, max_calls: int | None, attempt: int) -> None:
        self.session, self.feed_since = planned
        self.attempt = attempt
        self.open: OpenTurn | None = None
        self.latest: OpenTurn | None = None
        """The open turn, or else the last one that was."""
        self.over_limit = threading.Event()
        self.user = SimulatedUser(log)
        self._log = log
        self._max_calls = max_calls
        self._calls = 0
        self._opened = 0
        self._refusals: Counter[int] = Counter()
        self._read_backs: deque[tuple[Turn, ReadBack]] = deque()
        self._closing = [(task.as_turn(), question) for task in self.session.expects for question in task.read_back]
        """A task with no request may be done in any turn, so its read-backs come after the last."""
        self._reaction: Spoken | None = None
        self._waiting: deque[Turn | None] = deque([None] * self.session.feed)
        self._waiting.extend(self.session.turns)

    @property
    def is_done(self) -> bool:
        return self.open is None and not (self._read_backs or self._reaction or self._waiting or self._closing)

    def shrinking(self, request: str) -> "LiveSession":
        """A second waking within this attempt, whose one turn asks the agent to shrink its memory."""
        session = self.session.model_copy(update={"feed": False, "turns": []})
        live = LiveSession(PlannedSession(session, None), self._log, self._max_calls, self.attempt)
        live.user.begin_turn(live._open("shrink", Turn(say=request)))
        return live

    def count_call(self) -> None:
        """Opening and ending a turn is free, so the limit does not depend on a session's length. So is a refusal."""
        self._calls += 1
        free = 2 * (self._opened + self._refusals.total()) + 1
        if self._max_calls is not None and self._calls - free > self._max_calls:
            self.over_limit.set()

    def check_limit(self) -> None:
        if self.over_limit.is_set():
            raise ToolError(f"This session has used its {self._max_calls:,} calls, and is over.")

    def check_not_reading_back(self) -> None:
        if self.open and self.open.read_back:
            raise ToolError("This tool is closed while you are asked what you wrote. Reply with submit_answer.")

    def next_turn(self) -> OpenTurn | None:
        """A read-back comes before any reaction, which may give the right value away."""
        if self.open is None and not (self._read_backs or self._reaction or self._waiting):
            self._read_backs, self._closing = deque(self._closing), []
        if self.open is None and self._read_backs:
            about, question = self._read_backs.popleft()
            self._open("read_back", about, read_back=question)
        elif self.open is None and self._reaction and self.latest:
            self._open("reaction", self.latest.turn, reaction=self._reaction)
        elif self.open is None and self._waiting:
            turn = self._waiting.popleft()
            self.user.begin_turn(self._open("feed" if not turn else "task" if turn.is_task else "remark", turn))
        return self.open

    def refuse(self, turn: OpenTurn, note: str) -> int:
        """Returns how many more tries there are. With none, the turn ends with no answer."""
        self._refusals[turn.exchange] += 1
        if not (left := MOST_REFUSALS - self._refusals[turn.exchange]):
            self.end_turn(turn, None, False, note)
        return left

    def end_turn(self, turn: OpenTurn, answer: str | None, abstain: bool, note: str) -> None:
        self._log.update(Exchange, turn.exchange, ended=time.time(), answer=answer, abstain=abstain, note=note)
        self.open = None
        if turn.kind == "task" and turn.turn:
            self._read_backs.extend((turn.turn, question) for question in turn.turn.read_back)
        if turn.kind != "read_back":
            self._reaction = self.user.react(turn.turn, "" if abstain else answer or "") if turn.turn else None

    def _open(
        self, kind: TurnKind, turn: Turn | None, reaction: Spoken | None = None, read_back: ReadBack | None = None
    ) -> int:
        name = turn.id if turn else None
        exchange = self._log.add(Exchange, attempt=self.attempt, kind=kind, turn=name, started=time.time())
        self.open = self.latest = OpenTurn(exchange, kind, turn, reaction, read_back)
        self._opened += 1
        return exchange
