"""Two agents that share a memory: one writes it, and the other is tested with it."""

import math
import time
from dataclasses import replace

from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.compiled import CompiledScenario
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.scenario import Session


class Pair(Agent):
    """The writer is woken for the sessions whose writes last. The doer's are undone, so it cannot change memory."""

    def __init__(self, writer: Agent, doer: Agent, time_limit: float) -> None:
        if not 0 < time_limit < math.inf:
            raise InputError(f"--writer-timeout must be more than 0, not {time_limit:g}.")
        self.name = f"{doer.name}, with memory by {writer.name} ({time_limit:g} s a session)"
        self.scripted = writer.scripted and doer.scripted
        self._writer, self._doer, self._time_limit = writer, doer, time_limit
        self.is_service, self.needs_file_tools = doer.is_service, doer.needs_file_tools
        self.programs, self.is_unconfined = [*writer.programs, *doer.programs], doer.is_unconfined

    def is_metered(self, asked: bool) -> bool:
        return (self._writer if self._doer.scripted else self._doer).is_metered(asked)

    def check(self, compiled: CompiledScenario) -> None:
        if {session.keep for session in compiled.scenario.sessions} != {True, False}:
            cause = "--writer-cmd needs sessions that are kept, for the writer, and some with `keep: false`"
            raise compiled.file.error(("sessions",), f"{cause}, for the other agent. Try the scenario `learn`.")

    def for_session(self, session: Session) -> Agent:
        return self._writer if session.keep else self._doer

    def run_session(self, context: SessionContext) -> Ending:
        if self.for_session(context.live.session) is self._writer:
            return self._writer.run_session(replace(context, deadline=time.monotonic() + self._time_limit))
        return self._doer.run_session(context)
