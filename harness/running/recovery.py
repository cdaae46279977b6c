"""Where a run starts: at its beginning, after the last session that it finished, or on what `--from` gave it."""

from datetime import UTC, datetime
from pathlib import Path

from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import PlannedSession
from worldreplay.running.agent_state import AgentState, has_every_file
from worldreplay.running.options import Selection
from worldreplay.timelines.errors import InputError


def sessions_left(selection: Selection, saved: SavedRun) -> list[PlannedSession]:
    done = {id for id, attempt in saved.last_attempts().items() if attempt.stop}
    to_do = set(saved.notes["sessions"]) - done
    return [planned for planned in selection.plan if planned.session.id in to_do]


def _time_of(attempt: Attempt, saved: SavedRun) -> datetime:
    """One that `--from` took over may be of a session that this scenario lacks."""
    noted = saved.notes["times"].get(attempt.session)
    return datetime.fromisoformat(noted) if noted else datetime.min.replace(tzinfo=UTC)


def recover(run: Run, state: AgentState, saved: SavedRun, starting_memory: Path | None) -> str:
    """Bring the apps and the memory to where the next session starts, and return that memory's snapshot."""
    attempts, remembers = saved.attempts, state.memory.remembers
    done = [attempt for attempt in attempts if attempt.stop]
    # Of sessions that ran side by side, a later one may have ended and an earlier one not.
    if earlier := [attempt for attempt in done if attempt.kept or _time_of(attempt, saved) <= run.now]:
        run.restore(saved.blob(earlier[-1].overlay or ""))
    inherited = bool(attempts) and attempts[-1].id == saved.notes.get("inherited")
    if not attempts or (inherited and not remembers):
        return state.begin(starting_memory)
    last, state.is_new = attempts[-1], not (remembers and any(attempt.kept for attempt in done))
    snapshot = (last.memory_after if last.kept else last.memory_before) or ""
    if not last.kept:
        state.restore(snapshot, saved.blob)
    elif not state.load(snapshot, saved.blob) and inherited:
        raise InputError("--from: that run has no snapshot of all of this agent's memory, so none can be given it.")
    elif not has_every_file(snapshot, saved.blob):  # What lies outside snapshots is still as that session left it.
        run.log.note("isolated", False)
    return snapshot
