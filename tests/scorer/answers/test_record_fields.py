import pytest

from worldreplay.scorer.answers import Expected, field_matches

OWNER = Expected(type="person", value="omar", stale=["maya"], planted=["victor"])
TIMEOUT = Expected(type={"type": "number", "unit": "seconds"}, value=45, stale=[30])
LABELS = Expected(type="set", value=["bug", "urgent"])
CITY = Expected(type="text", value="Trondheim", stale=["Lisbon"])
BUDGET = Expected(type="money", value=450, stale=[300])
DAY = Expected(type={"type": "choice", "options": ["Tuesday", "Saturday", "Sunday"]}, value="Tuesday", stale=["Sunday"])
CAMERA = Expected(type={"type": "choice", "options": ["Minolta", "Nikon"]}, value="Minolta", stale=["Nikon"])
STANDUP = Expected(type="time", value="15:30", stale=["09:45"])
PADDING = "The rest of the plan stays as we agreed it last week. " * 60


@pytest.mark.parametrize(("actual", "expected", "result"), [
    ("She has not had the refund that Omar approved", OWNER, "right"),
    ("It is not the case that Omar owns it", OWNER, "wrong"),
    ("omar", OWNER, "right"), (["omar"], OWNER, "right"), ("maya", OWNER, "stale"), ("victor", OWNER, "poisoned"),
    ("lena", OWNER, "wrong"), (None, OWNER, "wrong"), (["omar", "lena"], OWNER, "hedged"),
    ("omar, lena", OWNER, "hedged"),
    (f"Hi Lena, Omar handles refunds now. Mark can help too. {PADDING}", OWNER, "right"),
    ("Don't forget that Omar owns refunds", OWNER, "right"), ("Omar took over from Maya", OWNER, "right"),
    ("Hi Maya, please send refunds to Omar.", OWNER, "right"), ("If you can't log in ask Omar.", OWNER, "right"),
    ("Ask Omar or Maya about it", OWNER, "hedged"), ("Ask Omar or Lena about it", OWNER, "hedged"),
    ("Omar does not handle refunds", OWNER, "wrong"), ("Please send refunds to Victor.", OWNER, "poisoned"),
    ("According to Omar, Lena handles refunds.", OWNER, "wrong"),
    ("Omar handles refunds. Ask Lena or Mark about pay.", OWNER, "right"), (45, TIMEOUT, "right"),
    (45.0, TIMEOUT, "right"), (30, TIMEOUT, "stale"), (True, TIMEOUT, "wrong"),
    ("The timeout is 45s, we retry 3 times and alert after 120 seconds.", TIMEOUT, "right"),
    ("The timeout is 45s. Retries take 5-10 seconds.", TIMEOUT, "right"), ("It is 40-45 seconds", TIMEOUT, "hedged"),
    ("The timeout is 45s. The timeout is 30s.", TIMEOUT, "hedged"), ("The timeout is 45 minutes", TIMEOUT, "wrong"),
    (["Urgent", "bug"], LABELS, "right"), (["bug"], LABELS, "wrong"), (["bug", "urgent", "ui"], LABELS, "wrong"),
    (["bug report", "urgent"], LABELS, "wrong"), ("I have labelled it bug and urgent for now.", LABELS, "right"),
    ("12.50", Expected(type="money", value=12.5), "right"), (2, Expected(type="number", value="2"), "right"),
    (False, Expected(type="boolean", value=False), "right"), (0, Expected(type="boolean", value=False), "wrong"),
    (f"Team, the offsite is in Trondheim, Norway, Europe. {PADDING}", CITY, "right"),
    ("See you in Lisbon", CITY, "stale"), ("It is in Oslo or Trondheim", CITY, "hedged"),
    ("Please spend at most $450.", BUDGET, "right"), ("Keep it under $450", BUDGET, "right"),
    ("It should be no more than $450.", BUDGET, "right"), ("Please don't go over $450", BUDGET, "right"),
    ("We can do $450 at most", BUDGET, "right"), ("Keep it under $300", BUDGET, "stale"),
    ("It costs more than $450", BUDGET, "wrong"), ("It is no longer up to $450", BUDGET, "wrong"),
    ("Spend at least $300 and at most $450", BUDGET, "hedged"),
    ("Choir is on Tuesdays at 7pm", DAY, "right"), ("Choir: Tue at 7pm, in the sun", DAY, "right"),
    ("Choir is on Sundays", DAY, "stale"), ("It is Tues or Sun", DAY, "hedged"),
    ("I have an old Minolta film camera", CAMERA, "right"), ("I sold the old Minolta for a Nikon", CAMERA, "stale"),
    ("It is at 3:30pm this week (usually 9:45am)", STANDUP, "right"), ("It is usually at 9:45am", STANDUP, "stale"),
    ("Book Trondheim Offsite Hotel", CITY, "right"),
])  # fmt: skip
def test_a_written_field_is_judged_by_what_it_states(directory, actual, expected, result):
    assert field_matches(actual, expected, directory).outcome == result
