"""The commands with which an agent that has a store of its own lets the runner reset, snapshot and restore it."""

from dataclasses import dataclass
from pathlib import Path

from worldreplay.environments.errors import Halted
from worldreplay.programs.program import Program

_TIMEOUT_S = 1800


@dataclass(frozen=True)
class OwnStore:
    reset: Program | None = None
    snapshot: Program | None = None
    restore: Program | None = None

    @property
    def can_go_back(self) -> bool:
        return bool(self.snapshot and self.restore)


def run_command(command: Program, run_id: str, snapshot_dir: Path | None = None) -> None:
    """A failure halts the run, since the store is then in no known state."""
    values = {"run_id": run_id} | ({"snapshot_dir": str(snapshot_dir)} if snapshot_dir else {})
    code, printed = command.run(command.as_it_is(values), lambda has_ended: has_ended(_TIMEOUT_S))
    if code != 0:
        how = f"exited with code {code}" if code else f"did not end in {_TIMEOUT_S} seconds"
        raise Halted(f"{command.option} {how}: {printed.strip()[-500:] or 'it printed nothing'}")
