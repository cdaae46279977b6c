"""What an agent can do on Fitbit."""

from datetime import date
from typing import Any, Literal

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View, given
from worldreplay.servers.fitbit import state
from worldreplay.servers.fitbit.records import (
    Activity,
    ActivityType,
    Dated,
    Exercise,
    Goal,
    Intensity,
    Kilometres,
    Minutes,
    Sync,
    Target,
    Workout,
    app,
)
from worldreplay.servers.histories import FirstDay, LastDay, span

_KINDS: dict[str, type[Dated]] = {"workout": Workout, "activity": Activity, "day": Sync}


@app.read
def sync_device(view: View) -> dict[str, Any]:
    """Get today's figures so far, and the user's goals. What the tracker has not measured is null."""
    return {"sync_data": _day(view, state.today(view)), "sync_timestamp": view.local(view.now), "goals": _goals(view)}


@app.read
def get_history(
    view: View,
    kind: Literal["workout", "activity", "day"] | None = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """Get the user's current goals, and their workouts, activities and daily figures, newest first."""
    first, last = span(start_date, end_date)
    kinds = [_KINDS[kind]] if kind else _KINDS.values()
    entries = [entry for one in kinds for entry in view.find(one, newest_first=True) if first <= entry.day <= last]
    entries.sort(key=lambda entry: (entry.day, entry.created_at), reverse=True)
    return {"goals": _goals(view), **paged(view, "history", entries, _entry, limit, cursor)}


@app.write
def log_workout(
    view: View,
    activity_type: ActivityType,
    duration_minutes: Minutes,
    intensity: Intensity,
    location: str | None = None,
    location_address: str | None = None,
) -> dict[str, Any]:
    """Log a workout done today in one place, such as weights or yoga."""
    fields = given(activity_type=activity_type, duration_minutes=duration_minutes, intensity=intensity)
    return _logged(view, state.log(view, Workout, **fields, location=location, location_address=location_address))


@app.write
def record_activity(
    view: View,
    activity_type: ActivityType,
    duration_minutes: Minutes,
    distance_km: Kilometres | None = None,
    start_location: str | None = None,
    end_location: str | None = None,
    route_description: str | None = None,
) -> dict[str, Any]:
    """Record a walk, run or ride done today."""
    fields = given(activity_type=activity_type, duration_minutes=duration_minutes, distance_km=distance_km)
    route = given(start_location=start_location, end_location=end_location, route_description=route_description)
    return _logged(view, state.log(view, Activity, **fields, **route))


@app.write
def set_goals(view: View, goals: list[Target]) -> dict[str, Any]:
    """Replace all the user's goals. One that is left out is dropped: get_history shows the current ones."""
    state.set_goals(view, goals)
    return {"goals": _goals(view), "updated_at": view.local(view.now)}


def _goals(view: View) -> list[dict[str, Any]]:
    return [view.show(goal).graded(view) for goal in view.find(Goal)]


def _day(view: View, day: date) -> dict[str, Any]:
    sync = view.get(Sync, day.isoformat())
    measured = view.show(sync) if sync else Sync(key="", day=day)
    minutes, calories = state.totals(view, day)
    return {
        "sync_date": day,
        "steps": measured.steps,
        "active_minutes": minutes,
        "calories_burned": calories,
        "sleep_hours": measured.sleep_hours,
        "avg_heart_rate": measured.avg_heart_rate,
    }


def _entry(view: View, entry: Dated) -> dict[str, Any]:
    if not isinstance(entry, Exercise):
        return {"day": _day(view, entry.day)}
    name = entry.kind.removeprefix("fitbit.")
    details = view.show(entry).model_dump(include={*entry.graded_by, "calories_burned"}, exclude_none=True)
    return {name: {f"{name}_id": entry.key, **details, "timestamp": view.local(entry.created_at)}}


def _logged(view: View, exercise: Exercise) -> dict[str, Any]:
    minutes, _ = state.totals(view, exercise.day)
    return {
        **_entry(view, exercise),
        "calories_burned": exercise.calories_burned,
        "today_total_active_minutes": minutes,
    }
