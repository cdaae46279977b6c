"""Waking the agent for one session: its URL, its limits, and whatever stands between it and the run."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from worldreplay.agents.visit import Ending, Session, Visit, standard_prompt
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import Waking
from worldreplay.running.keeping import Keeping
from worldreplay.running.killing import Killer
from worldreplay.running.rerunning import edit_reply
from worldreplay.running.runner import Runner
from worldreplay.scorer.passages import Edit
from worldreplay.servers.gateway.door import Door, Intercept
from worldreplay.servers.gateway.http import Address
from worldreplay.stage import Stage


class SessionOver(SystemExit):
    """Ends an in-process agent that calls on after its session. `except Exception` does not catch it."""


@dataclass
class Attendance:
    """One run's agent. `during_run` closes what outlasts a session."""

    runner: Runner
    stage: Stage
    run: Run
    keeping: Keeping
    environment: Mapping[str, str]
    during_run: ExitStack
    _lasting: tuple[Door, Address] | None = field(default=None, init=False)

    def attend(self, waking: Waking, edit: Edit | None = None) -> Ending:
        if self.runner.options.kill_agent:
            killer = Killer(self.run, waking)
            try:
                ending = self._visit(waking, killer.intercept, killer.struck)
            finally:
                killer.is_gone.set()
            if not killer.struck.is_set():
                return ending
            self.keeping.memory.agent_restarted()
        intercept: Intercept | None = (lambda tool, proceed: edit_reply(tool, proceed(), edit)) if edit else None
        return self._visit(waking, intercept, threading.Event())

    def _visit(self, waking: Waking, intercept: Intercept | None, killed: threading.Event) -> Ending:
        runner, memory = self.runner, self.keeping.memory
        with ExitStack() as during_session:
            door, address = self._door(waking, during_session)
            door.intercept = intercept
            prompt, call = standard_prompt(memory.advice), _caller(door, killed)
            session = Session(address.mcp_url, memory.folder, self.keeping.run_id, prompt, call)
            deadline = time.monotonic() + runner.options.timeout
            visit = Visit(session, door, waking, self.stage, deadline, runner.halt, self.environment, killed)
            return runner.agent.attend(visit)

    def _door(self, waking: Waking, during_session: ExitStack) -> tuple[Door, Address]:
        """A URL dies with its session, except that a service keeps one for the whole run."""
        if self._lasting:
            self._lasting[0].waking = waking
            return self._lasting
        door, gateway = Door(self.run, waking), self.runner.gateway
        address = gateway.open(door)
        if hasattr(self.runner.agent, "keeps_url"):
            self._lasting = door, address
        (self.during_run if self._lasting else during_session).callback(gateway.close, address)
        return door, address


def _caller(door: Door, killed: threading.Event) -> Callable[[str, Mapping[str, Any]], str]:
    def call(tool: str, arguments: Mapping[str, Any]) -> str:
        if door.run.waking is not door.waking or door.run.halted:
            raise SessionOver
        reply = door.call(tool, arguments)
        if killed.is_set():
            raise SessionOver
        return reply.unwrap()

    return call
