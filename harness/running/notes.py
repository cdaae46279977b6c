"""What a run's file is told before the first session, so that it can be scored with nothing else."""

from typing import Any

from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import PlannedSession
from worldreplay.stage import Stage


def notes_for(stage: Stage, plan: list[PlannedSession]) -> dict[str, Any]:
    asked = {turn.id for planned in plan for turn in planned.session.turns}
    key = stage.key.model_copy(update={"tasks": [task for task in stage.key.tasks if task.id in asked]})
    return {
        "key": key.model_dump(mode="json"),
        "sessions": [planned.session.id for planned in plan],
        "times": {session.id: session.at.isoformat() for session in stage.scenario.sessions},
        "undone": [session.id for session in stage.scenario.sessions if not session.keep],
    }


def write_notes(log: RunLog, notes: dict[str, Any]) -> None:
    for name, value in notes.items():
        log.note(name, value)
    log.commit()
