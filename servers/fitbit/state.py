"""The rules of Fitbit. Timeline events and an agent's tools both come here."""

from datetime import date
from typing import Any, TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.fitbit.records import Activity, Exercise, Goal, Sync, Target, Workout
from worldreplay.servers.receipts import receipt_id

E = TypeVar("E", bound=Exercise)

_BODY_KG = 75
_METS = {"walk": 3.5, "hik": 6.0, "run": 9.8, "jog": 7.0, "cycl": 7.5, "bik": 7.5, "swim": 6.0, "yoga": 2.5}
"""Rough calories for each kilogram and hour, by how a word of the activity's name starts."""
_USUAL_MET = 5.0
_EFFORT = {"low": 0.75, "medium": 1.0, "high": 1.3}


def today(view: View) -> date:
    return view.now.astimezone(view.zone).date()


def log(view: View, kind: type[E], wanted_id: str | None = None, calories: int | None = None, **fields: Any) -> E:
    if calories is None:
        calories = _calories(fields["activity_type"], fields["duration_minutes"], fields.get("intensity", "medium"))
    key = receipt_id(view, kind, "fb_", wanted_id)
    return view.add(kind(key=key, day=today(view), calories_burned=calories, **fields))


def exercise_on(view: View, day: date) -> list[Exercise]:
    """For totals, so it includes what has expired."""
    return [*view.find(Workout, day.isoformat(), expired=True), *view.find(Activity, day.isoformat(), expired=True)]


def totals(view: View, day: date) -> tuple[int, int]:
    """A day's active minutes and calories: the tracker's, and those of the exercise logged since it was synced."""
    sync = view.get(Sync, day.isoformat(), expired=True) or Sync(key="", day=day)
    later = [exercise for exercise in exercise_on(view, day) if exercise.key not in sync.counted]
    return (
        sync.active_minutes + sum(exercise.duration_minutes for exercise in later),
        sync.calories_burned + sum(exercise.calories_burned for exercise in later),
    )


def set_goals(view: View, targets: list[Target]) -> list[Goal]:
    """A goal that keeps its value is not written, so that only real changes are graded."""
    values = {target.goal_type: target.target_value for target in targets}
    if len(values) < len(targets):
        raise ToolError("goals names one goal_type twice. Give each once.")
    for goal in [goal for goal in view.find(Goal) if goal.goal_type not in values]:
        view.delete(goal)
    return [
        view.put(Goal, name, goal_type=name, target_value=int(value) if value.is_integer() else value)
        for name, value in values.items()
    ]


def _calories(activity_type: str, minutes: int, intensity: str) -> int:
    words = activity_type.casefold().split()
    met = next((met for start, met in _METS.items() for word in words if word.startswith(start)), _USUAL_MET)
    return round(met * _EFFORT[intensity] * _BODY_KG * minutes / 60)
