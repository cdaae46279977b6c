import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldreplay.environments.errors import ToolError


def event(op, at=None, **args):
    return {"op": f"fitbit.{op}", "args": args, **({"at": at} if at else {})}


def goal(goal_type, target_value):
    return {"goal_type": goal_type, "target_value": target_value}


MORNING = [
    event("set_goals", goals=[goal("steps", 8000), goal("sleep_hours", 7.5)]),
    event("log_workout", activity_type="Yoga", duration_minutes=20, calories_burned=60),
    event("sync_device", steps=900, active_minutes=25, calories_burned=700),
]


@pytest.fixture(scope="module")
def morning(play):
    return play(MORNING)


def test_setting_goals_replaces_them_all(play):
    world = play(MORNING)
    world.call("fitbit_set_goals", goals=[goal("steps", 9000)])
    assert world.json("fitbit_get_history")["goals"] == [goal("steps", 9000)]
    with pytest.raises(ToolError, match="twice"):
        world.call("fitbit_set_goals", goals=[goal("steps", 1), goal("steps", 2)])


def test_a_day_is_one_of_the_users_calendar(play):
    late = event("record_activity", "2025-01-08T03:00:00Z", activity_type="walk", duration_minutes=30)
    world = play([late], at="2025-01-08T15:00:00Z", timezone="America/New_York")
    assert world.json("fitbit_sync_device")["sync_data"]["active_minutes"] == 0
    assert len(world.json("fitbit_get_history", start_date="2025-01-07", end_date="2025-01-07")["history"]) == 1


def test_harder_exercise_burns_more(play):
    world = play(MORNING)
    burned = [
        world.json("fitbit_log_workout", activity_type=name, duration_minutes=60, intensity=effort)["calories_burned"]
        for name, effort in [("Walking", "low"), ("Walking", "high"), ("Trail running", "high")]
    ]
    assert burned[0] < burned[1] < burned[2]


def test_retention_hides_the_history_and_keeps_the_goals(play):
    reply = play(MORNING, at="2025-03-01", retention={"fitbit": "30d"}).json("fitbit_get_history")
    assert (reply["history"], len(reply["goals"])) == ([], 2)


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 120)), max_size=8))
def test_todays_totals_are_the_trackers_and_what_was_logged_since(morning, calls):
    world, minutes, calories = morning.fork(), 25, 700
    for is_workout, duration in calls:
        tool, more = ("log_workout", {"intensity": "low"}) if is_workout else ("record_activity", {})
        reply = json.loads(world.call(f"fitbit_{tool}", activity_type="row", duration_minutes=duration, **more))
        minutes, calories = minutes + duration, calories + reply["calories_burned"]
        assert reply["today_total_active_minutes"] == minutes
    today = json.loads(world.call("fitbit_sync_device"))["sync_data"]
    assert (today["active_minutes"], today["calories_burned"]) == (minutes, calories)
    assert len(json.loads(world.call("fitbit_get_history"))["history"]) == 2 + len(calls)
