"""A world standing at one instant, for free use from Python."""

from datetime import datetime
from pathlib import Path
from typing import Any, Self

from worldreplay.environments.run import Run
from worldreplay.stage import Stage


class Replay:
    """One run in free use. Its writes are its own, and end with it."""

    def __init__(self, stage: Stage, run: Run) -> None:
        self._stage = stage
        self._run = run

    @property
    def now(self) -> datetime:
        return self._run.now

    def call(self, tool: str, /, **args: Any) -> str:
        """The text that an MCP client would get. Raises `ToolError` where it would get an error."""
        return self._run.call(tool, args).unwrap()

    def advance(self, when: str | datetime) -> None:
        """Move on to a checkpoint, a session id, or an ISO date or time."""
        self._run.advance(self._stage.file.instant(when))

    def fork(self) -> "Replay":
        """A copy with this one's instant and writes, which then goes its own way."""
        return Replay(self._stage, self._run.fork())

    def close(self) -> None:
        self._run.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def replay(scenario: str | Path, at: str | datetime | None = None) -> Replay:
    """Open a scenario at an instant, or else after its last event."""
    stage = Stage.load(scenario)
    return Replay(stage, stage.open_run(stage.world.end().at if at is None else stage.file.instant(at)))
