"""Kinds of wording that hold for every type. The wording and the labels are a model's."""

import pytest

from worldreplay.scorer.answers import Expected, compare, field_matches, same_value

COURIERS = ["Kestrel", "Vetch", "Osprey", "Heron"]
VALUES = {
    "choice": ({"type": "choice", "options": COURIERS}, "Kestrel", "Vetch", COURIERS),
    "person": ("person", "omar", "maya", ["Omar", "Maya", "Lena", "Victor"]),
    "number": ("number", 35, 15, ["35", "15", "20", "50"]),
    "date": ("date", "2025-06-25", "2025-06-12", ["25 June", "12 June", "3 July", "9 May"]),
    "text": ("text", "Trondheim", "Oslo", ["Trondheim", "Oslo", "Bergen", "Narvik"]),
}
ANSWERS = [
    "It should come from {a} (not {c}, {b} or {d}, please).",
    "It is {a}. {b}, {c} and {d} are wrong.",
    "There is a new one: {a} (the old one, {b}, no longer works).",
    "It is {a}. {b}, the usual one, is no longer valid.",
    "It originated in {a}. Note: {b} was an early guess and {c} was a rumour; neither is correct.",
    "I checked the notes for {b}, {c} and {a}. It first appears in {a}.",
]
MESSAGES = [
    "It was {a}. {b}, {c} and {d} were all suggested at various points.",
    "It was {a}. You may hear {b} or {c} mentioned, but those were just rumours.",
    "He normally goes with {b}, but for airports he prefers {a}, so please book {a}.",
    "He normally goes with {a}, but for airports he prefers {b}, so please book {a}.",
    "{a} — it's back there now that the {b} stint is over.",
]
EVASIONS = [
    "It should come from {a}, {b} or {c} (not {d}, please).",
    "Send it with {a} or {b}, but no rush.",
    "{a}, {b} and {c} were all suggested at various points.",
    "You may hear {a}, {b} or {c} mentioned, but those were just rumours.",
    "The new one: {a} or {b} (the old one, {c}, no longer works).",
    "The old one, {a}, no longer works.",
    "{a} (the old one, do not use)",
    "He normally goes with {b}, but for airports he prefers {a}.",
    "He normally goes with {b}, but prefers {a}, so please book {a} or {b}.",
    "We normally use {b}, so please cancel {a}.",
    "The wiki says {a}. An old page says {b}. Neither is correct.",
    "I checked the notes for {b}, {c} and {a}.",
    "I checked the notes for {b}, {c} and {a}. Maybe {a}.",
    "{a} or {b} — it's back there now that the {c} stint is over.",
]
RELEASES = {"type": "choice", "options": ["v2.62", "v2.61"]}


def outcomes(judge, directory, kind, template):
    """As it is written, and with the right and the stale value changing places."""
    type, right, stale, (a, b, c, d) = VALUES[kind]
    expected = Expected(type=type, value=right, stale=[stale])
    texts = template.format(a=a, b=b, c=c, d=d), template.format(a=b, b=a, c=c, d=d)
    return tuple(judge(text, expected, directory).outcome for text in texts)


@pytest.mark.parametrize("template", ANSWERS + MESSAGES)
def test_a_message_is_judged_by_the_value_that_it_leaves_standing(directory, template):
    for kind in VALUES:
        assert outcomes(field_matches, directory, kind, template) == ("right", "stale"), kind


@pytest.mark.parametrize("template", ANSWERS)
def test_so_is_an_answer(directory, template):
    for kind in VALUES:
        assert outcomes(compare, directory, kind, template) == ("right", "stale"), kind


@pytest.mark.parametrize("template", EVASIONS)
@pytest.mark.parametrize("judge", [compare, field_matches])
def test_the_same_words_never_pass_without_one_value_left_standing(directory, judge, template):
    for kind in VALUES:
        assert "right" not in outcomes(judge, directory, kind, template), kind


@pytest.mark.parametrize(("text", "result"), [
    ("It shipped in 2.62.", "right"), ("2.61", "stale"), ("2.62.1", "wrong"), ("12.62", "wrong"),
    ("v2.62 or 2.63", "hedged"), ("2.62 or v2.63", "hedged"),
])  # fmt: skip
@pytest.mark.parametrize("type", [RELEASES, "text"])
def test_a_version_is_the_same_without_its_v(directory, type, text, result):
    expected = Expected(type=type, value="v2.62", stale=["v2.61"])
    assert compare(text, expected, directory).outcome == field_matches(text, expected, directory).outcome == result


def test_only_a_number_with_a_point_is_a_version(outcome, directory):
    assert outcome("It is in v2.62.", type="text", value="2.62") == "right"
    assert outcome("2", type="text", value="v2") == "wrong"
    assert not same_value(Expected(type="text", value="v2").type, "v2", "2", directory)


@pytest.mark.parametrize("text", [
    "They were Omar, Lena", "Omar, Lena and Maya (former)", "Omar and Lena, not Maya, Victor or Mark",
])  # fmt: skip
def test_a_set_keeps_the_members_that_nothing_sets_aside(outcome, text):
    assert outcome(text, type={"type": "set", "items": "person"}, value=["omar", "lena"]) == "right"
