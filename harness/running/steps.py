"""The steps of a session, in order. `run` and a training episode both take them, so an agent meets the same in each."""

import threading

from worldreplay.agents.prompt import standard_prompt
from worldreplay.agents.protocol import Ending
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Stop
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import LiveSession, PlannedSession
from worldreplay.running.agent_state import AgentState
from worldreplay.running.memory_budget import MemoryBudget, may_carry_notes
from worldreplay.running.options import Options
from worldreplay.running.resume import recover
from worldreplay.running.selection import Selection


class SessionSteps:
    """Each session is `begin`, the agent's calls, `ask_to_shrink` and, if that asks, more calls, and then `end`."""

    def __init__(self, selection: Selection, options: Options, run: Run, saved: SavedRun, state: AgentState) -> None:
        """Brings the apps and the memory to where the run's file has got to."""
        self._compiled, self._rerun, self._max_calls = selection.compiled, selection.rerun, options.max_calls
        self._run, self._saved, self._state, self._memory = run, saved, state, state.memory
        limit, memory = options.budget_for(self._compiled), state.memory
        self._budget = MemoryBudget(limit, state, run.log, saved) if limit and memory.remembers else None
        self._memory_apps = self._budget.reported_in(memory.apps) if self._budget else memory.apps
        run.tools = self._tools = self._compiled.toolbox(options.apps, self._memory_apps)
        if limit and any(map(may_carry_notes, self._tools.apps.values())):
            run.log.note("budget_enforced", False)
        self._snapshot = "" if self._rerun else recover(run, state, saved, self._compiled.file.memory)
        """Of the memory that the latest session started with, or left if it was kept."""
        self._keeps = True
        """Whether what the latest session writes is to last."""

    def begin(self, planned: PlannedSession, halt: threading.Event | None = None) -> LiveSession:
        """Put the memory back to what lasts, move the clock on, and take in the feed."""
        if self._rerun:
            self._snapshot = self._rerun.restore(planned.session.id, self._run, self._state)
        elif not self._keeps:
            self._state.restore(self._snapshot, self._saved.blob)
        elif self._budget and not self._state.store:  # What a snapshot lacks was not measured, so it goes.
            self._state.load(self._snapshot, self._saved.blob)
        self._keeps = planned.session.keep and self._memory.remembers and not self._rerun
        if self._budget:
            self._run.redact()
            self._memory.reset_homes()
        live = self._run.wake(planned, self._max_calls, self._snapshot)
        self._memory.prepare(self._run, halt)
        return live

    def prompt(self) -> str:
        advice = self._memory.advice
        return standard_prompt(f"{advice} {self._budget.advice()}" if self._budget else advice)

    def ask_to_shrink(self) -> LiveSession | None:
        """If memory is over its budget, the agent gets one more turn, with its memory's tools and no apps."""
        run = self._run
        with run.lock:
            if not (run.live and self._keeps and self._budget and (request := self._budget.request_to_shrink())):
                return None
            run.live, run.tools = run.live.shrinking(request), self._compiled.toolbox([], self._memory_apps)
            run.log.commit()
            return run.live

    def end(self, live: LiveSession, stop: Stop, detail: str | None = None) -> None:
        """Take a snapshot of the memory as the agent left it, and record how the session ended."""
        budget = self._budget if self._keeps else None
        with self._run.lock:
            self._run.tools = self._tools
            left = budget.snapshot(live.attempt, self._snapshot) if budget else self._state.snapshot()
            self._run.sleep(stop, keep=self._keeps, detail=detail, memory=left)
        if self._keeps:
            self._snapshot, self._state.is_new = left, False


def stop_of(live: LiveSession, ending: Ending) -> Stop:
    if live.over_limit.is_set():
        return "call_limit"
    if ending.overflowed and not live.is_done:
        return "context_overflow"
    if not ending.returned:
        return "timed_out"
    return "crashed" if ending.crashed else "finished" if live.is_done else "left_early"
