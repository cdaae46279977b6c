"""What passes between the runner and an agent for one session."""

import json
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.sessions import LiveSession
from worldreplay.programs.folder import scratch_folder
from worldreplay.programs.program import Program
from worldreplay.programs.workspace import Workspace
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.timelines import scenario

_POLL_S = 0.05


@dataclass(frozen=True)
class Session:
    """All that an agent is given for one session."""

    mcp_url: str
    memory_dir: Path
    run_id: str
    prompt: str
    _call: Callable[[str, Mapping[str, Any]], str] = field(repr=False)

    def call(self, tool: str, /, **args: Any) -> str:
        """The text that an MCP client would get. Raises `ToolError` where it would get an error."""
        return self._call(tool, args)


class Ending(NamedTuple):
    """How an agent left a session, as far as the agent's kind can tell."""

    returned: bool
    """False if it had to be stopped."""
    crashed: bool = False
    detail: str | None = None
    overflowed: bool = False
    """Its model's context could not hold the session."""


@dataclass(frozen=True)
class SessionContext:
    """One session from the runner's side. Only controls look beyond `session`."""

    session: Session
    endpoint: Endpoint
    live: LiveSession
    compiled: CompiledScenario
    deadline: float
    halt: threading.Event
    environment: Mapping[str, str] = field(default_factory=dict)
    """The meter's base URLs, if the agent is metered."""
    killed: threading.Event = field(default_factory=threading.Event)
    workspace: Workspace | None = None
    """Where the agent's programs are started, if it has any."""

    @contextmanager
    def values(self) -> Iterator[dict[str, str]]:
        """What an agent outside this process is given. `mcp_config` is a file that lasts as long as the block."""
        session = self.session
        with scratch_folder() as scratch:
            config = scratch / "mcp.json"
            config.write_text(json.dumps({"mcpServers": {"worldreplay": {"type": "http", "url": session.mcp_url}}}))
            yield {
                "mcp_url": session.mcp_url,
                "mcp_config": str(config),
                "prompt": session.prompt,
                "memory_dir": str(session.memory_dir),
                "run_id": session.run_id,
            }

    def wait(self, has_ended: Callable[[float], bool]) -> bool:
        """Wait for the agent within the session's limits. `has_ended` waits for at most the seconds it is given."""
        while not has_ended(_POLL_S):
            over = time.monotonic() > self.deadline or self.live.over_limit.is_set()
            if over or self.killed.is_set() or self.halt.is_set() or self.endpoint.run.halted:
                return False
        return True


class SessionOver(SystemExit):
    """Ends an in-process agent that calls on after its session. `except Exception` does not catch it."""


def direct_caller(endpoint: Endpoint, killed: threading.Event) -> Callable[[str, Mapping[str, Any]], str]:
    """What `Session.call` does for an agent in this process."""

    def call(tool: str, arguments: Mapping[str, Any]) -> str:
        if endpoint.run.live is not endpoint.live or endpoint.run.halted:
            raise SessionOver
        reply = endpoint.call(tool, arguments)
        if killed.is_set():
            raise SessionOver
        return reply.unwrap()

    return call


class Agent(ABC):
    """A way to start an agent. The runner asks these questions, and never what class it has."""

    name: str
    scripted = False
    """True only where we know that no model is behind it."""
    is_service = False
    """It outlives its sessions, so it keeps one URL, and cannot be killed."""
    needs_file_tools = False
    """It has no way to its memory folder but tools."""
    programs: Sequence[Program] = ()
    """Those that we start for it, and so can sandbox."""
    is_unconfined = False
    """Some of it is the user's code, and runs where no sandbox of ours reaches."""

    @abstractmethod
    def run_session(self, context: SessionContext) -> Ending: ...

    def is_metered(self, asked: bool) -> bool:
        """Whether its model calls pass the meter, given whether the user asked for that."""
        return asked and not self.scripted

    def check(self, compiled: CompiledScenario) -> None:  # noqa: B027
        """Raise `InputError` if it cannot go through this scenario."""

    def for_session(self, session: scenario.Session) -> "Agent":
        """Which of its parts is woken for this session."""
        return self
