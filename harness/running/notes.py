"""What a run's file is told before the first session, so that it can be scored with nothing else."""

from collections import defaultdict
from datetime import timedelta
from functools import lru_cache
from typing import Any

from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import PlannedSession
from worldreplay.stage import Stage

_SPANS = 120


def notes_for(stage: Stage, plan: list[PlannedSession]) -> dict[str, Any]:
    asked = {turn.id for planned in plan for turn in planned.session.turns}
    key = stage.key.model_copy(update={"tasks": [task for task in stage.key.tasks if task.id in asked]})
    return {
        "key": key.model_dump(mode="json"),
        "sessions": [planned.session.id for planned in plan],
        "times": {session.id: session.at.isoformat() for session in stage.scenario.sessions},
        "undone": [session.id for session in stage.scenario.sessions if not session.keep],
        "zone": stage.scenario.timezone,
        "activity": _activity(stage),
    }


def write_notes(log: RunLog, notes: dict[str, Any]) -> None:
    for name, value in notes.items():
        log.note(name, value)
    log.commit()


@lru_cache(maxsize=1)  # The repeats of a scenario are begun one after another.
def _activity(stage: Stage) -> dict[str, Any] | None:
    """How many events each app has in each of some equal spans of time, for the report's timeline."""
    last = stage.world.end()
    events = (event for event in stage.world.events(0, last.event) if event.app != "people")
    if (first := next(events, None)) is None:
        return None
    length = max(last.at - first.at, timedelta(seconds=1))
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * _SPANS)
    counts[first.app][0] += 1
    for event in events:
        counts[event.app][min(_SPANS - 1, (event.at - first.at) * _SPANS // length)] += 1
    return {"start": first.at.isoformat(), "end": (first.at + length).isoformat(), "apps": dict(counts)}
