"""What passes between the runner and an agent for one session."""

import json
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.sessions import LiveSession
from worldreplay.servers.gateway.endpoint import Endpoint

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

    @contextmanager
    def values(self) -> Iterator[dict[str, str]]:
        """What an agent outside this process is given. `mcp_config` is a file that lasts as long as the block."""
        session = self.session
        with tempfile.TemporaryDirectory(prefix="session-", ignore_cleanup_errors=True) as scratch:
            config = Path(scratch) / "mcp.json"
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


class Agent(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def scripted(self) -> bool:
        """True only where we know that no model is behind it."""

    def run_session(self, context: SessionContext) -> Ending: ...
