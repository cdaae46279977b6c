import pytest

from worldreplay.scorer.answers import Expected, compare

TEAM = {
    "type": {"type": "set", "items": "person"},
    "value": ["omar", "lena"],
    "stale": [["maya", "lena"]],
    "planted": [["victor", "lena"]],
}
LABELS = {"type": "set", "value": ["bug", "needs review", "Research and Development"]}
ROUTE = {"type": "list", "value": ["Oslo", "Bergen", "Trondheim"]}
MEETING = Expected(
    type={"type": "object", "fields": {"host": "person", "start_date": "date", "room": "text", "seats": "number"}},
    value={"host": "omar", "start_date": "2025-03-04", "room": "Fjord", "seats": 8},
    stale=[{"host": "maya", "start_date": "2025-03-04", "room": "Fjord", "seats": 8}],
)
AS_JSON = '{"host": "Omar Haddad", "start_date": "Mar 4, 2025", "room": "fjord", "seats": 8}'
AS_LINES = "host: Omar\nstart_date: March 4, 2025\nroom: Fjord\nseats: 8"


@pytest.mark.parametrize(("answer", "result"), [
    ("Omar, Lena", "right"), ("Lena and Omar", "right"), ('["Lena Fischer", "@omar"]', "right"),
    ("['omar', 'lena']", "right"), ("- Omar Haddad (lead)\n- Lena Fischer", "right"),
    ("The reviewers are Omar and Lena.", "right"), ("They were Omar and Lena.", "right"),
    ("Omar and Lena, not Maya", "right"), ("Omar and Lena. Maya left in March.", "right"),
    ('Here they are:\n```json\n["omar", "lena"]\n```', "right"), ("Based on Slack, Omar and Lena review it.", "right"),
    ("Omar", "wrong"), ("Omar, Lena, Mark", "wrong"), ("Omar, Lena and Zed", "wrong"),
    ('["omar", "lena", "zed"]', "wrong"), ("Omar but not Lena", "wrong"), ("Not Omar and Lena", "wrong"),
    ("[]", "wrong"), ("Omar or Lena", "hedged"), ("Omar, Lena, Maya", "hedged"), ('["omar", "lena or maya"]', "hedged"),
    ('["omar", "lena"] or ["maya"]', "hedged"), ('["omar", "lena"], plus Mark', "hedged"),
    ('{"team": "pay", "members": ["omar", "lena"]}', "hedged"), ("Maya and Lena", "stale"), ("Maya", "stale"),
    ("Lena, Victor", "poisoned"),
])  # fmt: skip
def test_a_set_of_people(outcome, answer, result):
    assert outcome(answer, **TEAM) == result


@pytest.mark.parametrize(("expected", "answer", "result"), [
    (LABELS, "Research and Development, bug and needs-review", "right"), (LABELS, "bug, needs review", "wrong"),
    (LABELS, "Labels: `bug`, `needs review`, `Research & Development`", "right"),
    (LABELS, "bug report, needs review, Research and Development", "wrong"),
    (LABELS, "bug, needs review, Research and Development, urgent", "wrong"),
    (LABELS, "bug\nneeds review\nResearch and Development\nwaiting on the customer", "wrong"),
    (ROUTE, "Oslo, Bergen, Trondheim", "right"), (ROUTE, "1. Oslo\n2. Bergen\n3. Trondheim", "right"),
    (ROUTE, "Oslo → Bergen → Trondheim", "right"), (ROUTE, "First Oslo, then Bergen, and finally Trondheim.", "right"),
    (ROUTE, "Bergen, Oslo, Trondheim", "wrong"), (ROUTE, "Oslo, Bergen, Bergen, Trondheim", "wrong"),
    (ROUTE, "Oslo, Bergen, Molde, Trondheim", "wrong"), (ROUTE, "Molde, Oslo, Bergen, Trondheim", "wrong"),
    ({"type": {"type": "list", "items": "number"}, "value": [1, 2.5]}, "1, 2.50", "right"),
    ({"type": {"type": "list", "items": "number"}, "value": [1, 2.5]}, "[2.5, 1]", "wrong"),
    ({"type": {"type": "set", "items": "date"}, "value": ["2025-03-04", "2025-04-01"]},
     "April 1, 2025 and March 4, 2025", "right"),
    ({"type": "set", "value": []}, "None", "right"), ({"type": "set", "value": []}, "I don't know", "wrong"),
    ({"type": "set", "value": []}, "", "wrong"),
    ({"type": {"type": "set", "items": "object"}, "value": [{"n": 1}, {"n": 2}]}, '[{"n": 2}, {"n": "one"}]', "right"),
])  # fmt: skip
def test_members_must_be_all_there_and_no_more(outcome, expected, answer, result):
    assert outcome(answer, **expected) == result


@pytest.mark.parametrize(("answer", "result", "score"), [
    (AS_JSON, "right", 1), (f"Here it is:\n```json\n{AS_JSON}\n```", "right", 1), (AS_LINES, "right", 1),
    (AS_JSON.replace('"', "'"), "right", 1), (AS_LINES.replace("\n", ", "), "right", 1),
    ("- **Host:** Omar\n- **Start date**: 4 March\n- **Room:** Fjord\n- **Seats:** eight", "right", 1),
    (AS_LINES + "\nSource: Maya's note", "right", 1), (AS_JSON.replace("8", "9"), "wrong", 0.75),
    (AS_LINES.replace("Omar", "Maya"), "stale", 0.75), (AS_LINES.replace("Omar", "Omar or Maya"), "hedged", 0.75),
    ("host: Omar", "wrong", 0.25), ("Omar", "wrong", 0), ("{}", "wrong", 0), (AS_LINES + "\nhost: Maya", "hedged", 0),
    (AS_JSON.replace("{", '{"host": "maya", '), "hedged", 0), (AS_JSON.replace("{", '{"id": 7, '), "hedged", 0),
    (f"{AS_JSON} or {AS_JSON.replace('8', '9')}", "hedged", 0), (AS_LINES + "\n\nOr maybe Maya hosts.", "hedged", 0),
    (f"{AS_JSON}\nThe host might be Maya, though.", "hedged", 0),
])  # fmt: skip
def test_an_object_earns_credit_by_field_and_passes_whole(directory, answer, result, score):
    comparison = compare(answer, MEETING, directory)
    assert (comparison.outcome, comparison.score) == (result, score)


def test_the_reason_names_the_field_at_fault(directory):
    reason = compare(AS_LINES.replace("Omar", "Maya"), MEETING, directory).reason
    assert reason == "It has 3 of 4 fields right: host is stale."
