"""`bench`: every agent with every memory, on an open and a bounded track, and their ranking."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from worldreplay.environments.errors import Halted
from worldreplay.environments.log.folder import MANIFEST
from worldreplay.running.runner import check_fit
from worldreplay.running.setup import Setup
from worldreplay.running.suite import run_suite, spent_in
from worldreplay.studies.bench.matrix import Entrant
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.writing import require_unused

_NOTHING = 1e-12
"""The budget of a run that has begun, once all is spent. It may have nothing left to pay for, and else it halts."""


def run_matrix(entrants: Sequence[Entrant], out: Path, setup: Setup) -> None:
    """Each is a run of its own in `out`, so a resume may add entrants. They share one `--budget-usd`."""
    if not setup.resume:
        require_unused(out, "Name a new folder, or add --resume to go on with that one.")
    setup = replace(setup, sandbox=replace(setup.sandbox, hidden=(*setup.sandbox.hidden, out)))
    for entrant in entrants:
        check_fit(entrant.agent, entrant.options, setup)
    for entrant in tracked(entrants, "Runs"):
        folder = out / entrant.folder
        left = None if setup.budget_usd is None else setup.budget_usd - _spent_beside(folder)
        if left is not None and left <= 0 and not _has_begun(folder):
            raise Halted(f"the budget of ${setup.budget_usd:g} is spent")
        own = replace(setup, budget_usd=None if left is None else max(left, _NOTHING))
        run_suite(entrant.scenarios, entrant.agent, entrant.options, folder, own)


def _has_begun(folder: Path) -> bool:
    return (folder / MANIFEST).exists()


def _spent_beside(folder: Path) -> float:
    return sum(spent_in(other.parent) for other in folder.parent.glob(f"*/{MANIFEST}") if other.parent != folder)
