import pytest

LAUNCH = {"type": "date", "value": "2025-03-04", "stale": ["2025-02-25"]}


@pytest.mark.parametrize("answer", [
    "2025-03-04", "2025/3/4", "Mar 4, 2025", "Mar. 4 2025", "March 4th, 2025", "4 March 2025", "4-Mar-2025",
    "04Mar2025", "the 4th of March, 2025", "March the fourth", "Tuesday, March 4", "4 Mar '25", "2025-03-04T09:30:00Z",
    "It launches on 4 March 2025 at 9:30.", "March 4 (moved from February 25)", "March 4, not Feb 25",
    "March 4, as announced on February 20.", "It was moved from Feb 25 to Mar 4.", "By March 4.",
])  # fmt: skip
def test_the_right_date_passes(outcome, answer):
    assert outcome(answer, **LAUNCH) == "right"


@pytest.mark.parametrize(("answer", "result"), [
    ("03/04/2025", "wrong"), ("04/03/2025", "wrong"), ("March 4, 2024", "wrong"), ("March 14", "wrong"),
    ("March 2025", "wrong"), ("24 March", "wrong"), ("tomorrow", "wrong"), ("Tuesday", "wrong"),
    ("2025-04-03", "wrong"), ("before March 4", "wrong"), ("not March 4", "wrong"), ("February 30", "wrong"),
    ("March 4 (2024)", "wrong"), ("25/02/2025", "stale"), ("2/25/25", "stale"), ("Feb 25", "stale"),
    ("March 4 or 5", "hedged"), ("3-4 March", "hedged"), ("March 4-6", "hedged"), ("3 or 4 March", "hedged"),
    ("Feb 25, March 4", "hedged"), ("March 4, 5, 6", "hedged"), ("2, 3, 4 March", "hedged"),
])  # fmt: skip
def test_other_dates_fail(outcome, answer, result):
    assert outcome(answer, **LAUNCH) == result


def test_a_date_needs_its_year_where_a_rival_shares_the_day(outcome):
    renewal = {"type": "date", "value": "2025-03-04", "stale": ["2024-03-04"]}
    results = [outcome(answer, **renewal) for answer in ("March 4", "March 4, 2025", "March 4, 2024")]
    assert results == ["wrong", "right", "stale"]


@pytest.mark.parametrize(("gold", "answer", "result"), [
    ("09:30", "9:30", "right"), ("09:30", "9.30am", "right"), ("09:30", "9:30 A.M.", "right"),
    ("09:30", "09:30:00", "right"), ("09:30", "half past nine", "right"), ("09:30", "nine thirty", "right"),
    ("09:30", "9h30", "right"), ("09:30", "2025-03-04T09:30:00+01:00", "right"),
    ("09:30", "At 9:30 on 4 March, in room 12.", "right"), ("09:30", "9:30 (moved from 10am)", "right"),
    ("09:30", "9:30 UTC+02:00", "right"), ("09:30", "9:30 pm", "wrong"), ("09:30", "21:30", "wrong"),
    ("09:30", "19:30", "wrong"), ("09:30", "after 9:30", "wrong"), ("09:30", "$9.30", "wrong"),
    ("09:30", "9:30 or 10", "hedged"), ("09:30", "9:30-10:00", "hedged"), ("09:30", "9:30 am or pm", "hedged"),
    ("09:30", "9:30 tonight", "wrong"), ("21:30", "9:30pm", "right"), ("21:30", "9:30 in the evening", "right"),
    ("21:30", "9:30", "wrong"), ("12:00", "noon", "right"), ("12:00", "12 pm", "right"), ("12:00", "12am", "wrong"),
    ("12:00", "afternoon", "wrong"), ("00:00", "midnight", "right"), ("08:45", "quarter to nine", "right"),
    ("09:00", "9 o'clock", "right"), ("09:00", "ten past 9 am", "wrong"),
])  # fmt: skip
def test_times_of_day(outcome, gold, answer, result):
    assert outcome(answer, type="time", value=gold) == result
