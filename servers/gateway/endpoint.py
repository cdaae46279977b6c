"""What one URL, or one stdio connection, gives access to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from worldreplay.environments.run import Reply, Run
from worldreplay.environments.sessions import LiveSession

Intercept = Callable[[str, Callable[[], Reply]], Reply]
"""Stands between the agent and the run. It is given the tool's name, and a function that makes the call."""


@dataclass
class Endpoint:
    run: Run
    live: LiveSession | None = None
    """The one session that it is good for, if a runner opened it."""
    dismissed: LiveSession | None = None
    """The last session that the agent has been told is over."""
    intercept: Intercept | None = None

    def call(self, tool: str, arguments: Mapping[str, Any], app: str | None = None) -> Reply:
        proceed = partial(self.run.call, tool, arguments, app, self.live)
        reply = self.intercept(tool, proceed) if self.intercept else proceed()
        if tool == "next_turn" and self.live and self.live.is_done:
            self.dismissed = self.live
        return reply
