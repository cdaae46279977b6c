"""A world standing at one instant, for free use from Python."""

from datetime import datetime
from pathlib import Path
from typing import Any, Self

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.run import Run


class Replay:
    """One run in free use. Its writes are its own, and end with it."""

    def __init__(self, compiled: CompiledScenario, run: Run) -> None:
        self._compiled = compiled
        self._run = run

    @property
    def now(self) -> datetime:
        return self._run.now

    def call(self, tool: str, /, **args: Any) -> str:
        """The text that an MCP client would get. Raises `ToolError` where it would get an error."""
        return self._run.call(tool, args).unwrap()

    def advance(self, when: str | datetime) -> None:
        """Move on to a checkpoint, a session id, or an ISO date or time."""
        self._run.advance(self._compiled.file.instant(when))

    def fork(self) -> "Replay":
        """A copy with this one's instant and writes, which then goes its own way."""
        return Replay(self._compiled, self._run.fork())

    def close(self) -> None:
        self._run.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def replay(scenario: str | Path, at: str | datetime | None = None) -> Replay:
    """Open a scenario at an instant, or else after its last event."""
    compiled = CompiledScenario.load(scenario)
    return Replay(compiled, compiled.open_run(compiled.world.end().at if at is None else compiled.file.instant(at)))
