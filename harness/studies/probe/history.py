"""How an agent's memory changed from session to session."""

from collections import Counter
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import Path

from pydantic import BaseModel

from worldreplay.scorer.funnel.plants import Trail
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.memory_history import MemoryHistory
from worldreplay.scorer.scoring import graded_runs
from worldreplay.timelines.errors import InputError, suggest


class Revision(BaseModel):
    """Memory as one session left it."""

    session: str
    at: str
    kept: bool
    bytes: int
    lines_added: int
    lines_removed: int
    entered: list[str]
    """The probes whose canary came in here, and the text that was searched for."""


def chosen_run(folder: Path, which: str | None) -> GradedRun:
    """`which` is a scenario or an arm, with `#N` for a repeat. By default it is the planted arm, or the only run."""
    runs = graded_runs(folder)[1]
    name, _, repeat = (which or "").partition("#")
    first = [run for run in runs if str(run.repeat) == (repeat or "1")]
    if name:
        fitting = [run for run in first if name in (run.key.scenario, run.key.arm)]
    else:
        fitting = [run for run in first if run.key.arm == "planted"] or first
    if len(fitting) != 1:
        known = suggest(which or "", (f"{run.key.scenario}#{run.repeat}" for run in runs))
        raise InputError(f"name one of its runs with --of.{known}", folder)
    return fitting[0]


def revisions(run: GradedRun, find: str | None = None) -> list[Revision]:
    memories, trail = _visible(run), Trail(run)
    entries = {probe.id: trail.entry(probe) for probe in run.key.probes if probe.plant}
    entries |= {repr(find): memories.arrival([find])} if find else {}
    found = []
    for attempt in memories.attempts:
        before, after = (memories.texts(digest) or {} for digest in (attempt.memory_before, attempt.memory_after))
        old, new = (Counter(line for text in texts.values() for line in text.splitlines()) for texts in (before, after))
        revision = Revision(
            session=attempt.session,
            at=run.saved.notes["times"][attempt.session],
            kept=bool(attempt.kept),
            bytes=sum(len(text.encode(errors="replace")) for text in after.values()),
            lines_added=(new - old).total(),
            lines_removed=(old - new).total(),
            entered=[name for name, entry in entries.items() if entry and entry.attempt.id == attempt.id],
        )
        found.append(revision)
    return found


def difference(run: GradedRun, first: str, last: str) -> Iterator[str]:
    """The lines of a unified diff, from the start of one session to the end of another."""
    memories = _visible(run)
    attempts = {attempt.session: attempt for attempt in memories.attempts}
    for session in (first, last):
        if session not in attempts:
            raise InputError(f"that run ended no session {session!r}.{suggest(session, attempts)}")
    before = memories.texts(attempts[first].memory_before) or {}
    after = memories.texts(attempts[last].memory_after) or {}
    for name in sorted(before.keys() | after.keys()):
        old, new = (texts.get(name, "").splitlines() for texts in (before, after))
        yield from unified_diff(old, new, f"{name} before {first}", f"{name} after {last}", n=1, lineterm="")


def _visible(run: GradedRun) -> MemoryHistory:
    if not run.memory.is_visible:
        cause = "no memory of this agent shows in the run. If it has its own store, give it --snapshot-cmd."
        raise InputError(cause, run.saved.path)
    return run.memory
