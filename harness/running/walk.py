"""One agent through the sessions of one run, from wherever that run's file has got to."""

import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from worldreplay.agents.visit import Agent, Ending, Session, Visit, standard_prompt
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Stop
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import PlannedSession, Waking
from worldreplay.memory.snapshots import empty, restore_snapshot, take_snapshot
from worldreplay.running.options import Options, Selection
from worldreplay.servers.gateway.door import Door
from worldreplay.servers.gateway.http import Gateway

Progress = Callable[[str, str, Stop, str | None], None]
"""Told the scenario, session, stop and the agent's output, after each session."""


class SessionOver(SystemExit):
    """Ends an in-process agent that calls on after its session. `except Exception` does not catch it."""


@dataclass(frozen=True)
class Runner:
    """What all the runs of one command share."""

    agent: Agent
    options: Options
    gateway: Gateway
    halt: threading.Event
    progress: Progress | None = None

    def walk(self, selection: Selection, path: Path, run_id: str) -> None:
        stage, saved = selection.stage, SavedRun.open(path)
        done = {id: attempt for id, attempt in saved.last_attempts().items() if attempt.stop}
        to_do = set(saved.notes["sessions"]) - set(done)
        plan = [planned for planned in selection.plan if planned.session.id in to_do]
        if not plan:
            return
        run = stage.open_run(plan[0].session.at, RunLog(path), stage.toolbox(self.options.apps))
        with closing(run), tempfile.TemporaryDirectory(prefix="agent-", ignore_cleanup_errors=True) as scratch:
            memory_dir = Path(scratch) / "memory"
            empty(memory_dir)
            memory = take_snapshot((self._remembers and stage.file.memory) or memory_dir, run.log)
            if last := max(done.values(), key=lambda attempt: attempt.id, default=None):
                run.restore(saved.blob(last.overlay or ""))
                memory = (self._remembers and (last.memory_after if last.kept else last.memory_before)) or memory
            run.log.commit()
            in_folder = None
            for planned in plan:
                if self.halt.is_set():
                    return
                if in_folder != memory:
                    restore_snapshot(memory_dir, memory, saved.blob)
                in_folder = self._session(selection, run, planned, memory, memory_dir, run_id)
                memory = in_folder if self._keeps(planned) else memory

    @property
    def _remembers(self) -> bool:
        return self.options.memory != "none"

    def _keeps(self, planned: PlannedSession) -> bool:
        return planned.session.keep and self._remembers

    def _session(
        self, selection: Selection, run: Run, planned: PlannedSession, memory: str, memory_dir: Path, run_id: str
    ) -> str:
        """Returns the snapshot of the memory folder as the agent left it."""
        waking = run.wake(planned, self.options.max_calls, memory)
        door = Door(run, waking)
        address = self.gateway.open(door)
        session = Session(address.mcp_url, memory_dir, run_id, standard_prompt(memory_dir), _caller(door))
        deadline = time.monotonic() + self.options.timeout
        try:
            ending = self.agent.attend(Visit(session, door, waking, selection.stage, deadline, self.halt))
        finally:
            self.gateway.close(address)
        if self.halt.is_set():  # With no stop recorded, a resume starts this session again.
            return memory
        with run.lock:
            if run.failure:
                raise run.failure
            stop, memory = _stop(ending, waking), take_snapshot(memory_dir, run.log)
            run.sleep(stop, keep=self._keeps(planned), detail=ending.detail, memory=memory)
        if self.progress:
            self.progress(selection.stage.scenario.name, planned.session.id, stop, ending.detail)
        return memory


def _caller(door: Door) -> Callable[[str, Mapping[str, Any]], str]:
    def call(tool: str, arguments: Mapping[str, Any]) -> str:
        if door.run.waking is not door.waking:
            raise SessionOver
        return door.call(tool, arguments).unwrap()

    return call


def _stop(ending: Ending, waking: Waking) -> Stop:
    if waking.over_limit.is_set():
        return "call_limit"
    if not ending.returned:
        return "timed_out"
    return "crashed" if ending.crashed else "finished" if waking.is_done else "left_early"
