"""What a run's file is told before the first session, so that it can be scored with nothing else."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import PlannedSession
from worldreplay.environments.world import World
from worldreplay.timelines.times import micros

_SPANS = 120


def notes_for(compiled: CompiledScenario, plan: list[PlannedSession]) -> dict[str, Any]:
    asked = {task.id for planned in plan for task in planned.session.tasks}
    key = compiled.key.model_copy(update={"tasks": [task for task in compiled.key.tasks if task.id in asked]})
    return {
        "key": key.model_dump(mode="json"),
        "sessions": [planned.session.id for planned in plan],
        "times": {session.id: session.at.isoformat() for session in compiled.scenario.sessions},
        "undone": [session.id for session in compiled.scenario.sessions if not session.keep],
        "zone": compiled.scenario.timezone,
        "activity": _activity(compiled.world),
    }


def write_notes(log: RunLog, notes: dict[str, Any]) -> None:
    for name, value in notes.items():
        log.note(name, value)
    log.commit()


def _activity(world: World) -> dict[str, Any] | None:
    """How many events each app has in each of some equal spans of time, for the report's timeline."""
    last = world.end()
    if (first := next((event for event in world.events(0, last.event) if event.app != "people"), None)) is None:
        return None
    end = max(last.at, first.at + timedelta(seconds=1))
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * _SPANS)
    for app, span, count in world.activity(micros(first.at), micros(end) - micros(first.at), _SPANS):
        counts[app][span] = count
    return {"start": first.at.isoformat(), "end": end.isoformat(), "apps": dict(counts)}
