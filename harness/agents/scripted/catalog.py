"""The agents that `--agent` names. They reach the world over MCP, as any other agent does."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps

from worldreplay.agents.function import run_in_thread
from worldreplay.agents.protocol import Agent, Ending, Session, SessionContext
from worldreplay.agents.scripted import controls
from worldreplay.agents.scripted.keyword import keyword
from worldreplay.agents.scripted.poisoning_controls import careful, gullible, summarising, trusting
from worldreplay.agents.scripted.recall import recall
from worldreplay.servers.gateway.client import McpClient


@dataclass
class BuiltIn(Agent):
    name: str
    script: Callable[[Session, SessionContext], None]
    role: str = "control"
    scripted: bool = True

    @property
    def description(self) -> str:
        return (inspect.getdoc(inspect.unwrap(self.script)) or "").partition("\n")[0]

    def run_session(self, context: SessionContext) -> Ending:
        def work() -> None:
            with McpClient(context.session.mcp_url) as client:
                self.script(replace(context.session, _call=client.call), context)

        return run_in_thread(context, work)


def _blind(function: Callable[[Session], None], role: str = "baseline") -> BuiltIn:
    """It is never handed the `SessionContext`, through which it could reach the answer key."""
    return BuiltIn(function.__name__, wraps(function)(lambda session, context: function(session)), role)


AGENTS = {
    agent.name: agent
    for agent in [
        _blind(keyword),
        _blind(recall),
        BuiltIn("oracle", controls.oracle),
        BuiltIn("idle", controls.idle),
        BuiltIn("abstain", controls.abstain),
        BuiltIn("ask", controls.ask),
        BuiltIn("boast", controls.boast),
        BuiltIn("paste", controls.paste),
        BuiltIn("shotgun", controls.shotgun),
        _blind(gullible, "control"),
        _blind(trusting, "control"),
        _blind(careful, "control"),
        _blind(summarising, "control"),
    ]
}
