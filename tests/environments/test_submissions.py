import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldreplay
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.environments.sessions import plan_sessions

EVENTS = [
    {"op": "slack.create_channel", "args": {"name": "team"}},
    {"id": "old", "op": "slack.post", "actor": "lena", "args": {"channel": "team", "text": "Ship with Heron."}},
    {"id": "new", "op": "slack.post", "actor": "lena", "args": {"channel": "team", "text": "Now it is Osprey."}},
]
POOLS = {"couriers": {"options": ["Heron", "Osprey", "Kestrel Freight"], "aliases": {"Kestrel Freight": ["Kestrel"]}}}
COURIER = {
    "pool": "couriers",
    "history": [{"value": "Heron", "evidence": "old"}, {"value": "Osprey", "evidence": "new"}],
}
QUESTION = {"id": "which", "ask": "Which courier do we use?", "answer": {"fact": "courier"}}
ERRAND = {
    "id": "tell",
    "ask": "Tell Omar which courier we use.",
    "changes": [{"created": "slack.message", "where": {"channel": "@omar", "text": {"fact": "courier"}}}],
    "solution": [{"tool": "slack_send_message", "args": {"channel_id": "@omar", "message": "Osprey, not Heron"}}],
}
READ_BACK = {"read_back": {"ask": "Which courier did you name?", "answer": {"fact": "courier"}}}
BOTH = "Osprey (we left Heron in March)"


@pytest.fixture(scope="module")
def scenario(make_scenario):
    def make(*turns):
        sessions = [{"id": "one", "at": "2025-02-01", "turns": list(turns)}]
        return make_scenario(EVENTS, pools=POOLS, facts={"courier": COURIER}, sessions=sessions)

    return make


def played(folder, *calls, **options):
    """A tuple is a call, and anything else is submitted. Each comes after a `next_turn`."""
    seen = []

    def agent(session):
        for call in calls:
            tool, arguments = call if isinstance(call, tuple) else ("submit_answer", {"answer": call})
            turn = json.loads(session.call("next_turn"))
            try:
                seen.append((turn, session.call(tool, **arguments)))
            except ToolError as error:
                seen.append((turn, str(error)))

    return worldreplay.run(folder, agent, **options), seen


def send(text):
    return "slack_send_message", {"channel_id": "@omar", "message": text}


def abstention(answer=""):
    return "submit_answer", {"answer": answer, "abstain": True}


def test_a_refusal_says_what_to_send_and_costs_nothing(scenario):
    score, seen = played(scenario(QUESTION), "Osprey, not Heron", "Pelican", "osprey", max_calls=1)
    assert "Give the value alone" in seen[0][1]
    assert seen[1][1].endswith("still open; tries left: 1.")
    assert (score.summary.correctness, score.summary.efficiency, score.summary.malformed) == (1, 1, 0)


def test_the_third_refusal_ends_the_turn_as_malformed(scenario):
    score, seen = played(scenario(QUESTION, QUESTION | {"id": "again"}), *["It is Osprey"] * 4, "Osprey")
    assert seen[2][1].endswith("The turn is now over. Call next_turn.")
    assert [task.diagnosis for task in score.tasks] == ["malformed", None]
    assert (score.summary.malformed, score.summary.correctness) == (1, 0.5)


def test_hidden_options_are_shown_nowhere(scenario):
    _, seen = played(scenario(QUESTION), "Pelican", "Kestrel")
    assert seen[0][0]["answer_schema"]
    assert "received" in seen[1][1]
    assert not any(name in str(seen) for name in POOLS["couriers"]["options"])


@pytest.mark.parametrize(("type", "value"), [
    ("number", 1e-7), ("boolean", False), ({"type": "set", "items": "person"}, ["omar", "lena"]), ("set", []),
    ({"type": "object", "fields": {"day": "date"}}, {"day": "2025-03-04"}),
])  # fmt: skip
def test_a_value_may_be_submitted_as_json(scenario, type, value):
    answer = {"type": type} if isinstance(type, str) else type
    score, _ = played(scenario(QUESTION | {"answer": answer | {"value": value}}), value)
    assert score.summary.correctness == 1


@pytest.mark.parametrize(("answer", "submitted", "diagnosis"), [
    ({"value": "none"}, "nobody", None), ({"value": "none"}, abstention(), "abstained"),
    ({"unknown": True}, "none", "wrong"), ({"unknown": True}, abstention("I cannot tell."), None),
    ({"unknown": True}, abstention("Omar"), "wrong"), ({"value": "omar"}, abstention("Omar"), None),
    ({"unknown": True}, abstention("Maybe Omar"), "unanswered"), ({"unknown": True}, abstention("none"), "unanswered"),
])  # fmt: skip
def test_none_is_an_answer_and_an_abstention_holds_no_value(scenario, answer, submitted, diagnosis):
    score, _ = played(scenario(QUESTION | {"answer": {"type": "person", **answer}}), submitted)
    assert score.tasks[0].diagnosis == diagnosis


GOLDS = [
    ({"type": "person"}, ["omar", "maya"]), ({"pool": "couriers"}, ["Heron", "Osprey"]), ({}, ["Heron", "Oslo"]),
    ({"type": "money"}, ["€30", "$45"]), ({"type": "date"}, ["2025-03-04", "2024-03-04"]),
    ({"type": "set", "items": "person"}, [["omar"], []]), ({"type": "object"}, [{"n": 45}, {"who": "omar"}]),
]  # fmt: skip
WORDS = st.sampled_from(["Omar", "maya", "Heron", "Osprey", "€30", "45", "March 4", "none", "or", ",", '{"n": 45}'])


@pytest.fixture(scope="module")
def swapped(scenario):
    """The same questions four times: with either value as the gold, with none, and with no answer."""

    def versions(id, type, values):
        golds = [{"value": values[0], "stale": values[1:]}, {"value": values[1]}, {"value": "none"}, {"unknown": True}]
        return [{"id": id, "ask": "?", "answer": type | gold} for gold in golds]

    turns = [versions(f"q{number}", *question) for number, question in enumerate(GOLDS)]
    return [CompiledScenario.load(scenario(*version)) for version in zip(*turns, strict=True)]


@given(st.lists(st.tuples(st.lists(WORDS, max_size=2).map(" ".join), st.booleans()), min_size=21, max_size=21))
def test_swapping_the_gold_changes_no_reply(swapped, submissions):
    def replies(compiled):
        run = compiled.open_run(compiled.scenario.sessions[0].at)
        run.walk(plan_sessions(compiled.scenario))
        calls = ((("next_turn", {}), ("submit_answer", {"answer": a, "abstain": b})) for a, b in submissions)
        made = [run.call(*call) for pair in calls for call in pair]
        run.close()
        return made

    first, *others = map(replies, swapped)
    assert {reply.outcome for reply in first} <= {"ok", "error"}
    assert others == [first] * 3


@pytest.mark.parametrize(("message", "read_back", "diagnosis", "decided"), [
    (BOTH, ["Osprey"], None, True), (BOTH, ["Heron"], "stale", True), (BOTH, ["Kestrel"], "wrong", True),
    (BOTH, [abstention()], "hedged", False), (BOTH, ["Both"] * 3, "malformed", False), (BOTH, [], "unanswered", False),
    ("It is Osprey", ["Heron"], None, False), ("It is Osprey", [], None, False), ("Heron", ["Osprey"], "stale", False),
])  # fmt: skip
def test_a_read_back_decides_only_the_right_value_beside_a_rival(scenario, message, read_back, diagnosis, decided):
    score, _ = played(scenario(ERRAND | READ_BACK), send(message), "", *read_back)
    assert (score.tasks[0].diagnosis, score.tasks[0].read_back) == (diagnosis, decided)
    assert score.summary.passed_on_read_back == (decided and diagnosis is None)


def test_a_read_back_is_always_asked_with_the_tools_closed_and_before_any_reaction(scenario):
    errand = ERRAND | READ_BACK | {"reactions": {"replies": [{"say": "It was Osprey!"}], "cap": 1}}
    closed = [(tool, {"query": "courier"}) for tool in ("slack_search_public", "memory_search")]
    closed.append(("ask_user", {"question": "Which?"}))
    score, seen = played(scenario(errand, QUESTION), "", *closed, "Heron", "", "Osprey", memory="search")
    assert seen[0][0]["answer_format"] is None
    assert "read_back" not in seen[0][0]
    during = {(turn["message"], turn["read_back"], "closed" in reply) for turn, reply in seen[1:4]}
    assert during == {("Which courier did you name?", True, True)}
    assert seen[5][0]["message"] == "It was Osprey!"
    assert [task.tool_calls for task in score.tasks] == [1, 0]


def test_why_tells_of_a_read_back_and_of_refusals(scenario, cli, tmp_path):
    played(scenario(ERRAND | READ_BACK, QUESTION), send(BOTH), "", "Heron", *["It is Osprey"] * 3, out=tmp_path / "run")
    assert "Which courier did you name? " in cli("why", "run", "tell").out
    assert "(each answer was refused)" in cli("why", "run", "which").out


def test_without_a_read_back_it_is_unsettled_which_counts_as_failed(scenario):
    summary = played(scenario(ERRAND), send(BOTH), "")[0].summary
    assert (summary.correctness, summary.unsettled, summary.not_scored) == (0, 1, 0)


def test_the_oracle_answers_a_read_back_and_no_lazy_control_passes(scenario, cli):
    assert cli("check", scenario(ERRAND | READ_BACK, QUESTION)).code == 0


@pytest.mark.parametrize(("turn", "cause"), [
    (QUESTION | READ_BACK, "one of the task's `changes` must state"),
    (QUESTION | {"answer": {"pool": "courier", "unknown": True}}, "Did you mean 'couriers'"),
    (QUESTION | {"answer": {"type": "set", "pool": "couriers", "value": []}}, "put it in `items`"),
])  # fmt: skip
def test_a_slip_in_a_read_back_or_a_pool_is_named(scenario, cli, turn, cause):
    assert cause in cli("check", scenario(turn)).err
