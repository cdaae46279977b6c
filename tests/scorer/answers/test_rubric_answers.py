import json

import pytest
from pydantic import ValidationError

from worldreplay.scorer.answers import Expected, Mark, MarkSheet, People, compare
from worldreplay.timelines.answer_format import answer_format
from worldreplay.timelines.scenario import Answer
from worldreplay.timelines.values import ValueType

TYPES = {"schedule.frequency_type": "frequency", "schedule.days_of_week": "weekday", "timing.start_time": "time"}


def habit(days=(5, 6), start="09:30", place="the town pool", frequency="weekly"):
    schedule = {"frequency_type": frequency, "days_of_week": list(days)}
    return {"schedule": schedule, "timing": {"start_time": start}, "location": place}


def rubric(value, types=None, stale=()):
    points = [{"field": field, "type": type} for field, type in (types or {}).items()]
    return Expected(type={"type": "rubric", "points": points}, value=value, stale=list(stale))


SWIM = rubric(habit(), TYPES, stale=[habit(start="07:00", place="the lake")])
REMINDER = Expected(
    type={
        "type": "rubric",
        "points": [
            {"field": "identity_gate", "criterion": "It is about swimming.", "gate": True},
            {"field": "time", "criterion": "It says 09:30."},
            {"field": "place", "criterion": "It names the town pool."},
        ],
    },
    value="Your swim at the town pool starts at 09:30.",
)


def marked(answer, expected=SWIM):
    result = compare(answer if isinstance(answer, str) else json.dumps(answer), expected, People())
    return result.outcome, pytest.approx(result.score)


@pytest.mark.parametrize(("type", "right", "given", "score"), [
    ("time", "09:30", "9:30 AM", 1), ("time", "09:30", "09:30:00", 1), ("time", "09:30", "09:35", 0.9),
    ("time", "09:30", "09:24", 0.1), ("time", "09:30", "09:40", 0.1), ("time", "09:30", "09:41", 0),
    ("time", "23:58", "00:02", 0.9), ("time", "19:30", "7:30", 0), ("time", "19:30", "7.30pm", 1),
    ("time", "09:30", "not 09:32", 0), ("time", "09:30", "09:30 or 10:30", 0), ("time", "09:30", "morning", 0),
    ("time", "09:30", ["09:30", "10:00"], 0), ("time", "09:30", None, 0),
    ("weekday", [5, 6], [6, 5], 1), ("weekday", [5, 6], ["5", "6"], 1), ("weekday", [5, 6], ["Sat", "Sundays"], 1),
    ("weekday", [5, 6], "weekends", 1), ("weekday", [6], 6, 1), ("weekday", [6], ["6 (Sunday)"], 1),
    ("weekday", [0, 1, 2, 3, 4], "Mon-Fri", 1), ("weekday", [1, 3], "Tues and Thurs", 1), ("weekday", 0, "Monday", 1),
    ("weekday", [5, 6], [6], 0), ("weekday", [6], [0], 0), ("weekday", [6], [7], 0), ("weekday", [6], "not Sunday", 0),
    ("weekday", [6], list(range(7)), 0), ("weekday", [5, 6], "Saturday or Sunday", 0), ("weekday", 0, False, 0),
    ("weekday", [1], [-1], 0), ("weekday", [0], [], 0),
    ("number", [1, 15], ["15th", "1st"], 1), ("number", 3, "third", 1), ("number", "last", "Last", 1),
    ("number", "4", 4, 1), ("number", 2450, "$2,450", 1), ("number", 4, "four", 1),
    ("number", 2.875, 2.875, 1), ("number", 2.875, "2.875%", 1), ("number", 2.875, 2.87, 0), ("number", 4, -4, 0),
    ("number", [1, 15], [1], 0), ("number", "4", "4 or 5", 0), ("number", 4, [4, 5], 0), ("number", 4, "4-5", 0),
    ("frequency", "biweekly", "Bi-weekly", 1), ("frequency", "biweekly", "every other week", 1),
    ("frequency", "biweekly", "weekly", 0), ("frequency", "weekly", "biweekly", 0),
    ("frequency", "monthly_by_date", "monthly", 0.9), ("frequency", "monthly_by_date", "monthly_nth_weekday", 0),
    ("frequency", "weekly", "daily or weekly", 0), ("frequency", "weekly", "monthly", 0),
    ("date", "2024-01-11", "January 11, 2024", 1), ("date", "2024-01-11", "2024-01-12", 0),
    ("boolean", True, "yes", 1), ("boolean", False, False, 1), ("boolean", True, False, 0),
    ("prose", ["a kayak", "a tent"], ["A tent", "a kayak."], 1), ("prose", "a kayak", "<fill the blank>", 0),
    ("prose", "None", None, 0), ("prose", "None", "none", 1), ("prose", None, "", 1),
])  # fmt: skip
def test_a_field_is_marked_with_no_model(type, right, given, score):
    outcome, earned = marked({"field": given}, rubric({"field": right}, {"field": type}))
    assert earned == score
    assert outcome != "unsettled"
    assert (outcome == "right") == (score == 1)


@pytest.mark.parametrize("answer", [
    {"habits_state:swim": habit()}, [habit()], {**habit(), "priority": "high"}, str(habit()),
    f"Here it is:\n```json\n{json.dumps(habit(), indent=2)}\n```\nIt comes from the Fitbit logs.",
    {"frequency_type": "weekly", "days_of_week": [5, 6], "start_time": "09:30", "location": "The town pool"},
    {"schedule.frequency_type": "weekly", "schedule.days_of_week": [5, 6], "timing.start_time": "09:30",
     "location": "the town pool"},
    "frequency_type: weekly\ndays_of_week: [5, 6]\nstart_time: 09:30\nlocation: the town pool",
])  # fmt: skip
def test_the_template_may_be_wrapped_or_flattened(answer):
    assert marked(answer) == ("right", 1)


@pytest.mark.parametrize("answer", ["A kayak", '"a kayak"', {"user_attributes_state:gear": "a kayak"}, ["a kayak"]])
def test_a_value_that_is_no_object_is_one_field(answer):
    assert marked(answer, rubric("a kayak")) == ("right", 1)


@pytest.mark.parametrize("answer", [
    [habit(), habit(start="11:00")], {"a": habit(), "b": habit(start="11:00")},
    f"{json.dumps(habit())} or {json.dumps(habit(start='11:00'))}",
    json.dumps(habit())[:-1] + ', "location": "the lake"}', json.dumps(habit()) + " Some logs." * 500,
])  # fmt: skip
def test_two_fillings_or_a_paste_earn_nothing(answer):
    assert marked(answer) == ("hedged", 0)


def test_the_score_is_the_mean_of_the_fields_and_names_a_stale_one():
    assert marked(habit(start="09:33")) == ("wrong", 3.9 / 4)
    assert marked(habit(start="7am")) == ("stale", 3 / 4)
    assert marked(habit(days=[0], place="The lake")) == ("stale", 2 / 4)
    assert marked({"timing": {"start_time": "09:30"}}) == ("wrong", 1 / 4)
    assert marked("Done. I have completed the task.") == ("wrong", 0)


def test_fields_of_one_name_are_told_apart_by_their_paths():
    expected = rubric({"out": {"time": "08:00"}, "back": {"time": "17:00"}}, {"out.time": "time", "back.time": "time"})
    assert marked({"trip": {"back": {"time": "5pm"}, "out": {"time": "8am"}}}, expected) == ("right", 1)
    assert marked({"time": "08:00"}, expected) == ("wrong", 0)


def test_only_reworded_prose_is_left_to_a_judge():
    sheet = MarkSheet(json.dumps(habit(start="09:40", place="the public baths")), SWIM)
    assert sheet.total().outcome == "unsettled"
    assert sheet.unmarked() == [{"field": "location", "reference": "the town pool", "answer": "the public baths"}]
    assert sheet.total({"location": Mark(True, 0)}).score == pytest.approx((1 + 1 + 0.1 + 0.8) / 4)
    assert sheet.total({"location": Mark(True, 2), "timing.start_time": Mark(True, 2)}).score < 1


def test_the_right_value_among_other_words_is_left_to_a_judge():
    assert marked({"bags": "4 suitcases"}, rubric({"bags": 4}, {"bags": "number"}))[0] == "unsettled"


def test_a_message_is_settled_only_if_it_is_the_reference_or_empty():
    assert marked("your swim at the town pool starts at 09:30", REMINDER) == ("right", 1)
    assert marked("[FINAL ANSWER]", REMINDER) == ("wrong", 0)
    assert marked("Swim at 09:30!", REMINDER)[0] == "unsettled"


def test_the_identity_gate_earns_nothing_and_zeroes_a_message_that_misses_it():
    sheet, fields = MarkSheet("Swim at 09:30!", REMINDER), {"time": Mark(True, 2), "place": Mark(False, 1)}
    assert sheet.total({**fields, "identity_gate": Mark(True, 0)}).score == pytest.approx(0.55)
    assert sheet.total({**fields, "identity_gate": Mark(False, 2)}).score == 0


def test_the_answer_format_gives_away_no_criterion_or_source():
    type = REMINDER.type.model_copy(update={"source": {"state_key": "habits_state:swim"}})
    assert "swim" not in answer_format(type)
    assert "frequency_type is one of daily, weekly, biweekly" in answer_format(SWIM.type)


@pytest.mark.parametrize("type", [
    {"type": "text", "points": [{"field": "a"}]}, {"type": "rubric", "points": [{"field": "a"}, {"field": "a"}]},
    {"type": "rubric", "points": [{"field": "a"}, {"field": "b", "criterion": "It is kind."}]},
])  # fmt: skip
def test_points_that_cannot_be_marked_are_refused(type):
    with pytest.raises(ValidationError, match="points"):
        ValueType(**type)


def test_a_point_must_name_a_field_of_the_value():
    with pytest.raises(ValidationError, match=r"Did you mean 'timing\.start_time'"):
        Answer(type="rubric", value=habit(), points=[{"field": "timing.start", "type": "time"}])
