"""Opening a run to be served. It needs no web server or scorer, which `serve --stdio` would pay for in memory."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import Manifest, RunEntry, file_name
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import plan_sessions
from worldreplay.run_notes import notes_for, write_notes
from worldreplay.timelines.writing import new_folder

SERVED = Manifest(agent="served", fresh_contexts=False, runs=[])


def open_served(
    compiled: CompiledScenario,
    at: str | None,
    out: Path | None = None,
    apps: Sequence[str] | None = None,
    notes: Mapping[str, Any] | None = None,
) -> Run:
    """A run in free use at `at`, or else one whose agent walks through the sessions by itself."""
    _ = compiled.key
    plan = plan_sessions(compiled.scenario) if at is None else []
    start = compiled.file.instant(at) if at is not None else plan[0].session.at if plan else compiled.world.end().at
    tools = compiled.toolbox(apps)
    file = _saved_in(out, compiled.scenario.name, {**notes_for(compiled, plan), **(notes or {})}) if out else None
    run = compiled.open_run(start, RunLog(file), tools)
    if plan:
        run.walk(plan)
    return run


def served_notes(compiled: CompiledScenario, run: Run) -> dict[str, Any]:
    return notes_for(compiled, plan_sessions(compiled.scenario) if run.walks else [])


def _saved_in(out: Path, name: str, notes: dict[str, Any]) -> Path:
    entry = RunEntry(scenario=name, repeat=1, file=file_name(1, name, 1), run_id=secrets.token_hex(8))
    with new_folder(out) as folder, closing(RunLog(folder / entry.file)) as log:
        write_notes(log, notes)
        SERVED.model_copy(update={"runs": [entry]}).write(folder)
    return out / entry.file
