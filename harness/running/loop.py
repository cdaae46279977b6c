"""The loop: one agent through the sessions of one run, from wherever that run's file has got to."""

import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from worldreplay.agents.protocol import Agent, Ending, Session, SessionContext, direct_caller
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import LiveSession, PlannedSession
from worldreplay.memory.run_memory import open_memory
from worldreplay.programs.folder import require_room
from worldreplay.running.agent_state import AgentState
from worldreplay.running.confinement import note_confinement
from worldreplay.running.kill_agent import Killer
from worldreplay.running.resume import sessions_left
from worldreplay.running.runner import Runner
from worldreplay.running.selection import Selection
from worldreplay.running.side_by_side import can_run_side_by_side, run_side_by_side, stretches
from worldreplay.running.steps import SessionSteps, stop_of
from worldreplay.servers.gateway.endpoint import Endpoint, Intercept
from worldreplay.servers.gateway.http import Address
from worldreplay.timelines.errors import InputError

if TYPE_CHECKING:
    from worldreplay.metering.tap import Tap


def run_sessions(runner: Runner, selection: Selection, path: Path, run_id: str) -> None:
    def go_through(sessions: list[PlannedSession], file: Path) -> None:
        with runner.slots, ExitStack() as stack:
            if runner.halt.is_set():
                return
            loop = _Loop(runner, selection._replace(plan=sessions), SavedRun.open(file), run_id, stack)
            for planned in sessions:
                if not runner.halt.is_set():
                    loop.run_session(planned)

    if not (plan := sessions_left(selection, SavedRun.open(path))):
        return
    is_parallel = can_run_side_by_side(runner) and not selection.rerun
    for sessions, at_once in stretches(plan) if is_parallel else [(plan, False)]:
        if at_once:
            run_side_by_side(runner, sessions, path, go_through)
        else:
            go_through(sessions, path)


class _Loop:
    def __init__(self, runner: Runner, selection: Selection, saved: SavedRun, run_id: str, stack: ExitStack) -> None:
        """Opens the world, the meter and the memory. `stack` closes them when the run ends."""
        self.runner, self.run_id, self.stack = runner, run_id, stack
        self.compiled, self.rerun = selection.compiled, selection.rerun
        start = selection.plan[0].session.at
        self.run = stack.enter_context(closing(self.compiled.open_run(start, RunLog(saved.path))))
        self.tap = self._open_tap(memory=False) if runner.meters_agent else None
        memory_urls = self._open_tap(memory=True).environment if runner.memory.calls_models else {}
        self.memory = stack.enter_context(
            open_memory(runner.memory, run_id, memory_urls, runner.agent.programs, runner.halt)
        )
        note_confinement(self.run.log, saved, runner)
        if runner.options.memory_budget and not runner.is_confined:
            self.run.log.note("budget_enforced", False)
        state = AgentState(self.memory, runner.setup.store, run_id, self.run.log)
        self.steps = SessionSteps(selection, runner.options, self.run, saved, state)
        self._service_endpoint: tuple[Endpoint, Address] | None = None
        self._seen_by_meter: set[int] = set()

    def run_session(self, planned: PlannedSession) -> None:
        runner, tap = self.runner, self.tap
        live = self.steps.begin(planned, runner.halt)
        if runner.user_model:
            live.user.voice = runner.user_model.voice(self.run, self.compiled.key)
        overflows, requests = (tap.overflowed, tap.requests) if tap else (0, 0)

        ending = self._wake_and_kill(live) if runner.options.kill_agent else None
        ending = ending or self._wake(live, self.rerun.intercept(planned.session.id) if self.rerun else None)
        stop = stop_of(live, ending._replace(overflowed=True) if tap and tap.overflowed > overflows else ending)
        if not runner.halt.is_set() and (shrinking := self.steps.ask_to_shrink()):
            self._wake(shrinking)
        if runner.halt.is_set():  # With no stop recorded, a resume starts this session again.
            return

        require_room(self.memory.folder.parent, None if stop == "finished" else ending.detail)
        self.steps.end(live, stop, ending.detail)
        runner.setup.progress.session_ended(self.compiled.scenario.name, planned.session.id, stop, ending.detail)
        if runner.setup.budget_usd and tap:
            self._require_metered(runner.agent.for_session(planned.session), tap.requests > requests)

    def _wake(self, live: LiveSession, intercept: Intercept | None = None) -> Ending:
        """Start the agent, and wait until it has left and its model calls have ended."""
        ending = self._launch(live, intercept, threading.Event())
        self._settle()
        return ending

    def _wake_and_kill(self, live: LiveSession) -> Ending | None:
        """`--kill-agent`. None if the agent was killed, and so is to be woken again."""
        with closing(Killer(self.run, live)) as killer:
            ending = self._launch(live, killer.intercept, killer.struck)
        if killer.struck.is_set():
            self.memory.agent_restarted()
            return None
        self._settle()
        return ending

    def _launch(self, live: LiveSession, intercept: Intercept | None, killed: threading.Event) -> Ending:
        runner, memory = self.runner, self.memory
        with ExitStack() as during_session:
            endpoint, address = self._open_endpoint(live, during_session)
            endpoint.intercept = intercept
            prompt, call = self.steps.prompt(), direct_caller(endpoint, killed)
            session = Session(address.mcp_url, memory.folder, self.run_id, prompt, call)
            deadline, urls = time.monotonic() + runner.options.timeout, self.tap.environment if self.tap else {}
            context = SessionContext(
                session, endpoint, live, self.compiled, deadline, runner.halt, urls, killed, memory.workspace
            )
            return runner.agent.run_session(context)

    def _settle(self) -> None:
        if self.tap:
            self.tap.settle()
        if self.run.halted:
            raise Halted(self.run.halted)

    def _open_endpoint(self, live: LiveSession, during_session: ExitStack) -> tuple[Endpoint, Address]:
        """A URL dies with its session, except that a service keeps one for the whole run."""
        if self._service_endpoint:
            self._service_endpoint[0].live = live
            return self._service_endpoint
        endpoint, gateway = Endpoint(self.run, live), self.runner.gateway
        address = gateway.open(endpoint)
        if self.runner.agent.is_service:
            self._service_endpoint = endpoint, address
        (self.stack if self._service_endpoint else during_session).callback(gateway.close, address)
        return endpoint, address

    def _open_tap(self, *, memory: bool) -> "Tap":
        assert self.runner.meter
        tap = self.stack.enter_context(self.runner.meter.tap(self.run, memory))
        self.run.watches.append(lambda: tap.halted)
        return tap

    def _require_metered(self, agent: Agent, called_a_model: bool) -> None:
        """A writer and the agent that it writes for must each show the meter a call in their first session."""
        if not (called_a_model or agent.scripted or id(agent) in self._seen_by_meter):
            cause = f"--budget-usd: no model call of {agent.name} passed the meter, so its spending cannot be seen."
            raise InputError(f"{cause} Have it use OPENAI_BASE_URL or ANTHROPIC_BASE_URL.")
        self._seen_by_meter.add(id(agent))
