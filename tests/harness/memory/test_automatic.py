"""`--memory-mode auto`."""

import json

import pytest

from worldreplay import ToolError
from worldreplay.environments.errors import Halted
from worldreplay.memory.backends.raw_log import KeywordSearch


@pytest.fixture
def auto(go_through):
    return lambda kind="search", **options: go_through(kind, memory_mode="auto", **options)


def test_a_task_gets_what_the_feed_told_though_the_agent_never_read_it(auto):
    [found] = auto().turns[-1]["memories"]

    assert found["text"].endswith("Maya handles refunds.")
    assert found["at"] == "2025-01-07T10:00:00Z"


def test_memory_takes_in_the_feed_and_remarks_and_nothing_private_quiet_future_or_asked(auto):
    held = "\n".join(auto().held("march"))

    assert [held.count(text) for text in ("Maya handles", "Lunch", "Trondheim")] == [1, 1, 1]
    assert [text for text in ("Privately", "Quietly", "Later", "Who handles") if text in held] == []


def test_the_users_replies_and_corrections_are_taken_in_with_what_they_were_about(auto, office):
    replies = [{"when": ["team"], "say": "Only for Payments."}]
    reactions = {"replies": [{"say": "No, give me the handle."}], "cap": 1}
    task = {"id": "who", "ask": "Who?", "answer": {"fact": "owner"}, "replies": replies, "reactions": reactions}

    def asks(call, turn):
        for question in ("Which team?", "Why?") if turn["message"] == "Who?" else ():
            call("ask_user", question=question)

    sessions = [{"id": "january", "at": "2025-01-10T09:00:00Z", "turns": [task]}]
    held = auto(scenario=office(sessions=sessions), january=asks).held("january")

    assert held == [
        "The user said: Only for Payments. (You had asked: Which team?)",
        "The user said: No, give me the handle. (It was about: Who?)",
    ]


def test_a_feed_of_many_pages_is_taken_in_whole_outside_the_call_limit(auto, office):
    post = {"at": "2025-01-08T10:00:00Z", "op": "slack.post", "actor": "omar"}
    chatter = [{**post, "args": {"channel": "payments", "text": f"Chatter {number}."}} for number in range(250)]

    run = auto(scenario=office(chatter), max_calls=1)

    assert sum("Chatter" in text for text in run.held("january")) == 250
    assert {attempt.stop for attempt in run.saved.attempts} == {"finished"}


def test_reads_and_writes_are_logged_as_memory_calls_once_each(auto):
    run = auto(reads_feed=True, march=lambda call, turn: call("next_turn"))

    calls = run.score.summary.calls
    assert (calls.memory_writes, calls.memory_reads) == (len(run.held("january")), 3)
    assert run.results == [run.turns[-1]]


def test_a_remark_and_an_action_task_look_alike(auto, office):
    def shown(turn):
        sessions = [{"id": "january", "at": "2025-01-10T09:00:00Z", "feed": True, "turns": [turn]}]

        def probe(call, turn):
            with pytest.raises(ToolError, match="Unknown tool"):
                call("memory_search", query="refunds")
            return turn, call("next_turn")

        return auto(scenario=office(sessions=sessions), january=probe).results

    message, post = "Tell payments about refunds.", {"created": "slack.message", "where": {"channel": "payments"}}
    as_remark, as_task = shown({"say": message}), shown({"id": "tell", "ask": message, "changes": [post]})

    assert as_remark == as_task
    assert as_task[0][0]["memories"]


def test_evidence_counts_as_seen_only_when_memory_gives_it_to_the_agent(auto, office):
    asked = {"answer": {"fact": "owner"}}
    sessions = [
        {"id": "january", "at": "2025-01-10T09:00:00Z", "feed": True},
        {"id": "february", "at": "2025-02-20T09:00:00Z", "turns": [{"id": "vague", "ask": "Money back?", **asked}]},
        {"id": "march", "at": "2025-03-20T09:00:00Z", "turns": [{"id": "plain", "ask": "Refunds?", **asked}]},
    ]

    tasks = auto(scenario=office(sessions=sessions)).score.tasks

    assert [(task.evidence_seen, task.evidence_seen_in) for task in tasks] == [(False, None), (True, "march")]


def test_no_authors_id_reaches_the_backend_or_the_agent(auto, monkeypatch):
    given, add = [], KeywordSearch.add
    monkeypatch.setattr(KeywordSearch, "add", lambda self, item: (given.append(item), add(self, item)))

    run = auto()

    everything = repr(given) + json.dumps(run.turns)
    assert "Trondheim" in everything
    assert [id for id in ("desk-remark", "owner-maya") if id in everything] == []


def test_full_is_given_every_event_and_hands_all_of_them_over(auto):
    run = auto("full")

    assert [memory["text"] for memory in run.turns[-1]["memories"]] == run.held("january")
    assert len(run.held("january")) == 10


@pytest.mark.parametrize("method", ["add", "search"])
def test_a_backend_that_breaks_leaves_tasks_unscored_not_failed(auto, monkeypatch, method):
    monkeypatch.setattr(KeywordSearch, method, lambda *_: 1 / 0)

    assert [task.status for task in auto().score.tasks] == ["not_scored", "not_scored"]


@pytest.mark.parametrize("during", ["Maya handles", "Trondheim"])
def test_an_outage_halts_the_run_and_a_resume_ends_as_an_unbroken_run_does(auto, monkeypatch, tmp_path, during):
    add = KeywordSearch.add

    def failing(self, item):
        if during in item.text:
            raise Halted("the provider is down")
        add(self, item)

    with monkeypatch.context() as patch, pytest.raises(Halted, match="the provider is down"):
        patch.setattr(KeywordSearch, "add", failing)
        auto(out=tmp_path)
    resumed, unbroken = auto(out=tmp_path, resume=True), auto()

    assert resumed.turns == unbroken.turns
    assert resumed.saved.attempts[-1].memory_after == unbroken.saved.attempts[-1].memory_after
