"""Whether a run may be resumed, and where it starts: afresh, after its last finished session, or as `--from` says."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from worldreplay.agents.protocol import Agent
from worldreplay.environments.log.folder import Manifest
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import PlannedSession
from worldreplay.programs.naming import name_of
from worldreplay.run_notes import notes_for, write_notes
from worldreplay.running.agent_state import AgentState, has_every_file
from worldreplay.running.migration import is_unmigrated, migrate
from worldreplay.running.options import Options, saved_memory
from worldreplay.running.selection import Selection, Selections
from worldreplay.scorer.key import AnswerKey
from worldreplay.timelines.errors import InputError

_QUOTED_BY_FORMAT_1 = 500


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


def resumed_manifest(out: Path, agent: Agent, options: Options, selections: Selections, metered: bool) -> Manifest:
    """One score must come from one agent, one scenario and one set of options, and a cost from all its sessions."""
    manifest = Manifest.read(out)
    was = {"agent": manifest.agent, **Options().model_dump(), **manifest.options}
    if manifest.format == 1:  # It kept whole commands.
        was |= {"memory": saved_memory(was["memory"])} | (
            {"agent": agent.name} if name_of(was["agent"]) == agent.name else {}
        )
    for name, value in {"agent": agent.name, **options.saved()}.items():
        if was[name] != value and name == "private_seed":
            raise InputError("cannot resume: give --seed private if, and only if, that run had it.", out)
        if was[name] != value:
            raise InputError(f"cannot resume: that run's {name} is {was[name]!r}, not {value!r}.", out)
    if {entry.which for entry in manifest.runs} != set(selections):
        names = dict.fromkeys(entry.scenario for entry in manifest.runs)
        raise InputError(f"cannot resume: that run is of {', '.join(names)}.", out)
    for entry, saved in manifest.saved(out):
        compiled, plan, _ = selections[entry.which]
        own = _own(plan, saved) if options.start_from else plan
        if change := _change(saved.notes, notes_for(compiled, own), is_old=is_unmigrated(saved, manifest.format)):
            raise InputError(f"cannot resume: {entry.scenario!r} {change}", out)
        if saved.notes.get("memory_budget") != options.budget_for(compiled):
            raise InputError(f"cannot resume: the memory_budget of {entry.scenario!r} has changed.", out)
        if saved.notes.get("metered", metered) != metered:
            mend = "not metered. Leave out --meter and --budget-usd" if metered else "metered. Add --meter"
            raise InputError(f"cannot resume: that run was {mend}.", out)
    return manifest


def bring_up_to_date(out: Path, manifest: Manifest, selections: Selections) -> None:
    """Each file in one transaction, so that a kill leaves it as it was."""
    for entry, saved in manifest.saved(out):
        if is_unmigrated(saved, manifest.format):
            compiled, plan, _ = selections[entry.which]
            with closing(RunLog(saved.path)) as log:
                migrate(log, saved, compiled.world)
                write_notes(log, notes_for(compiled, _own(plan, saved)) | {"world": compiled.digest})


def _own(plan: list[PlannedSession], saved: SavedRun) -> list[PlannedSession]:
    """Without the sessions that `--from` took over."""
    return [planned for planned in plan if planned.session.id in saved.notes["sessions"]]


def _change(then: dict[str, Any], now: dict[str, Any], *, is_old: bool) -> str | None:
    """Between two sets of notes. A log names records by their numbers, so those must not move under it."""
    keys = [AnswerKey.model_validate(notes["key"]) for notes in (then, now)]
    numbers = [[each.versions for each in key.evidence()] for key in keys]
    for each in (each for key in keys for each in key.evidence()):
        each.versions, each.spelled = [], False
        each.text = each.text[:_QUOTED_BY_FORMAT_1] if is_old else each.text
    if keys[0] != keys[1] or any(then.get(name) != now[name] for name in now.keys() - {"key"}):
        return "has changed since that run began."
    if numbers[0] != numbers[1] and not is_old:
        return "is the same, but its apps now keep other records. Finish with the versions that began the run."
    return None
