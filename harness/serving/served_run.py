"""Opening a run to be served. It needs no web server or scorer, which `serve --stdio` would pay for in memory."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from worldreplay.environments.log.folder import Manifest, RunEntry, file_name
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.environments.sessions import plan_sessions
from worldreplay.running.notes import notes_for, write_notes
from worldreplay.stage import Stage
from worldreplay.timelines.writing import new_folder

SERVED = Manifest(agent="served", fresh_contexts=False, runs=[])


def open_served(
    stage: Stage,
    at: str | None,
    out: Path | None = None,
    apps: Sequence[str] | None = None,
    notes: Mapping[str, Any] | None = None,
) -> Run:
    """A run in free use at `at`, or else one whose agent walks through the sessions by itself."""
    _ = stage.key
    plan = plan_sessions(stage.scenario) if at is None else []
    start = stage.file.instant(at) if at is not None else plan[0].session.at if plan else stage.world.end().at
    tools = stage.toolbox(apps)
    file = _saved_in(out, stage.scenario.name, {**notes_for(stage, plan), **(notes or {})}) if out else None
    run = stage.open_run(start, RunLog(file), tools)
    if plan:
        run.walk(plan)
    return run


def served_notes(stage: Stage, run: Run) -> dict[str, Any]:
    return notes_for(stage, plan_sessions(stage.scenario) if run.walks else [])


def _saved_in(out: Path, name: str, notes: dict[str, Any]) -> Path:
    entry = RunEntry(scenario=name, repeat=1, file=file_name(1, name, 1), run_id=secrets.token_hex(8))
    with new_folder(out) as folder, closing(RunLog(folder / entry.file)) as log:
        write_notes(log, notes)
        SERVED.model_copy(update={"runs": [entry]}).write(folder)
    return out / entry.file
