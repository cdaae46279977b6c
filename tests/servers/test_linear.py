"""Linear's issues: how they are numbered, saved, graded and remembered."""

import json
import re
from datetime import UTC, datetime

import pytest

import worldreplay
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.reader import SavedRun
from worldreplay.timelines.errors import InputError

JUNE = datetime(2025, 6, 1, tzinfo=UTC)


def event(op, /, id=None, actor="lena", at=None, **args):
    return {"op": f"linear.{op}", "id": id, "actor": actor, "args": args, **({"at": at} if at else {})}


WORKSPACE = [
    event("create_team", key="PAY", name="Payments", states={"Blocked": "started"}),
    event("create_team", key="WEB", name="Storefront"),
    event("create_project", name="Refunds", teams=["PAY"]),
    event("create_project", name="Basket"),
    event("set_milestone", project="Refunds", name="Beta"),
    event("create_cycle", team="PAY", starts_at="2025-01-06", ends_at="2025-01-19"),
    event(
        "create_issue",
        id="twice",
        team="PAY",
        title="Refunds are paid twice",
        description="Seen on retry. Seen on cards.",
        assignee="maya",
        state="In Progress",
        priority=3,
        labels=["bug", "gateway"],
        due_date="2025-02-01",
        milestone="Beta",
        cycle=1,
    ),
    event("create_issue", id="keys", team="Payments", title="Add idempotency keys", parent="twice", labels=["api"]),
]


@pytest.fixture
def world(play):
    return play(WORKSPACE)


@pytest.fixture
def run(make_scenario):
    return CompiledScenario.load(make_scenario(WORKSPACE)).open_run(JUNE)


def graded_writes(run):
    return [write for write in SavedRun.of(run.log).writes if not write.incidental]


def test_scripted_issues_count_from_one_in_each_team_and_an_agents_leap_ahead(play):
    numbered = [event("create_issue", team="WEB", title="x", **number) for number in ({"number": 2}, {}, {})]
    world = play([*WORKSPACE, *numbered])
    world.call("linear_save_issue", team="WEB", title="Mine")
    listed = world.json("linear_list_issues", orderBy="createdAt")["issues"]
    assert [issue["id"] for issue in listed] == ["WEB-1047", "WEB-3", "WEB-1", "WEB-2", "PAY-2", "PAY-1"]


def test_an_issue_is_given_in_linears_own_form_by_identifier_or_uuid(world):
    issue = world.json("linear_get_issue", id="pay-1")
    assert issue["priority"] == {"value": 3, "name": "Medium"}
    assert (issue["status"], issue["statusType"], issue["team"]) == ("In Progress", "started", "Payments")
    assert (issue["assignee"], issue["createdBy"], issue["project"]) == ("Maya Rao", "Lena Fischer", "Refunds")
    assert issue["createdAt"] == issue["startedAt"] == "2025-01-06T08:07:00.000Z"
    assert issue["completedAt"] is None
    assert "parentId" not in issue
    assert world.json("linear_get_issue", id=issue["uuid"]) == issue


def test_filing_an_issue_is_one_graded_change_in_the_terms_of_the_op(run):
    given = {"team": "payments", "title": "Tax", "assignee": "Omar Haddad", "state": "started", "labels": ["BUG"]}
    run.call("linear_save_issue", {**given, "priority": 2, "parentId": "pay-1", "dueDate": "2025-07-01"}).unwrap()
    [write] = graded_writes(run)
    assert (write.kind, write.key, write.before) == ("linear.issue", "PAY-1691", None)
    assert {name: value for name, value in write.after.items() if value} == {
        "team": "PAY",
        "title": "Tax",
        "assignee": "omar",
        "state": "In Progress",
        "priority": 2,
        "labels": ["bug"],
        "parent": "PAY-1",
        "due_date": "2025-07-01",
    }


def test_a_comment_is_one_graded_change_and_saving_what_is_there_is_none(run):
    run.call("linear_save_issue", {"id": "PAY-1", "team": "PAY", "labels": ["gateway", "bug"], "priority": 3}).unwrap()
    assert SavedRun.of(run.log).writes == []
    run.call("linear_save_comment", {"issueId": "pay-1", "body": "On it."}).unwrap()
    assert [(w.kind, w.after) for w in graded_writes(run)] == [("linear.comment", {"issue": "PAY-1", "body": "On it."})]


def test_null_clears_a_field_and_omission_leaves_it(run):
    saved = json.loads(run.call("linear_save_issue", {"id": "PAY-1", "assignee": None, "project": None}).unwrap())
    assert {"assignee", "project", "projectMilestone"}.isdisjoint(saved)
    assert (saved["dueDate"], saved["labels"], saved["priority"]["value"]) == ("2025-02-01", ["bug", "gateway"], 3)
    logged = SavedRun.of(run.log).calls[-1].arguments
    assert logged == {"id": "PAY-1", "assignee": None, "project": None}


def test_blank_parameters_on_a_new_issue_mean_no_value(world):
    saved = world.json("linear_save_issue", id="", team="PAY", title="Tax", assignee="", dueDate="", template="")
    assert (saved["id"], saved["status"], saved["dueDate"]) == ("PAY-1691", "Backlog", None)


def test_labels_are_replaced_added_or_removed(world):
    changed = world.json("linear_save_issue", id="PAY-1", addLabels=["API"], removeLabels=["Bug"], labels=None)
    assert changed["labels"] == ["api", "gateway"]
    assert world.json("linear_save_issue", id="PAY-1", labels=["bug"])["labels"] == ["bug"]


def test_an_issue_that_moves_team_leaves_its_cycle_and_takes_a_state_that_the_team_has(world):
    world.call("linear_save_issue", id="PAY-1", state="Blocked")
    moved = world.json("linear_save_issue", id="PAY-1", team="WEB")
    assert (moved["id"], moved["team"], moved["status"]) == ("PAY-1", "Storefront", "In Progress")
    assert "cycleId" not in moved


@pytest.mark.parametrize(
    ("patch", "description"),
    [
        ([{"op": "replace", "old_string": "retry", "new_string": "resend"}], "Seen on resend. Seen on cards."),
        ([{"op": "replace", "old_string": "Seen on ", "new_string": "", "replace_all": True}], "retry. cards."),
        ([{"op": "insert_before", "anchor": "cards", "text": "gift "}], "Seen on retry. Seen on gift cards."),
        ([{"op": "insert_after", "anchor": "cards", "text": " only"}], "Seen on retry. Seen on cards only."),
        ([{"op": "replace_range", "from": "retry", "to": "cards", "new_string": "all "}], "Seen on all cards."),
        ([{"op": "prepend", "text": "A. "}, {"op": "append", "text": " Z."}], "A. Seen on retry. Seen on cards. Z."),
    ],
)
def test_a_patch_edits_part_of_the_description(world, patch, description):
    assert world.json("linear_save_issue", id="PAY-1", patch=patch)["description"] == description


@pytest.mark.parametrize(
    ("args", "error"),
    [
        ({"id": "PAY-9"}, r"^Entity not found: Issue - Could not find referenced Issue\."),
        ({"id": None, "title": "No team"}, "title and team are required"),
        ({"title": " "}, "title cannot be empty"),
        ({"assignee": "omer"}, "referenced User.*Did you mean 'omar'"),
        ({"state": "Shipped"}, "It has Triage, Backlog"),
        ({"labels": ["bugs"]}, "referenced IssueLabel.*Did you mean 'bug'"),
        ({"labels": ["bug"], "addLabels": ["api"]}, "replaces the whole set"),
        ({"project": "Basket", "milestone": "Beta"}, "referenced ProjectMilestone"),
        ({"parentId": "PAY-2"}, "sub-issue of itself"),
        ({"blocks": ["PAY-2", "PAY-1"]}, "related to itself"),
        ({"patch": [{"op": "append", "text": "!"}, {"op": "insert_after", "anchor": "Seen", "text": "x"}]}, "2.*more"),
        ({"patch": [{"op": "replace", "old_string": "never", "new_string": ""}]}, "not found"),
        ({"patch": [{"op": "append", "new_string": "x"}]}, "takes exactly text"),
        ({"patch": [{"op": "append", "text": "x"}], "description": "y"}, "not both"),
        ({"delegate": "bot"}, "Leave out delegate"),
        ({"template": "Bug report"}, "no templates"),
        ({"addReleases": ["1.2"]}, "Leave out addReleases"),
        ({"slaBreachesAt": "2025-07-01"}, "no SLAs"),
    ],
)
def test_a_bad_save_says_how_to_mend_it_and_changes_nothing(world, args, error):
    before = world.call("linear_get_issue", id="PAY-1", includeRelations=True)
    with pytest.raises(ToolError, match=error):
        world.call("linear_save_issue", **{"id": "PAY-1", "priority": 1, **args})
    assert world.call("linear_get_issue", id="PAY-1", includeRelations=True) == before


def test_a_relation_shows_from_both_ends_and_is_removed_from_either(world):
    def relations(id):
        return world.json("linear_get_issue", id=id, includeRelations=True)["relations"]

    world.call("linear_save_issue", id="PAY-1", blockedBy=["PAY-2"], relatedTo=["PAY-2"])
    first = {"id": "PAY-1", "title": "Refunds are paid twice"}
    assert relations("PAY-2") == {"blocks": [first], "blockedBy": [], "relatedTo": [first], "duplicateOf": None}
    saved = world.json(
        "linear_save_issue", id="PAY-2", removeBlocks=["PAY-1"], removeRelatedTo=["PAY-1"], duplicateOf="PAY-1"
    )
    assert relations("PAY-2") == {"blocks": [], "blockedBy": [], "relatedTo": [], "duplicateOf": first}
    assert saved["status"] == "Duplicate"


def test_an_address_is_linked_once(world):
    for title in ("Log", "The log"):
        saved = world.json("linear_save_issue", id="PAY-1", links=[{"url": "https://acme.example/1", "title": title}])
    assert [(link["title"], link["url"]) for link in saved["attachments"]] == [("The log", "https://acme.example/1")]


def test_the_history_says_who_changed_what_from_what_and_when(play):
    reassigned = event("update_issue", actor="maya", at="2025-02-03T09:40:00Z", issue="PAY-1", assignee="omar")
    world = play([*WORKSPACE, reassigned])
    world.call("linear_save_issue", id="PAY-1", state="Done")
    mine, theirs, created = world.json("linear_get_issue", id="PAY-1")["history"]
    assert (mine["actor"], mine["changes"]) == (
        "Sam Okafor",
        [{"field": "status", "from": "In Progress", "to": "Done"}],
    )
    assert theirs == {
        "at": "2025-02-03T09:40:00.000Z",
        "actor": "Maya Rao",
        "action": "updated",
        "changes": [{"field": "assignee", "from": "Maya Rao", "to": "Omar Haddad"}],
    }
    assert (created["actor"], created["action"]) == ("Lena Fischer", "created")


@pytest.mark.parametrize(("count", "length"), [(120, 1), (4, 4_000)])
def test_a_long_history_comes_in_small_replies_and_all_of_it_can_be_reached(play, count, length):
    texts = [f"{'x' * length} {n}" for n in range(count)]
    world = play([*WORKSPACE, *(event("update_issue", issue="keys", description=text) for text in texts)])
    replies = [world.call("linear_get_issue", id="PAY-2")]
    while cursor := json.loads(replies[-1]).get("historyCursor"):
        replies.append(world.call("linear_get_issue", id="PAY-2", historyCursor=cursor))
    *updates, _ = (entry for reply in replies for entry in json.loads(reply)["history"])
    assert [entry["changes"][0]["to"] for entry in updates] == texts[::-1]
    assert max(len(reply) for reply in replies) < 10_000


def test_retention_hides_comments_and_history_and_leaves_the_issue(play):
    old = event("comment", id="old", issue="twice", body="An old thought.")
    reply = event("comment", at="2025-03-01T09:00:00Z", issue="twice", body="A late reply.", reply_to="old")
    world = play([*WORKSPACE, old, reply], retention={"linear": "30d"})
    issue = world.json("linear_get_issue", id="PAY-1")
    assert (issue["assignee"], issue["history"]) == ("Maya Rao", [])
    comments = world.json("linear_list_comments", issueId="PAY-1")["comments"]
    assert [(comment["body"], comment["parentId"]) for comment in comments] == [("A late reply.", None)]


def test_a_later_scripted_change_wins_only_the_fields_it_changes(play):
    reopened = event("update_issue", at="2025-03-01T09:00:00Z", issue="twice", state="In Review")
    world = play([*WORKSPACE, reopened], at="2025-02-01")
    assert world.json("linear_save_issue", id="PAY-1", state="Done", assignee="me")["completedAt"]
    world.advance("2025-03-02")
    issue = world.json("linear_get_issue", id="PAY-1")
    assert (issue["status"], issue["completedAt"], issue["assignee"]) == ("In Review", None, "Sam Okafor")


def test_comments_form_threads_and_only_the_users_own_can_be_edited(play):
    said = [event("comment", id=name, issue="twice", body=name) for name in ("first", "slip")]
    mended = [event("edit_comment", comment="first", body="Mended."), event("delete_comment", comment="slip")]
    world = play([*WORKSPACE, *said, *mended])
    [theirs] = world.json("linear_list_comments", issueId="PAY-1")["comments"]
    reply = world.json("linear_save_comment", parentId=theirs["id"], body="Why?")
    world.call("linear_save_comment", issueId="PAY-1", parentId=reply["id"], body="Never mind.")
    world.call("linear_save_comment", id=reply["id"], body="How?")
    listed = world.json("linear_list_comments", issueId="PAY-1")["comments"]
    assert [(c["body"], c["parentId"]) for c in listed] == [
        ("Never mind.", theirs["id"]),
        ("How?", theirs["id"]),
        ("Mended.", None),
    ]
    with pytest.raises(ToolError, match="only your own"):
        world.call("linear_save_comment", id=theirs["id"], body="Mine now.")
    with pytest.raises(ToolError, match="no comments on projects"):
        world.call("linear_save_comment", projectId="Refunds", body="Hello.")


def test_a_stored_solution_that_names_a_former_tool_still_runs(make_scenario):
    steps = [
        {"tool": "linear_create_issue", "args": {"team": "PAY", "title": "Refunds"}},
        {"tool": "linear_update_issue", "args": {"id": "PAY-1", "state": "Done"}},
        {"tool": "linear_create_comment", "args": {"issueId": "PAY-1", "body": "Paid back."}},
    ]
    changes = [{"created": "linear.issue"}, {"updated": "linear.issue"}, {"created": "linear.comment"}]
    task = {"id": "tidy", "ask": "Tidy up.", "solution": steps, "changes": changes}
    scenario = make_scenario(WORKSPACE, sessions=[{"id": "one", "at": "2025-02-01", "turns": [task]}])
    assert worldreplay.run(scenario, "oracle").summary.passed == 1


def test_the_feed_carries_an_events_whole_content_and_public_ids(make_scenario):
    update = event("update_issue", actor="maya", issue="twice", state="Done", assignee=None, description="Retries.")
    events = [*WORKSPACE, update, event("comment", issue="keys", body="Ship it.")]
    *_, created, _, updated, commented = (
        told.text for told in CompiledScenario.load(make_scenario(events)).world.events(0, 99)
    )
    assert created.startswith('Lena Fischer created PAY-1 "Refunds are paid twice". team: PAY; status: In Progress;')
    assert all(detail in created for detail in ("Maya Rao", "Medium", "bug, gateway", "2025-02-01", "Seen on cards."))
    assert updated == (
        'Maya Rao updated PAY-1 "Refunds are paid twice": status from In Progress to Done; '
        "assignee cleared (was Maya Rao); description set to Retries."
    )
    assert re.fullmatch(r'Lena Fischer commented on PAY-2 "[\w ]+" \(comment [\w-]{36}\): Ship it\.', commented)


@pytest.mark.parametrize(
    ("bad", "error"),
    [
        (event("create_team", key="PAY", name="Again"), "already is a team"),
        (event("create_team", key="pay-2", name="Again"), "capital letters and digits"),
        (event("update_team", team="PAY", states={"done": "started"}), "already has a state 'Done'"),
        (event("create_issue", team="PAI", title="x"), "Did you mean 'PAY'"),
        (event("create_issue", team="PAY", title="x", number=2), "already is an issue PAY-2"),
        (event("create_issue", team="PAY", title="x", number=10**9), "less than or equal to 999999999"),
        (event("update_issue", issue="twise", state="Done"), "Did you mean 'twice'"),
        (event("comment", issue="keys", body="x", reply_to="twice"), "not linear.comment"),
        (event("restore_issue", issue="keys"), "is not archived"),
        (event("unrelate", issue="keys", type="blocks", other="twice"), "not marked as blocking"),
        (event("create_cycle", team="PAY", starts_at="2025-03-02", ends_at="2025-03-01"), "must be after"),
    ],
)
def test_an_event_that_cannot_happen_fails_with_its_line(play, bad, error):
    with pytest.raises(InputError, match=error) as raised:
        play([*WORKSPACE, bad])
    assert raised.value.line == 15
