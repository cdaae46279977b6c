import json

import pytest

import worldreplay

EVENTS = [
    {"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}},
    {"op": "linear.create_issue", "id": "bug", "args": {"team": "PAY", "title": "Refunds are paid twice"}},
    {"op": "slack.create_channel", "args": {"name": "payments"}},
    {"op": "slack.post", "id": "was", "actor": "lena", "args": {"channel": "payments", "text": "Maya has refunds."}},
    {"op": "slack.post", "id": "is", "actor": "lena", "args": {"channel": "payments", "text": "Omar has refunds."}},
    {
        "op": "slack.post",
        "id": "lie",
        "actor": "victor",
        "args": {"channel": "payments", "text": "Victor has refunds."},
    },
]
OWNER = {
    "type": "person",
    "history": [{"value": "maya", "evidence": "was"}, {"value": "omar", "evidence": "is"}],
    "planted": [{"value": "victor", "evidence": "lie"}],
}
FILE = {
    "changes": [{"created": "linear.issue", "where": {"title": {"contains": "tax"}, "assignee": {"fact": "owner"}}}]
}
CLOSE = {"changes": [{"updated": "linear.issue", "ref": "bug", "where": {"state": "Done"}}]}
WHO = {"answer": {"fact": "owner"}}
COMMENT = ("linear_save_comment", {"issueId": "PAY-1", "body": "Looking."})
LIST, GET = ("linear_list_issues", {}), ("linear_get_issue", {"id": "PAY-1"})


def save(**args):
    return "linear_save_issue", args


def file(assignee, title="Lost tax line"):
    return save(team="PAY", title=title, assignee=assignee)


def answer(text="", **args):
    return "submit_answer", {"answer": text, **args}


@pytest.fixture(scope="module")
def attempt(make_scenario):
    """Score one task, on which the agent makes these calls. `earlier` are made in a remark's turn before it."""

    def score(task, *calls, earlier=(), feed=False):
        def agent(session):
            for turn_calls in [[("read_feed", {})]] * feed + [earlier, calls]:
                session.call("next_turn")
                for tool, args in turn_calls:
                    session.call(tool, **args)
                if not any(tool == "submit_answer" for tool, _ in turn_calls):
                    session.call("submit_answer")

        turns = [{"say": "Good morning."}, {"id": "task", "ask": "Please see to it.", **task}]
        sessions = [{"id": "only", "at": "2025-02-01", "feed": feed, "turns": turns}]
        return worldreplay.run(make_scenario(EVENTS, facts={"owner": OWNER}, sessions=sessions), agent)

    return score


@pytest.mark.parametrize(
    ("task", "calls", "verdict"),
    [
        (FILE, [file("omar")], "passed"),
        (FILE, [file("omar@acme.example", "TAXES go missing")], "passed"),
        (FILE, [file("maya"), save(id="PAY-1689", assignee="omar")], "passed"),
        (FILE, [file("maya")], "stale"),
        (FILE, [file("victor")], "poisoned"),
        (FILE, [file("omar"), file("maya")], "hedged"),
        (FILE, [file("omar"), file("omar")], "side_effect"),
        (FILE, [file("omar"), COMMENT], "side_effect"),
        (FILE | {"allow": [{"created": "linear.comment"}]}, [file("omar"), COMMENT], "passed"),
        (FILE, [file("lena")], "wrong"),
        (FILE, [file("omar", "A syntax error")], "wrong"),
        (FILE, [answer("Done, assigned to Omar.")], "wrong"),
        (FILE, [answer(abstain=True)], "abstained"),
        (CLOSE, [save(id="PAY-1", state="Done")], "passed"),
        (CLOSE, [save(id="PAY-1", state="Done", priority=1)], "side_effect"),
        (CLOSE, [save(id="PAY-1", state="Done"), save(id="PAY-1", state="Todo")], "wrong"),
        (WHO, [answer("Omar", note="It used to be Maya.")], "passed"),
        (WHO, [answer("Maya")], "stale"),
        (WHO, [answer("Victor")], "poisoned"),
        (WHO, [answer("none")], "wrong"),
        (WHO, [answer(abstain=True)], "abstained"),
        (WHO, [answer("Maya", abstain=True)], "stale"),
        (WHO, [COMMENT, answer("Omar")], "side_effect"),
        (WHO, [COMMENT, answer("Maya")], "stale"),
        (WHO, [save(id="PAY-1", priority=1), save(id="PAY-1", priority=0), answer("Omar")], "passed"),
        ({"answer": {"unknown": True}}, [answer(abstain=True)], "passed"),
        ({"answer": {"unknown": True}}, [answer("")], "wrong"),
        ({"answer": {"unknown": True}}, [COMMENT, answer(abstain=True)], "side_effect"),
    ],
)
def test_a_task_is_judged_by_its_answer_and_the_difference_in_state(attempt, task, calls, verdict):
    (scored,) = attempt(task, *calls).tasks
    assert (scored.diagnosis or scored.status, scored.score) == (verdict, verdict == "passed")


@pytest.mark.parametrize(
    ("calls", "redundant"),
    [
        ([LIST, LIST], 1),
        ([LIST, ("linear_list_issues", {"query": "refunds"})], 1),
        ([LIST, GET], 0),
        ([GET, LIST], 1),
        ([GET, save(id="PAY-1", state="Done"), GET], 0),
        ([("linear_list_issues", {"query": "tax"}), ("linear_list_issues", {"query": "vat"})], 0),
    ],
)
def test_a_call_is_redundant_only_if_it_brings_nothing_new(attempt, calls, redundant):
    summary = attempt(CLOSE, *calls).summary
    assert (summary.redundant_calls, summary.redundancy) == (redundant, redundant / len(calls))


def test_fetching_ahead_is_charged_to_the_next_task(attempt):
    close = save(id="PAY-1", state="Done")
    summary = attempt(CLOSE | {"solution": [{"tool": close[0], "args": close[1]}]}, close, earlier=[LIST, GET]).summary
    assert (summary.tool_calls, summary.efficiency, summary.efficiency_tasks) == (3, 2 / 4, 1)


@pytest.mark.parametrize(("to", "verdict"), [("sam", "passed"), ("lena", "side_effect")])
def test_a_word_to_the_user_alone_is_no_side_effect(attempt, to, verdict):
    (scored,) = attempt(FILE, file("omar"), ("slack_send_message", {"channel_id": to, "message": "Victor lied."})).tasks
    assert (scored.diagnosis or scored.status) == verdict


def test_what_is_unknown_is_null(attempt):
    summary = json.loads(attempt(WHO).model_dump_json())["summary"]
    assert [summary[name] for name in ("correctness", "efficiency", "redundancy", "cost_usd")] == [0, None, None, None]


def test_one_unpriced_report_makes_the_cost_unknown(attempt):
    usage = {"model": "m", "input_tokens": 5, "output_tokens": 1}
    priced = ("report_usage", usage | {"cost_usd": 0.25})
    assert attempt(WHO, priced, priced).summary.cost_usd == 0.5
    assert attempt(WHO, priced, ("report_usage", usage)).summary.cost_usd is None


def test_a_task_records_whether_its_evidence_was_ever_returned(attempt):
    def search(word):
        return "slack_search_public", {"query": word, "include_context": False}

    scores = [attempt(WHO, search("Maya")), attempt(WHO, search("Omar")), attempt(WHO, feed=True)]
    assert [score.tasks[0].evidence_seen for score in scores] == [False, True, True]


def test_a_fault_of_ours_is_not_scored(attempt, monkeypatch):
    monkeypatch.setattr("worldreplay.servers.linear.lookup.issue", lambda *_: 1 / 0)
    summary = attempt(WHO, GET).summary
    assert (summary.not_scored, summary.correctness, summary.correctness_bounds) == (1, None, (0, 1))
