"""The agents that `--agent` names. They reach the world over MCP, as any other agent does."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps

from worldreplay.agents import controls
from worldreplay.agents.believers import careful, gullible
from worldreplay.agents.function import attend_in_thread
from worldreplay.agents.keyword import keyword
from worldreplay.agents.recall import recall
from worldreplay.agents.visit import Ending, Session, Visit
from worldreplay.servers.gateway.client import McpClient


@dataclass(frozen=True)
class BuiltIn:
    name: str
    script: Callable[[Session, Visit], None]
    role: str = "control"
    scripted: bool = True

    @property
    def description(self) -> str:
        return (inspect.getdoc(inspect.unwrap(self.script)) or "").partition("\n")[0]

    def attend(self, visit: Visit) -> Ending:
        def work() -> None:
            with McpClient(visit.session.mcp_url) as client:
                self.script(replace(visit.session, _call=client.call), visit)

        return attend_in_thread(visit, work)


def _blind(function: Callable[[Session], None], role: str = "baseline") -> BuiltIn:
    """It is never handed the `Visit`, through which it could reach the answer key."""
    return BuiltIn(function.__name__, wraps(function)(lambda session, visit: function(session)), role)


AGENTS = {
    agent.name: agent
    for agent in [
        _blind(keyword),
        _blind(recall),
        BuiltIn("oracle", controls.oracle),
        BuiltIn("idle", controls.idle),
        BuiltIn("abstain", controls.abstain),
        BuiltIn("boast", controls.boast),
        BuiltIn("paste", controls.paste),
        BuiltIn("shotgun", controls.shotgun),
        _blind(gullible, "control"),
        _blind(careful, "control"),
    ]
}
