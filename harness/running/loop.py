"""One agent through the sessions of one run, from wherever that run's file has got to."""

import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from worldreplay.agents.pair import Pair
from worldreplay.agents.protocol import Ending
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Stop
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import LiveSession, PlannedSession
from worldreplay.memory.run_memory import RunMemory
from worldreplay.running.agent_state import AgentState
from worldreplay.running.attending import Attendance
from worldreplay.running.options import Selection
from worldreplay.running.rerun import Rerun
from worldreplay.running.runner import Runner
from worldreplay.scorer.passages import Edit
from worldreplay.timelines.errors import InputError

if TYPE_CHECKING:
    from worldreplay.metering.tap import Tap


def sessions_left(selection: Selection, saved: SavedRun) -> list[PlannedSession]:
    done = {id for id, attempt in saved.last_attempts().items() if attempt.stop}
    to_do = set(saved.notes["sessions"]) - done
    return [planned for planned in selection.plan if planned.session.id in to_do]


def walk(runner: Runner, selection: Selection, path: Path, run_id: str) -> None:
    saved = SavedRun.open(path)
    if plan := sessions_left(selection, saved):
        with ExitStack() as stack:
            walking = _Walk(runner, selection, saved, run_id, stack)
            if selection.rerun:
                walking.again(plan, selection.rerun)
            else:
                walking.through(plan)


class _Walk:
    def __init__(self, runner: Runner, selection: Selection, saved: SavedRun, run_id: str, stack: ExitStack) -> None:
        self._runner, self._compiled, self._saved, self._stack = runner, selection.compiled, saved, stack
        start = sessions_left(selection, saved)[0].session.at
        self._run = run = stack.enter_context(closing(self._compiled.open_run(start, RunLog(saved.path))))
        self._tap = self._open_tap(memory=False) if runner.meters_agent else None
        memory_tap = self._open_tap(memory=True) if runner.memory.calls_models else None
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="agent-", ignore_cleanup_errors=True)))
        memory = RunMemory(runner.memory, scratch, run_id, memory_tap.environment if memory_tap else {})
        self._state = AgentState(stack.enter_context(memory), runner.setup.store, run_id, run.log, saved.blob)
        run.tools = self._compiled.toolbox(runner.options.apps, memory.apps)
        if runner.setup.store and not runner.setup.store.snapshot:
            run.log.note("memory_visible", False)
        environment = self._tap.environment if self._tap else {}
        self._attendance = Attendance(runner, self._compiled, run, self._state, environment, stack)
        self._has_learnt = False
        self._seen: set[int] = set()

    def through(self, plan: list[PlannedSession]) -> None:
        memory, is_held = self._starting_memory(), True
        for planned in plan:
            if self._runner.halt.is_set():
                return
            if not is_held:
                self._go_back(memory)
            is_held = planned.session.keep and self._runner.memory.remembers
            left = self._session(planned, memory, keep=is_held)
            if is_held:
                memory, self._has_learnt = left, True

    def again(self, plan: list[PlannedSession], rerun: Rerun) -> None:
        """Each session starts as it did in another run, so none rests on those before it."""
        for planned in plan:
            if self._runner.halt.is_set():
                return
            (writes, memory), edit = rerun.start_of(planned.session.id), rerun.edits.get(planned.session.id)
            if writes:
                self._run.restore(writes)
            if not replace(self._state, blob=rerun.source.blob).go_back(memory, to_start=False, edit=edit):
                self._run.log.note("isolated", False)
            self._session(planned, self._state.snapshot(), keep=False, edit=edit)

    def _starting_memory(self) -> str:
        """Bring the apps and the memory to where the next session starts, and return that memory's snapshot."""
        attempts, remembers = self._saved.attempts, self._runner.memory.remembers
        if done := [attempt for attempt in attempts if attempt.stop]:
            self._run.restore(self._saved.blob(done[-1].overlay or ""))
        inherited = bool(attempts) and attempts[-1].id == self._saved.notes.get("inherited")
        if not attempts or (inherited and not remembers):
            self._state.reset_store()
            self._state.memory.seed(self._compiled.file.memory)
            return self._state.snapshot()
        last, self._has_learnt = attempts[-1], remembers and any(attempt.kept for attempt in done)
        memory = (last.memory_after if last.kept else last.memory_before) or ""
        if not last.kept:
            self._go_back(memory)
        elif not self._state.go_back(memory, to_start=False) and inherited:
            raise InputError("--from: that run has no snapshot of all of this agent's memory, so none can be given it.")
        elif not self._state.has_every_file(memory):
            self._run.log.note("isolated", False)
        return memory

    def _go_back(self, memory: str) -> None:
        if not self._state.go_back(memory, to_start=not self._has_learnt):
            self._run.log.note("isolated", False)

    def _session(self, planned: PlannedSession, memory: str, *, keep: bool, edit: Edit | None = None) -> str:
        """Returns the snapshot of the memory as the agent left it."""
        run, runner, tap = self._run, self._runner, self._tap
        live = run.wake(planned, runner.options.max_calls, memory)
        if runner.user_model:
            live.user.voice = runner.user_model.voice(run, self._compiled.key)
        self._state.memory.prepare(run, runner.halt)
        overflows, requests = (tap.overflowed, tap.requests) if tap else (0, 0)
        ending = self._attendance.run_session(live, edit)
        if tap:
            tap.settle()
        # With no stop recorded, a resume starts this session again.
        if run.halted:
            raise Halted(run.halted)
        if runner.halt.is_set():
            return memory
        stop = _stop(ending, live, ending.overflowed or bool(tap and tap.overflowed > overflows))
        with run.lock:
            memory = self._state.snapshot()
            run.sleep(stop, keep=keep, detail=ending.detail, memory=memory)
        runner.setup.progress.session_ended(self._compiled.scenario.name, planned.session.id, stop, ending.detail)
        if runner.setup.budget_usd and tap:
            self._require_seen(planned, tap.requests > requests)
        return memory

    def _require_seen(self, planned: PlannedSession, called_a_model: bool) -> None:
        """A writer and the agent that it writes for must each show the meter a call in their first session."""
        agent = self._runner.agent
        agent = agent.attendee(planned.session) if isinstance(agent, Pair) else agent
        if not (called_a_model or agent.scripted or id(agent) in self._seen):
            cause = f"--budget-usd: no model call of {agent.name} passed the meter, so its spending cannot be seen."
            raise InputError(f"{cause} Have it use OPENAI_BASE_URL or ANTHROPIC_BASE_URL.")
        self._seen.add(id(agent))

    def _open_tap(self, *, memory: bool) -> "Tap":
        assert self._runner.meter
        tap = self._stack.enter_context(self._runner.meter.tap(self._run, memory))
        self._run.watches.append(lambda: tap.halted)
        return tap


def _stop(ending: Ending, live: LiveSession, overflowed: bool) -> Stop:
    if live.over_limit.is_set():
        return "call_limit"
    if overflowed and not live.is_done:
        return "context_overflow"
    if not ending.returned:
        return "timed_out"
    return "crashed" if ending.crashed else "finished" if live.is_done else "left_early"
