"""What can happen on Fitbit in a timeline."""

from datetime import date
from typing import Annotated

from pydantic import Field, NonNegativeInt

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.fitbit import state
from worldreplay.servers.fitbit.records import (
    Activity,
    ActivityType,
    Exercise,
    Intensity,
    Kilometres,
    Minutes,
    Sync,
    Target,
    Workout,
    app,
)


@app.op
def log_workout(
    view: View,
    activity_type: ActivityType,
    duration_minutes: Minutes,
    intensity: Intensity = "medium",
    location: str | None = None,
    location_address: str | None = None,
    calories_burned: NonNegativeInt | None = None,
    workout_id: str | None = None,
) -> Told:
    """The user logs a workout in one place.

    Args:
        calories_burned: By default, estimated from the activity, its length and its intensity.
    """
    fields = given(activity_type=activity_type, duration_minutes=duration_minutes, intensity=intensity)
    place = given(location=location, location_address=location_address)
    workout = state.log(view, Workout, workout_id, calories_burned, **fields, **place)
    return Told(
        _logged(view, workout, f"{intensity} intensity", location and f"at {location}", location_address), workout
    )


@app.op
def record_activity(
    view: View,
    activity_type: ActivityType,
    duration_minutes: Minutes,
    distance_km: Kilometres | None = None,
    start_location: str | None = None,
    end_location: str | None = None,
    route_description: str | None = None,
    calories_burned: NonNegativeInt | None = None,
    activity_id: str | None = None,
) -> Told:
    """The user records a walk, run or ride.

    Args:
        calories_burned: By default, estimated from the activity and its length.
    """
    fields = given(activity_type=activity_type, duration_minutes=duration_minutes, distance_km=distance_km)
    route = given(start_location=start_location, end_location=end_location, route_description=route_description)
    activity = state.log(view, Activity, activity_id, calories_burned, **fields, **route)
    ends = [start_location and f"from {start_location}", end_location and f"to {end_location}"]
    text = _logged(view, activity, f"{distance_km:g} km" if distance_km else None, *ends)
    return Told(f"{text} {route_description or ''}".strip(), activity)


@app.op
def remove_exercise(view: View, workout: str | None = None, activity: str | None = None) -> Told:
    """The user deletes a workout or an activity."""
    if (workout is None) == (activity is None):
        raise ToolError("give either workout or activity.")
    exercise = view.ref(Workout, workout) if workout is not None else view.ref(Activity, activity or "")
    view.delete(exercise)
    return Told(f"{view.actor.name} deleted {exercise.key} from their exercise log.", exercise)


@app.op
def sync_device(
    view: View,
    steps: NonNegativeInt | None = None,
    active_minutes: NonNegativeInt | None = None,
    calories_burned: NonNegativeInt | None = None,
    sleep_hours: Annotated[float, Field(ge=0, le=24)] | None = None,
    avg_heart_rate: NonNegativeInt | None = None,
    sync_date: date | None = None,
) -> Told:
    """The tracker reports a day's figures so far, which include the exercise logged until now.

    A figure that is not given stays as it was.

    Args:
        sync_date: By default, the event's.
    """
    day = sync_date or state.today(view)
    minutes, calories = state.totals(view, day)
    figures = given(
        steps=steps,
        active_minutes=minutes if active_minutes is None else active_minutes,
        calories_burned=calories if calories_burned is None else calories_burned,
        sleep_hours=sleep_hours,
        avg_heart_rate=avg_heart_rate,
    )
    counted = tuple(exercise.key for exercise in state.exercise_on(view, day))
    sync = view.put(Sync, day.isoformat(), day=day, counted=counted, **figures)
    told = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in figures.items())
    return Told(f"{view.actor.name}'s tracker synced for {day}: {told}.", sync)


@app.op
def set_goals(view: View, goals: list[Target]) -> Told:
    """The user replaces all their goals.

    Args:
        goals: Each has a `goal_type` and a `target_value`. The event's id stands for the first.
    """
    kept = state.set_goals(view, goals)
    told = ", ".join(f"{goal.goal_type} {goal.target_value}" for goal in kept)
    return Told(f"{view.actor.name} set their goals to: {told or 'none'}.", kept[0] if kept else None)


def _logged(view: View, exercise: Exercise, *details: str | None) -> str:
    what = f"{exercise.duration_minutes} minutes of {exercise.activity_type} ({exercise.key})"
    return f"{view.actor.name} logged {', '.join(filter(None, [what, *details]))}: {exercise.calories_burned} calories."
