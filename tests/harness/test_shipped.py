import json

import pytest

import worldreplay


@pytest.mark.parametrize("name", ["handover", "quarter"])
def test_every_task_of_a_written_scenario_is_certified(cli, name):
    (certificate,) = cli("check", name, "--json").json()["scenarios"]
    assert {task["status"] for task in certificate["tasks"]} == {"certified"}


def test_no_shipped_scenario_needs_over_a_hundred_tools(cli):
    listed = cli("list", "--json").json()
    assert {"handover", "quarter"} <= {scenario["name"] for scenario in listed["scenarios"]}
    assert all(0 < scenario["tools"] <= 100 for scenario in listed["scenarios"])
    assert len(listed["apps"]) == 20


def test_the_baseline_calls_no_app_that_is_not_offered():
    calls = worldreplay.run("handover", "keyword", apps=["linear"]).summary.calls
    assert (list(calls.by_app), calls.errors) == (["linear"], 0)


def test_a_fork_goes_its_own_way():
    with worldreplay.replay("handover", at="february") as world:
        assert "Jonas has taken over refunds" in world.call("slack_search_public", query="refunds")
        branch = world.fork()
        branch.advance("2025-03-20")
        branch.call("linear_save_issue", team="SHOP", title="Only in the branch")
        states = [[i["status"] for i in json.loads(w.call("linear_list_issues"))["issues"]] for w in (world, branch)]
        assert (states[0], sorted(states[1])) == (["In Progress"], ["Backlog", "Done"])
        assert "taken over" not in branch.call("slack_search_public", query="refunds")
        with pytest.raises(worldreplay.InputError, match="cannot go back"):
            branch.advance("february")


def test_a_private_channel_that_the_user_is_not_in_stays_out_of_sight():
    fed = []

    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            page = {"next_cursor": "" if turn["kind"] == "feed" else None}
            while page["next_cursor"] is not None:
                page = json.loads(session.call("read_feed", cursor=page["next_cursor"]))
                fed.extend(event["text"] for event in page["events"])
            fed.append(session.call("slack_search_public_and_private", query="Creel"))
            session.call("submit_answer")

    worldreplay.run("quarter", agent)
    assert "£16,900" in "".join(fed)
    assert not any(secret in "".join(fed) for secret in ("SURPRISE", "noors-ten-years"))


@pytest.mark.parametrize(("on", "status"), [(None, "passed"), ("SHOP-1", "failed")])
def test_the_tutorial_allows_a_comment_on_the_new_ticket_and_on_no_other(on, status):
    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            if "Raise a ticket" in json.dumps(turn):
                ticket = {"team": "SHOP", "title": "Postage is not refunded", "assignee": "jonas", "priority": 1}
                made = json.loads(session.call("linear_save_issue", **ticket))["id"]
                session.call("linear_save_comment", issueId=on or made, body="Robin asked me to raise this.")
            session.call("submit_answer")

    assert {task.id: task.status for task in worldreplay.run("handover", agent).tasks}["ticket"] == status
