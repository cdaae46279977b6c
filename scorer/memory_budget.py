"""How the agent kept to `--memory-budget`, from what the runner noted after each session."""

from collections.abc import Sequence

from pydantic import BaseModel

from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.results import MemoryUse


class SessionMemory(BaseModel):
    used: int
    asked_to_shrink: bool
    trimmed: int
    """The bytes of the oldest items that the harness took out."""
    undone: bool


def note_name(attempt: int) -> str:
    return f"memory after {attempt}"


def memory_use(runs: Sequence[GradedRun]) -> MemoryUse | None:
    if not (budgets := [budget for run in runs if (budget := run.saved.notes.get("memory_budget"))]):
        return None
    sessions = [
        SessionMemory(**noted)
        for run in runs
        for attempt in run.attempts.values()
        if run.is_own(attempt.id) and (noted := run.saved.notes.get(note_name(attempt.id)))
    ]
    return MemoryUse(
        budget=max(budgets),
        peak=max((session.used for session in sessions if not session.undone), default=0),
        shrinks=sum(session.asked_to_shrink for session in sessions),
        overruns=sum(session.undone for session in sessions),
        trimmed_bytes=sum(session.trimmed for session in sessions),
    )


def is_enforced(runs: Sequence[GradedRun]) -> bool | None:
    notes = [run.saved.notes for run in runs if run.saved.notes.get("memory_budget")]
    return all(each.get("budget_enforced", True) for each in notes) if notes else None
