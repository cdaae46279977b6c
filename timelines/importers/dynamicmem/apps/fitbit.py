"""Fitbit's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Fitbit", "fitbit")

_GOAL_TYPES = ("steps", "active_minutes", "weight", "calories", "sleep_hours")


@translator.api("LogWorkout")
def log_workout(log: Log) -> Iterator[Step]:
    workout = log.response.part("workout") | log.request | log.response
    yield step(
        "log_workout",
        **_exercise(workout, "workout_id", "location", "location_address"),
        intensity=workout.choice("intensity", ("low", "medium", "high")),
    )


@translator.api("RecordActivity")
def record_activity(log: Log) -> Iterator[Step]:
    activity = log.response.part("activity") | log.request | log.response
    yield step(
        "record_activity",
        **_exercise(activity, "activity_id", "start_location", "end_location", "route_description"),
        distance_km=activity.number("distance_km", 0, 2000),
    )


@translator.api("SyncDevice")
def sync_device(log: Log) -> Iterator[Step]:
    data = log.response.part("sync_data")
    if not data:
        raise Unreadable("it has no sync_data")
    counts = {name: data.integer(name) for name in ("steps", "active_minutes", "calories_burned", "avg_heart_rate")}
    yield step("sync_device", **counts, sleep_hours=data.number("sleep_hours", 0, 24), sync_date=data.day("sync_date"))


@translator.api("SetGoals")
def set_goals(log: Log) -> Iterator[Step]:
    values = {
        goal_type: value
        for goal in log.response.parts("goals") or log.request.parts("goals")
        if (goal_type := goal.choice("goal_type", _GOAL_TYPES))
        and (value := goal.number("target_value", 0, 1_000_000)) is not None
    }
    if not values and log.request.raw.get("goals") != []:
        raise Unreadable("it names no goal")
    yield step("set_goals", goals=[{"goal_type": name, "target_value": value} for name, value in values.items()])


def _exercise(fields: Fields, *texts: str) -> dict[str, object]:
    if not (minutes := fields.integer("duration_minutes", 1, 1440)):
        raise Unreadable("it has no duration_minutes within a day")
    return {
        "activity_type": fields.need("activity_type"),
        "duration_minutes": minutes,
        "calories_burned": fields.integer("calories_burned"),
        **{name: fields.text(name) for name in texts},
    }
