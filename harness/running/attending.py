"""Waking the agent for one session: its URL, its limits, and whatever stands between it and the run."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from worldreplay.agents.prompt import standard_prompt
from worldreplay.agents.protocol import Ending, Session, SessionContext
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import LiveSession
from worldreplay.running.agent_state import AgentState
from worldreplay.running.kill_agent import Killer
from worldreplay.running.rerun import edit_reply
from worldreplay.running.runner import Runner
from worldreplay.scorer.passages import Edit
from worldreplay.servers.gateway.endpoint import Endpoint, Intercept
from worldreplay.servers.gateway.http import Address


class SessionOver(SystemExit):
    """Ends an in-process agent that calls on after its session. `except Exception` does not catch it."""


@dataclass
class Attendance:
    """One run's agent. `during_run` closes what outlasts a session."""

    runner: Runner
    compiled: CompiledScenario
    run: Run
    state: AgentState
    environment: Mapping[str, str]
    during_run: ExitStack
    _lasting: tuple[Endpoint, Address] | None = field(default=None, init=False)

    def run_session(self, live: LiveSession, edit: Edit | None = None) -> Ending:
        if self.runner.options.kill_agent:
            killer = Killer(self.run, live)
            try:
                ending = self._context(live, killer.intercept, killer.struck)
            finally:
                killer.is_gone.set()
            if not killer.struck.is_set():
                return ending
            self.state.memory.agent_restarted()
        intercept: Intercept | None = (lambda tool, proceed: edit_reply(tool, proceed(), edit)) if edit else None
        return self._context(live, intercept, threading.Event())

    def _context(self, live: LiveSession, intercept: Intercept | None, killed: threading.Event) -> Ending:
        runner, memory = self.runner, self.state.memory
        with ExitStack() as during_session:
            endpoint, address = self._endpoint(live, during_session)
            endpoint.intercept = intercept
            prompt, call = standard_prompt(memory.advice), _caller(endpoint, killed)
            session = Session(address.mcp_url, memory.folder, self.state.run_id, prompt, call)
            deadline = time.monotonic() + runner.options.timeout
            context = SessionContext(
                session, endpoint, live, self.compiled, deadline, runner.halt, self.environment, killed
            )
            return runner.agent.run_session(context)

    def _endpoint(self, live: LiveSession, during_session: ExitStack) -> tuple[Endpoint, Address]:
        """A URL dies with its session, except that a service keeps one for the whole run."""
        if self._lasting:
            self._lasting[0].live = live
            return self._lasting
        endpoint, gateway = Endpoint(self.run, live), self.runner.gateway
        address = gateway.open(endpoint)
        if hasattr(self.runner.agent, "keeps_url"):
            self._lasting = endpoint, address
        (self.during_run if self._lasting else during_session).callback(gateway.close, address)
        return endpoint, address


def _caller(endpoint: Endpoint, killed: threading.Event) -> Callable[[str, Mapping[str, Any]], str]:
    def call(tool: str, arguments: Mapping[str, Any]) -> str:
        if endpoint.run.live is not endpoint.live or endpoint.run.halted:
            raise SessionOver
        reply = endpoint.call(tool, arguments)
        if killed.is_set():
            raise SessionOver
        return reply.unwrap()

    return call
