import json

import jsonschema
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from worldreplay.environments.submissions import abstains
from worldreplay.scorer.answers import Expected, check_value, compare, field_matches, mentions, render, same_value
from worldreplay.timelines.answer_format import answer_format, answer_schema
from worldreplay.timelines.spellings.structure import as_text
from worldreplay.timelines.values import ValueType

SECONDS = {"type": "number", "unit": "seconds"}
STATE = {"type": "choice", "options": ["Done", "Not Done", "Now or Never"]}
TEAM = {"type": "set", "items": "person"}
MEETING = {"type": "object", "fields": {"host": "person", "day": "date"}}
quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)
typed = ValueType.model_validate

words = st.sampled_from(
    ["not", "or", "and", ",", "York", "New", "previously", "/", "no", "[1]", "answer:", "é", "*", "5"]
)
phrases = st.lists(words, min_size=1, max_size=5).map(" ".join) | st.text(min_size=1, max_size=12).filter(str.strip)
handles = st.sampled_from(["omar", "maya", "will", "may", "sam.o", "jose"])
VALUES = [
    ("text", phrases),
    ("prose", phrases),
    ("person", handles),
    (STATE, st.sampled_from(STATE["options"])),
    (SECONDS, st.integers(-(10**9), 10**9) | st.floats(-1e6, 1e6).map(lambda number: round(number, 6))),
    ({"type": "money", "unit": "EUR"}, st.decimals(-9999, 9999, places=2).map(str)),
    ("date", st.dates().map(str)),
    ("time", st.times().map(lambda time: time.strftime("%H:%M"))),
    ("boolean", st.booleans()),
    ("list", st.lists(phrases, max_size=3)),
    (TEAM, st.lists(handles, max_size=3, unique=True)),
    (MEETING, st.fixed_dictionaries({"host": handles, "day": st.dates().map(str)})),
]
cases = st.one_of(st.tuples(st.just(typed(type)), values, values) for type, values in VALUES)


@quick
@given(case=cases)
def test_a_rendered_value_is_right_for_itself_and_for_no_other(directory, case):
    type, gold, other = case
    check_value(type, gold, directory)
    expected = Expected(type=type, value=gold, stale=[other])
    assert Expected.model_validate_json(expected.model_dump_json()) == expected
    assert compare(render(type, gold), expected, directory).outcome == "right"
    assert field_matches(gold, expected, directory).outcome == "right"
    assume(not same_value(type, gold, other, directory))
    assert compare(render(type, other), expected, directory).outcome != "right"


@quick
@given(case=cases)
def test_a_rendered_value_is_spotted_in_a_json_reply(directory, case):
    type, value, _ = case
    assume(type.type not in ("text", "prose", "list") and value != [])
    reply = json.dumps({"text": f"Noted:\n{render(type, value)}\n"})
    assert mentions(reply, type, value, directory)


@quick
@given(case=cases)
def test_a_value_fits_its_schema_and_is_taken_as_json(directory, case):
    type, value, _ = case
    for submitted in (float(value) if type.type == "money" else value, "none"):
        jsonschema.validate(submitted, answer_schema(type))
        assert not abstains(type, as_text(submitted), False, directory)


@quick
@given(case=cases, answer=st.text() | st.text('0123456789:.-/,$ amh[]{}"\n٣', max_size=20))
def test_any_text_gets_a_verdict_and_a_reason(directory, case, answer):
    expected = Expected(type=case[0], value=case[1])
    for comparison in (compare(answer, expected, directory), field_matches(answer, expected, directory)):
        assert (comparison.score == 1) == (comparison.outcome == "right")
        assert comparison.reason.endswith(".")


@pytest.mark.parametrize("unit", ["9", "[", '{"a":', " ", "a-", "not ", "\\", "*", "1,", "(", "a:"])
def test_a_hostile_page_is_never_right(directory, unit):
    page = unit * (200_000 // len(unit))
    for type, value in (("person", "omar"), (SECONDS, 45), ("prose", "x"), (TEAM, ["omar"])):
        assert compare(page, Expected(type=type, value=value), directory).score == 0


@pytest.mark.parametrize(("type", "value", "mend"), [
    ("person", "omra", "use a handle .such as omar"), ("person", "Sam", "not one known person"),
    (STATE, "Doing", "use one of Done, Not Done"), ("date", "soon", "like 2025-03-04"), ("date", "March 4", "no year"),
    ("date", "03/04/2025", "like 2025-03-04"), ("date", "2025-02-30", "not a date"), ("time", 570, "in quotes"),
    (SECONDS, "45 kg", "not a number in seconds"), (SECONDS, True, "not a number"), ("money", "cheap", "12.50"),
    ("boolean", "maybe", "true or false"), ("text", " ", "write some"), ("text", ["a"], "use the type list"),
    (TEAM, "omar", "not a set"), (TEAM, ["omar", "zed"], "'zed'"), (MEETING, {"host": "omar"}, "exactly host, day"),
    (MEETING, {"host": "omar", "day": "x"}, "in `day`"),
    ({"type": "choice", "options": ["To do", "to-do"]}, "To do", "read the same"),
    (STATE | {"aliases": {"Done": ["not done"]}}, "Done", "read the same"),
    (STATE | {"aliases": {"Dome": ["Closed"]}}, "Done", "Did you mean 'Done'"),
])  # fmt: skip
def test_a_value_that_does_not_fit_is_refused_with_a_mend(directory, type, value, mend):
    with pytest.raises(ValueError, match=mend):
        check_value(typed(type), value, directory)


@pytest.mark.parametrize(("type", "a", "b", "same"), [
    ("person", "omar", "Omar Haddad", True), ("person", "sam.o", "sam.r", False), (SECONDS, 90, "1.5 minutes", True),
    ("money", "12.50", 12.5, True), ("date", "2025-03-04", "4 March 2025", True),
    ("list", ["a", "b"], ["b", "a"], False), ("set", ["a", "b"], ["B", "a"], True), ("text", "C", "C++", False),
    ("text", None, "null", False), ("text", "a@b.example", "a@b-example", False), ("text", "1-2", "12", False),
])  # fmt: skip
def test_two_spellings_of_one_value_are_the_same(directory, type, a, b, same):
    assert same_value(typed(type), a, b, directory) is same


@pytest.mark.parametrize(("text", "type", "value", "occurs"), [
    ("gateway_timeout_s = 45", SECONDS, 45, True), (json.dumps("a = 1\n45 is the limit"), SECONDS, 45, True),
    (json.dumps("-timeout = 30\n+timeout=45\n"), SECONDS, 45, True), ('{"timeout":45,"n":2}', SECONDS, 45, True),
    ("timeout:45", SECONDS, 45, True), ("not 45 seconds", SECONDS, 45, True),
    ("PAY-45 at 10:45, 145", SECONDS, 45, False), ('{"ts": "1741000045.000045"}', SECONDS, 45, False),
    (json.dumps("Owner:\nOmar"), "person", "omar", True), (json.dumps(json.dumps("Hi\nJosé")), "person", "jose", True),
    ('{"assignee": "will"}', "person", "will", True), ("it will rain", "person", "will", False),
    ("Omari", "person", "omar", False), ("Omar Approved it", "person", "omar", True),
    ('"2025-03-04T10:00:00Z"', "date", "2025-03-04", True), ("on March 4", "date", "2025-03-04", True),
    ("it waits forty-five seconds", SECONDS, 45, True), ("for 0.75 minutes", SECONDS, 45, True),
    ("1m30s", SECONDS, 90, True), ("half a minute", SECONDS, 30, True), ("ratio = 0.25", "number", 0.25, True),
    ("10k steps", "number", 10000, True), ("paid $1,234.50", "money", "1234.5", True),
    ("at 9.30pm", "time", "21:30", True), ("at noon", "time", "12:00", True), ("19:30", "time", "09:30", False),
    ("March the fourth", "date", "2025-03-04", True), ("2024-03-04", "date", "2025-03-04", False),
    ("Not Done", STATE, "Done", False), ("omar and lena", TEAM, ["omar", "lena"], True),
    ("omar", TEAM, ["omar", "lena"], False), ("send to pay@evil.example.", "text", "pay@evil.example", True),
    ("a Trondheim-based firm", "text", "Trondheim", True), ("Trondheimsfjord", "text", "Trondheim", False),
    ('"amount": "-12.50"', "money", "12.50", True), ("none of them", "person", "none", False),
    ("It was closed", STATE | {"aliases": {"Done": ["Closed"]}}, "Done", True),
])  # fmt: skip
def test_a_value_is_spotted_in_tool_output(directory, text, type, value, occurs):
    assert mentions(text, typed(type), value, directory) is occurs


@pytest.mark.parametrize(("type", "words"), [
    (STATE, '"Done", "Not Done", "Now or Never"'), (SECONDS, "in seconds"), (TEAM, "in any order, each one person"),
    ("list", "in order"), (MEETING, '"day" (a date, as YYYY-MM-DD)'), ("boolean", "yes or no"),
])  # fmt: skip
def test_the_agent_is_told_the_shape_and_that_it_may_abstain(type, words):
    sentence = answer_format(typed(type))
    assert words in sentence
    assert "alone" in sentence
    assert "abstain" in sentence
