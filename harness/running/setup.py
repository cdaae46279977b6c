"""How a command carries its runs out. It may differ on a resume, but for whether the agent is metered."""

from dataclasses import dataclass, field
from pathlib import Path

from worldreplay import defaults
from worldreplay.programs.sandbox import Sandbox
from worldreplay.running.own_store import OwnStore
from worldreplay.running.progress import Progress


@dataclass(frozen=True)
class Setup:
    jobs: int = 1
    scheduler: str | None = None
    resume: bool = False
    progress: Progress = field(default_factory=Progress)
    meter: bool = False
    prices: Path | None = None
    budget_usd: float | None = None
    host: str = defaults.HOST
    port: int = 0
    public_url: str | None = None
    check: list[Path] = field(default_factory=list)
    """The files that define the user's own checks."""
    sandbox: Sandbox = field(default_factory=Sandbox)
    suite: str | None = None
    """The name to record, where the scenarios are a named suite."""
    store: OwnStore | None = None
    """None for an agent with no store of its own."""

    @property
    def wants_meter(self) -> bool:
        return self.meter or self.budget_usd is not None
