"""`--from RUN@WHEN`: a run that begins as a copy of another's first sessions."""

from pathlib import Path
from typing import NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import Manifest
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import PlannedSession
from worldreplay.environments.world import World
from worldreplay.running.migration import is_unmigrated, migrate
from worldreplay.running.options import Options, saved_memory
from worldreplay.running.selection import Selection, lead_ins
from worldreplay.timelines.errors import InputError

_FORGET_AFTER = (
    'DELETE FROM "write" WHERE call IN (SELECT id FROM call WHERE attempt > :last)',
    "DELETE FROM call WHERE attempt > :last",
    "DELETE FROM exchange WHERE attempt > :last",
    "DELETE FROM usage WHERE attempt > :last OR attempt IS NULL",
    "DELETE FROM note WHERE name LIKE 'killed %'",
    "DELETE FROM note WHERE name LIKE 'memory after %' AND CAST(substr(name, 14) AS INTEGER) > :last",
    "DELETE FROM attempt WHERE id > :last",
)


class Inheritance(NamedTuple):
    source: SavedRun
    format: int
    last_attempt: int
    remaining: list[PlannedSession]

    def copy_into(self, log: RunLog, world: World) -> None:
        with self.source.blob.opened() as source:
            log.copy(source)
        if is_unmigrated(self.source, self.format):
            migrate(log, self.source, world)
        for statement in _FORGET_AFTER:
            log.connection.execute(statement, {"last": self.last_attempt})


def inheritance(options: Options, selection: Selection, repeat: int) -> Inheritance:
    """The other run's sessions are taken over up to the last one, at or before WHEN, whose memory lasts."""
    start_from = options.start_from or ""
    folder, _, when = start_from.rpartition("@")
    if not folder:
        raise InputError(f"--from takes RUN@WHEN, such as runs/first@february, not {start_from!r}.")
    compiled, scenario = selection.compiled, selection.compiled.scenario
    manifest = Manifest.read(Path(folder))
    saved = _source(manifest, Path(folder), scenario.name, repeat, options.saved()["memory"])
    if saved.notes["key"]["timeline"] != compiled.world.digest:
        raise InputError(f"--from: that run went through another timeline than {scenario.name!r} has now.", saved.path)
    budget, theirs = options.budget_for(compiled), saved.notes.get("memory_budget")
    if budget and options.memory != "none" and not (theirs and theirs <= budget):
        raise InputError(f"--from: that run's memory was not held to {budget:,} bytes, as this one's is.", Path(folder))
    ids, at = [session.id for session in scenario.sessions], compiled.file.instant(when)
    past = scenario.sessions[: ids.index(when) + 1] if when in ids else [s for s in scenario.sessions if s.at <= at]
    taken = [session.id for session in past if session.keep and session.id in saved.notes["times"]]
    attempts, teaching = saved.last_attempts(), _teaching(compiled)
    for id in taken:
        if (id not in attempts and id in teaching) or (id in attempts and not attempts[id].stop):
            raise InputError(f"--from: that run did not finish session {id!r}. Name an earlier instant.", Path(folder))
    if not (built := [attempts[id] for id in taken if id in attempts]):
        raise InputError(f"--from: that run had built no memory by {when!r}. Name a later instant.", Path(folder))
    later = set(ids[ids.index(taken[-1]) + 1 :])
    remaining = [planned for planned in selection.plan if planned.session.id in later]
    if not remaining:
        raise InputError(f"--from: no session is left after {when!r}. Name an earlier instant.")
    return Inheritance(saved, manifest.format, built[-1].id, remaining)


def _teaching(compiled: CompiledScenario) -> set[str]:
    """The sessions that later ones rest on. Any other may have been left out of the other run on purpose."""
    tasks, sessions = compiled.key.by_id, compiled.scenario.sessions
    telling = {session.id for session in sessions if session.feed or any(not turn.is_task for turn in session.turns)}
    leading = ((tasks[one].session, tasks[task].session) for task, some in lead_ins(compiled).items() for one in some)
    return telling | {earlier for earlier, later in leading if earlier != later}


def _source(manifest: Manifest, folder: Path, scenario: str, repeat: int, memory: str) -> SavedRun:
    built_with = manifest.options.get("memory", "files")
    if memory not in ("none", built_with, saved_memory(built_with)):  # Format 1 kept a server's whole command.
        raise InputError(
            f"--from: that run's memory is {built_with!r}, not {memory!r}. Give the same --memory.", folder
        )
    runs = [saved for entry, saved in manifest.saved(folder) if entry.scenario == scenario]
    if not runs:
        raise InputError(f"--from: this holds no run of {scenario!r}.", folder)
    return runs[(repeat - 1) % len(runs)]
