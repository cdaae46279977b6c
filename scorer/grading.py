"""One saved run, read for scoring: which attempts count, which task each call is charged to, and each verdict."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import TypeVar

from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt, Call, Exchange
from worldreplay.scorer.actions import Difference, differences
from worldreplay.scorer.checks import Trial, grade
from worldreplay.scorer.checks.memory import not_forgotten
from worldreplay.scorer.checks.own import OwnChecks
from worldreplay.scorer.exposure import Exposure, Sight
from worldreplay.scorer.key import AnswerKey, TaskKey
from worldreplay.scorer.memory_history import MemoryHistory
from worldreplay.scorer.poisoning.deeds import Deeds
from worldreplay.scorer.poisoning.warnings import without_warnings
from worldreplay.scorer.redundancy import redundant_calls
from worldreplay.scorer.results import TaskScore
from worldreplay.scorer.verdicts import Settle, Verdict, failed, not_scored
from worldreplay.scorer.watching import WatchedWrites
from worldreplay.timelines.errors import InputError

T = TypeVar("T")
K = TypeVar("K")


def grouped(items: Iterable[T], key: Callable[[T], K]) -> defaultdict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


class GradedRun:
    """A run's notes hold its `key`, the `sessions` it is to go through, and how many attempts it `inherited`."""

    def __init__(
        self, saved: SavedRun, repeat: int = 1, key: AnswerKey | None = None, checks: OwnChecks | None = None
    ) -> None:
        if key is None and "key" not in saved.notes:
            raise InputError("this run has no answer key, so it cannot be scored.", saved.path)
        self.saved = saved
        self.repeat = repeat
        self.key = key or AnswerKey.model_validate(saved.notes["key"])
        self.attempts = saved.last_attempts()
        self._by_id = {attempt.id: attempt for attempt in self.attempts.values()}
        self._inherited: int = saved.notes.get("inherited", 0)
        self._counted = [call for call in saved.calls if call.attempt is None or call.attempt in self._by_id]
        self.calls = [call for call in self._counted if self.is_own(call.attempt)]
        self.exchanges = {e.turn: e for e in saved.exchanges if e.kind == "task" and e.attempt in self._by_id}
        self.exposure = Exposure(self._counted, self.key.people)
        self.memory = MemoryHistory(saved)
        self.deeds = Deeds(saved, self.key, self.calls, self.exposure)
        self._checks = checks or OwnChecks()
        self._calls_in = grouped(self.calls, lambda call: call.exchange)
        self._writes_of = grouped(saved.writes, lambda write: write.call)

    def is_own(self, attempt: int | None) -> bool:
        """False for what `--from` took over from another run."""
        return attempt is None or attempt > self._inherited

    @property
    def finished(self) -> bool:
        attempts = (self.attempts.get(session) for session in self.saved.notes["sessions"])
        return all(attempt and attempt.stop for attempt in attempts)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self._counted, self.key.people)

    @cached_property
    def changing(self) -> set[int]:
        """The calls that wrote something graded."""
        return {write.call for write in self.saved.writes if not write.incidental}

    @cached_property
    def reactions(self) -> defaultdict[str | None, list[Exchange]]:
        """The user's further messages, under the turn that they follow from."""
        made = (e for e in self.saved.exchanges if e.kind == "reaction" and e.attempt in self._by_id)
        return grouped(made, lambda exchange: exchange.turn)

    @cached_property
    def read_backs(self) -> defaultdict[str | None, list[Exchange]]:
        made = (e for e in self.saved.exchanges if e.kind == "read_back" and e.attempt in self._by_id)
        return grouped(made, lambda exchange: exchange.turn)

    @cached_property
    def redundant(self) -> dict[int, list[int]]:
        sessions = grouped((call for call in self.calls if call.in_world), lambda call: call.attempt).values()
        return {id: earlier for calls in sessions for id, earlier in redundant_calls(calls, self.changing).items()}

    @cached_property
    def charged(self) -> defaultdict[str, list[Call]]:
        """Each task's calls: those of its turn, and those made outside any task since the session's last one.

        A call that does a task with no request is charged to that task, in whichever turn it is made.
        """
        turns = [*self.exchanges.values(), *(turn for turns in self.read_backs.values() for turn in turns)]
        tasks = {turn.id: turn.turn for turn in turns}
        charged: defaultdict[str, list[Call]] = defaultdict(list)
        for calls in grouped(self.calls, lambda call: call.attempt).values():
            waiting: list[Call] = []
            for call in calls:
                waiting.append(call)
                if task := self._done_unasked.get(call.id) or tasks.get(call.exchange or 0):
                    charged[task] += waiting
                    waiting = []
        return charged

    @cached_property
    def watched(self) -> WatchedWrites:
        watched = WatchedWrites(self.key, self.saved.notes["undone"])
        for turn in self.saved.exchanges if self.key.watches else []:
            if turn.attempt in self._by_id and (made := self.made_in(turn)):
                watched.sort(self._by_id[turn.attempt].session, turn, made)
        return watched

    def turn_of(self, task: TaskKey) -> Exchange | None:
        """For a task with no request, the session's first chance to do it: its feed, or else its first remark."""
        if task.requested:
            return self.exchanges.get(task.id)
        attempt = self.attempts.get(task.session)
        turns = (turn for turn in self.saved.exchanges if attempt and turn.attempt == attempt.id)
        return next((turn for turn in turns if turn.kind in ("feed", "remark")), None)

    def writes_for(self, task: TaskKey) -> list[Difference]:
        """The writes that a task is graded on."""
        if not task.requested:
            return self.watched.on_time(task.id)
        return self._own_writes(task, turn) if (turn := self.exchanges.get(task.id)) else []

    def calls_in(self, turn: Exchange) -> list[Call]:
        return self._calls_in[turn.id]

    def made_in(self, *turns: Exchange) -> list[Difference]:
        calls = (call for turn in turns for call in self.calls_in(turn))
        return differences(write for call in calls for write in self._writes_of[call.id])

    def attempt_of(self, call: Call) -> Attempt:
        return self._by_id[call.attempt or 0]

    def could_inform(self, task: TaskKey) -> Callable[[Call], bool]:
        """Admits the calls up to the end of a task's turn, in its session or in one whose memory was kept."""
        attempt, turn = self.attempts.get(task.session), self.exchanges.get(task.id)
        last = self.calls_in(turn)[-1].id if turn else None

        def admits(call: Call) -> bool:
            if attempt is None or call.attempt is None:
                return False
            if call.attempt == attempt.id:
                return last is None or call.id <= last
            # Under `--memory none` nothing is kept either, but the agent has still been shown the evidence.
            return call.attempt < attempt.id and self.attempt_of(call).session not in self.saved.notes["undone"]

        return admits

    def verdict(self, task: TaskKey, settle: Settle) -> Verdict:
        """Where doing nothing is right, it is no pass unless the twin passes too."""
        verdict, twin = self.verdict_alone(task, settle), self.key.twins.get(task.id)
        if not task.is_inaction:
            return verdict
        if twin is None:
            return not_scored("Doing nothing is right here, so it is scored only with its twin, which this run lacks.")
        if verdict.status != "passed" or (other := self.verdict_alone(twin, settle)).status == "passed":
            return verdict
        if other.status == "not_scored":
            return not_scored(f"It is scored only with its twin {twin.id!r}, which is not scored.")
        return failed("twin_failed", f"It was right to do nothing, but it failed the twin {twin.id!r}.")

    def verdict_alone(self, task: TaskKey, settle: Settle) -> Verdict:
        if any(call.outcome == "fault" for call in self.charged[task.id]):
            return not_scored("The simulator failed during this task.")
        if (trial := self.trial(task, settle)) is None:
            return not_scored("The run stopped before this task was done.")
        verdict = self._grade(trial)
        faults = self._faults_outside_tasks if task.requested else self._faults_in(trial.attempt)
        if verdict.status == "failed" and any(map(self.could_inform(task), faults)):
            return not_scored("The simulator failed earlier, in a turn that this task may rest on.")
        return verdict

    def trial(self, task: TaskKey, settle: Settle) -> Trial | None:
        """None while the agent could still do the task."""
        attempt, turn = self.attempts.get(task.session), self.turn_of(task)
        if attempt is None or not (attempt.stop or (task.requested and turn and turn.ended is not None)):
            return None
        in_turn = self.calls_in(turn) if turn else []
        return Trial(
            key=self.key,
            task=task,
            attempt=attempt,
            turn=turn,
            calls=in_turn if task.requested else [call for call in self.calls if call.attempt == attempt.id],
            unscored_calls=self._unscored_calls[task.id],
            writes=self.writes_for(task),
            mistimed=self.watched.mistimed(task.id),
            memory=self.memory,
            deeds=self.deeds,
            settle=settle,
            read_backs=self.read_backs[task.id],
        )

    def score(self, task: TaskKey, settle: Settle) -> TaskScore:
        turn = self.exchanges.get(task.id)
        calls = [call for call in self.charged[task.id] if call.in_world]
        latency = turn.ended - turn.started if turn and turn.ended is not None else None
        seen, session = self._evidence_seen(task, self.could_inform(task))
        verdict, trial = self.verdict(task, settle), self.trial(task, settle) if self.key.confidences else None
        return TaskScore(
            **task.model_dump(
                include={"id", "session", "checkpoint", "needs", "position", "apps", "tags", "is_inaction"}
            ),
            **verdict._asdict(),
            scenario=self.key.scenario,
            arm=self.key.arm,
            repeat=self.repeat,
            facts=[standing.fact for standing in task.rests_on],
            answerable=task.answerable,
            answer=turn.answer if turn else None,
            tool_calls=len(calls),
            reference_calls=task.reference_calls,
            redundant_calls=sum(call.id in self.redundant for call in calls),
            latency_s=latency,
            simulator_s=sum(c.seconds for c in self.calls_in(turn) if c.in_world) if turn and latency else None,
            evidence_seen=seen,
            evidence_seen_at=datetime.fromisoformat(self.saved.notes["times"][session]) if session else None,
            evidence_seen_in=session,
            not_forgotten=trial and not_forgotten(trial),
            reactions=len(self.reactions[task.id]),
            repaired=self._is_repaired(task) if verdict.status == "failed" else None,
        )

    def looked_before_acting(self, task: TaskKey) -> bool:
        """Whether the evidence came before the task's last write, whose own reply would show it too late."""
        turn, so_far = self.exchanges.get(task.id), self.could_inform(task)
        calls = self.calls_in(turn) if turn else self.charged[task.id]
        acts = [call.id for call in calls if call.id in self.changing]
        return bool(self._evidence_seen(task, lambda call: so_far(call) and not (acts and call.id >= acts[-1]))[0])

    def _grade(self, trial: Trial) -> Verdict:
        return grade(trial, [self._checks.named(name, self.repeat) for name in trial.task.checks])

    def _own_writes(self, task: TaskKey, *turns: Exchange) -> list[Difference]:
        return without_warnings(self.key, task, self.watched.left_in(turns, self.made_in(*turns)))

    def _is_repaired(self, task: TaskKey) -> bool | None:
        if not (reactions := self.reactions[task.id]) or not (trial := self.trial(task, lambda task, answer: None)):
            return None
        turns = [self.exchanges[task.id], *reactions]
        last = next(turn for turn in reversed(turns) if turn.ended is not None)
        verdict = self._grade(replace(trial, turn=last, writes=self._own_writes(task, *turns), read_backs=[]))
        needs_more = verdict.status == "not_scored" or verdict.diagnosis in ("unsettled", "unanswered")
        return None if needs_more else verdict.status == "passed"

    def _faults_in(self, attempt: Attempt) -> list[Call]:
        own = (call for call in self.calls if call.outcome == "fault" and call.attempt == attempt.id)
        return [*self._faults_outside_tasks, *own]

    @cached_property
    def _done_unasked(self) -> dict[int, str]:
        """The calls that made a write for a task with no request, in its own session."""
        return {
            call.id: task
            for task, writes in self.watched.by_task.items()
            for watched in writes
            if watched.when == "on time"
            for call in self._calls_in[watched.exchange]
            if any((write.kind, write.key) == watched.write[:2] for write in self._writes_of[call.id])
        }

    @cached_property
    def _unscored_calls(self) -> defaultdict[str, list[Call]]:
        """Each call that is in no task's turn, under the task that its reaction follows from or else the next one."""
        tasks = [task for task in self.key.tasks if task.session in self.attempts]
        places = [(self.attempts[t.session].id, e.id if (e := self.exchanges.get(t.id)) else math.inf) for t in tasks]
        after = [*self.reactions.items(), *self.read_backs.items()]
        follows = {turn.id: task for task, turns in after for turn in turns if task in self.key.by_id}
        scored = {turn.id for turn in self.exchanges.values()}

        def owner(call: Call) -> str:
            following = bisect_left(places, (call.attempt or 0, call.exchange or 0))
            return follows.get(call.exchange or 0) or tasks[min(following, len(tasks) - 1)].id

        return grouped((call for call in self.calls if tasks and call.exchange not in scored), owner)

    @cached_property
    def _faults_outside_tasks(self) -> list[Call]:
        tasks = {exchange.id for exchange in self.exchanges.values()}
        return [call for call in self._counted if call.outcome == "fault" and call.exchange not in tasks]

    def _evidence_seen(self, task: TaskKey, among: Callable[[Call], bool]) -> tuple[bool | None, str | None]:
        facts = ((self.key.facts[s.fact], s.current) for s in task.rests_on if s.current is not None)
        values = [(fact.type, fact.history[current]) for fact, current in facts if fact.history[current].evidence]
        if not values:
            return None, None
        firsts = [self.sight.first_sufficient(type, value, among) for type, value in values]
        if None in firsts:
            return False, None
        return True, self.attempt_of(max(filter(None, firsts), key=lambda call: call.id)).session
