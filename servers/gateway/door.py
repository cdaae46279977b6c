"""What one URL, or one stdio connection, gives access to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from worldreplay.environments.run import Reply, Run
from worldreplay.environments.sessions import Waking


@dataclass
class Door:
    run: Run
    waking: Waking | None = None
    """The one session that it is good for, if a runner opened it."""
    dismissed: Waking | None = None
    """The last session that the agent has been told is over."""

    def call(self, tool: str, arguments: Mapping[str, Any], app: str | None = None) -> Reply:
        reply = self.run.call(tool, arguments, app, self.waking)
        if tool == "next_turn" and self.waking and self.waking.is_done:
            self.dismissed = self.waking
        return reply
