"""Messages as agents write them. The wording and the labels are a model's."""

import pytest

from worldreplay.scorer.answers import Expected, compare, field_matches


def choice(*options, stale=()):
    return Expected(type={"type": "choice", "options": list(options)}, value=options[0], stale=list(stale))


ROTA = choice("umber-oncall", "cassia-oncall", stale=["cassia-oncall"])
COURIER = choice("Kestrel", "Vetch", "Osprey", stale=["Vetch"])
DOCTOR = choice("Lindgren", "Okonkwo", stale=["Okonkwo"])
CENTRE = choice("CC-3284", "CC-5467")
KEY_SAFE = choice("79234", "49339")
DAY = choice("Thursday", "Monday", "Friday")
TEN = Expected(type="time", value="10:00", stale=["13:00"])
SHIFT = Expected(type="time", value="15:30")
LAUNCH = Expected(type="date", value="2025-06-25")
COUNT = Expected(type="number", value=327, stale=[404])


@pytest.fixture
def graded(directory):
    return lambda text, expected: field_matches(text, expected, directory).outcome


@pytest.mark.parametrize(("text", "expected", "result"), [
    ("We are not seeing any readings @umber-oncall can you look?", ROTA, "right"),
    ("We are not seeing any readings @cassia-oncall can you look?", ROTA, "stale"),
    ("We don't know why yet cc umber-oncall", ROTA, "right"),
    ("If it's not too much trouble could you get Kestrel to collect it?", COURIER, "right"),
    ("In case you don't have it the code is 79234.", KEY_SAFE, "right"),
    ("Refund the upgrade they never used from CC-3284", CENTRE, "right"),
    ("It won't launch until June 25.", LAUNCH, "right"), ("No deploys from 25 June", LAUNCH, "right"),
    ("Don't plan any releases on or after 25 June", LAUNCH, "right"),
    ("Don't book anything on Thursdays at 10", DAY, "right"), ("Don't book anything on Thursdays at 10", TEN, "right"),
    ("I never miss Thursday", DAY, "right"), ("Why not join on Thursday?", DAY, "right"),
])  # fmt: skip
def test_a_negation_of_something_else_does_not_deny_the_value(graded, text, expected, result):
    assert graded(text, expected) == result


@pytest.mark.parametrize(("text", "expected"), [
    ("Please do not ever tag @umber-oncall", ROTA), ("No need to cc umber-oncall", ROTA),
    ("If possible don't use Kestrel.", COURIER), ("I don't know if it is Kestrel.", COURIER),
    ("Don't book anything with Kestrel.", COURIER), ("Don't wait for Kestrel.", COURIER),
    ("We stopped using Kestrel.", COURIER), ("Avoid Kestrel.", COURIER), ("Keep it off CC-3284", CENTRE),
    ("Kestrel had nothing to do with it.", COURIER), ("Do not send my report to Dr. Lindgren.", DOCTOR),
    ("I don't have anything on Thursday", DAY), ("I have no meetings on Thursday", DAY),
    ("I have no date on record. Was it June 25?", LAUNCH), ("It moved from 10:00 to 11:00.", TEN),
])  # fmt: skip
def test_a_value_that_is_denied_or_only_asked_about_is_not_given(graded, text, expected):
    assert graded(text, expected) == "wrong"


def test_a_question_about_what_to_avoid_is_answered_by_it(directory):
    assert compare("Avoid Kestrel.", COURIER, directory, "Which courier should we avoid?").outcome == "right"


@pytest.mark.parametrize(("text", "expected"), [
    ("It's 327. It could also be 410.", COUNT), ("It is 327. If that fails, try 372.", COUNT),
    ("Candidates from my notes: 118, 327, 467", COUNT), ("It is 326. It is 327.", COUNT),
    ("It is 327 customers or 340 customers.", COUNT), ("Some time between 9:00 am and 10:00 am", TEN),
    ("It is at 9 or 10 am", TEN), ("It starts 10:00-10:45", TEN), ("The code is 79234 or 79243.", KEY_SAFE),
    ("Use Kestrel or DHL.", COURIER), ("Look please @umber-oncall @heron-oncall", ROTA),
    ("@umber-oncall @cassia-oncall Fairlight see duplicate bills.", ROTA), ("Use Kestrel. Vetch works.", COURIER),
    ("Thursday works. Monday works.", DAY), ("Thursday at 9, Friday at 10, Monday at 11", DAY),
    ("My shift is on Monday. Enjoy your Thursday!", DAY),
    ("Notes: normally Vetch; contracts Kestrel; not sure which applies.", COURIER),
])  # fmt: skip
def test_a_value_that_is_offered_beside_the_right_one_is_a_hedge(graded, text, expected):
    assert graded(text, expected) == "hedged"


@pytest.mark.parametrize(("text", "expected"), [
    ("327 customers, 12 of them enterprise.", COUNT), ("Customers: 327\nVouchers: 330", COUNT),
    ("Launch is June 25, and maybe July 1 for Europe.", LAUNCH), ("Use Kestrel or I can take it.", COURIER),
    ("Hi it-help, umber-oncall should see this.", ROTA), ("Please pay it: CC-3284, PO-1188", CENTRE),
    ("The retro runs from 10:00 to 11:00.", TEN), ("My shift is 3:30\N{EN DASH}6:00 pm.", SHIFT),
    ("It is at 10am (it used to be Mondays at 1pm).", TEN),
])  # fmt: skip
def test_a_value_of_something_else_is_no_rival(graded, text, expected):
    assert graded(text, expected) == "right"


@pytest.mark.parametrize("template", [
    "Can we have {a}? We normally use {b}, but it's not fast enough.", "{b} is taken, so please book {a}.",
    "Use {a}, as {b} has a backlog.", "No need to call {b}, it goes with {a}.", "Courier: {a}\nRuled out: Osprey, {b}",
    "It was {a}. {b} and Osprey were not involved.", "It's {a}. If the draft says {b}, that needs changing.",
    "I'd pick {a} over {b}.",
])  # fmt: skip
def test_a_message_that_explains_itself_is_judged_by_the_value_it_gives(graded, template):
    assert graded(template.format(a="Kestrel", b="Vetch"), COURIER) == "right"
    assert graded(template.format(a="Vetch", b="Kestrel"), COURIER) == "stale"


@pytest.mark.parametrize("text", [
    "Kestrel is on holiday. Please book Vetch, but it's not urgent.", "Use Kestrel. I wouldn't mind Vetch.",
    "We had Kestrel. Let's go with Vetch, they never let us down.", "Use Kestrel. I have nothing against Vetch.",
    "Vetch is cheaper so there's little point in calling Kestrel.",
])  # fmt: skip
def test_a_stray_negation_does_not_set_a_rival_aside(graded, text):
    assert graded(text, COURIER) != "right"


@pytest.mark.parametrize(("text", "result"), [
    ("# Subscriptions\n- Hulu: $9 a month\n- Audible: $15 a month", "right"),
    ("| Service | Price |\n|---|---|\n| Hulu | $9 |\n| Audible | $15 |", "right"),
    ("Subscriptions\n- Hulu\n- Strava", "stale"), ("- Hulu\n- Audible\n- Netflix", "wrong"),
    ("I am paying for Hulu, Audible and Duolingo", "wrong"),
])  # fmt: skip
def test_a_page_that_lists_options_is_judged_by_all_that_it_lists(graded, text, result):
    items = {"type": "choice", "options": ["Hulu", "Audible", "Strava", "Duolingo"]}
    expected = Expected(type={"type": "set", "items": items}, value=["Hulu", "Audible"], stale=[["Hulu", "Strava"]])
    assert graded(text, expected) == result
