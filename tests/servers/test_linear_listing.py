"""Linear's lists: their filters, order and pages."""

import pytest

from worldreplay.environments.errors import ToolError

EVENTS = [
    ("01-06", "create_team", {"key": "PAY", "name": "Payments", "members": ["maya", "omar"]}),
    ("01-06", "create_team", {"key": "WEB", "name": "Storefront"}),
    ("01-06", "create_label", {"name": "css", "team": "WEB"}),
    ("01-06", "create_project", {"name": "Refunds", "teams": ["PAY"], "lead": "maya", "state": "started"}),
    ("01-06", "create_project", {"name": "Basket", "teams": ["WEB"], "members": ["omar"]}),
    ("01-06", "set_milestone", {"project": "Refunds", "name": "Beta", "target_date": "2025-04-01"}),
    ("01-06", "create_cycle", {"team": "PAY", "starts_at": "2025-02-10", "ends_at": "2025-02-23"}),
    ("01-06", "create_cycle", {"team": "PAY", "starts_at": "2025-02-24", "ends_at": "2025-03-09", "name": "Thaw"}),
    ("01-06", "create_cycle", {"team": "PAY", "starts_at": "2025-03-10", "ends_at": "2025-03-23"}),
    ("01-07", "create_issue", {"team": "PAY", "title": "Refund is paid twice", "assignee": "sam", "labels": ["bug"]}),
    ("01-08", "create_issue", {"team": "PAY", "title": "Keys", "description": "y" * 900, "parent": "PAY-1"}),
    ("01-09", "create_issue", {"team": "WEB", "title": "购物车错误 in preauth", "state": "Triage", "priority": 1}),
    ("01-10", "create_issue", {"team": "WEB", "title": "Old refunds page"}),
    ("01-11", "archive_issue", {"issue": "WEB-2"}),
    ("02-20", "update_issue", {"issue": "WEB-1", "state": "In Review"}),
    ("02-28", "update_issue", {"issue": "PAY-1", "state": "Done", "project": "Refunds", "cycle": "Thaw"}),
]


def timeline(events):
    return [{"at": f"2025-{day}T12:00:00Z", "op": f"linear.{op}", "args": args} for day, op, args in events]


@pytest.fixture(scope="module")
def world(play):
    return play(timeline(EVENTS), at="2025-03-01T09:00:00Z")


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, "PAY-1 WEB-1 PAY-2"),
        ({"orderBy": "createdAt", "includeArchived": True}, "WEB-2 WEB-1 PAY-2 PAY-1"),
        ({"query": "", "team": "", "includeSubTeams": True}, "PAY-1 WEB-1 PAY-2"),
        ({"query": "refunds TWICE"}, "PAY-1"),
        ({"query": "auth 购物车"}, "WEB-1"),
        ({"query": "pay-2"}, "PAY-2"),
        ({"query": "refund keys"}, ""),
        ({"team": "storefront"}, "WEB-1"),
        ({"state": "started"}, "WEB-1"),
        ({"state": "In Progress"}, ""),
        ({"assignee": "me"}, "PAY-1"),
        ({"assignee": "null"}, "WEB-1 PAY-2"),
        ({"creator": "maya@acme.example"}, ""),
        ({"label": "Bug"}, "PAY-1"),
        ({"project": "refunds"}, "PAY-1"),
        ({"cycle": 2}, "PAY-1"),
        ({"cycle": "next"}, ""),
        ({"priority": 0}, "PAY-1 PAY-2"),
        ({"parentId": "PAY-1"}, "PAY-2"),
        ({"createdAt": "2025-01-08"}, "WEB-1 PAY-2"),
        ({"updatedAt": "-P1D"}, "PAY-1"),
        ({"triagedAt": "-P2W"}, "WEB-1"),
        ({"completedAt": "2025-01-01T00:00:00Z"}, "PAY-1"),
    ],
)
def test_issues_are_filtered(world, filters, expected):
    assert [issue["id"] for issue in world.json("linear_list_issues", **filters)["issues"]] == expected.split()


@pytest.mark.parametrize(
    ("tool", "args", "error"),
    [
        ("list_issues", {"state": "Dome"}, "Did you mean 'Done'"),
        ("list_issues", {"updatedAt": "yesterday"}, "Invalid date"),
        ("list_issues", {"fields": ["titel"]}, "Did you mean 'title'"),
        ("list_issues", {"cursor": "page-2"}, "invalid cursor"),
        ("list_issues", {"customView": "Mine"}, "no custom views"),
        ("list_issues", {"release": "1.2"}, "no releases"),
        ("list_projects", {"initiative": "Growth"}, "no initiatives"),
        ("list_teams", {"parentTeam": "PAY"}, "no sub-teams"),
        ("list_comments", {}, "issueId is required"),
    ],
)
def test_a_filter_that_cannot_be_honoured_is_refused(world, tool, args, error):
    with pytest.raises(ToolError, match=error):
        world.call(f"linear_{tool}", **args)


def test_a_list_cuts_long_descriptions_and_can_give_chosen_fields(world):
    [row] = world.json("linear_list_issues", query="keys", fields=["description", "parentId"])["issues"]
    assert set(row) == {"id", "description", "parentId"}
    assert row["description"].startswith("y" * 500 + "… (truncated")
    assert world.json("linear_get_issue", id="PAY-2", fields=["description"]) == {
        "id": "PAY-2",
        "description": "y" * 900,
    }


def test_an_agent_that_changes_each_issue_as_it_pages_meets_each_once(play):
    todo = [("01-07", "create_issue", {"team": "PAY", "title": f"Chore {n}", "state": "Todo"}) for n in range(7)]
    world, met, page = play(timeline([EVENTS[0], *todo]), at="2025-03-01"), [], {"hasNextPage": True}
    while page["hasNextPage"]:
        page = world.json("linear_list_issues", state="Todo", limit=3, cursor=page.get("cursor"))
        met += [world.json("linear_save_issue", id=issue["id"], state="Done")["id"] for issue in page["issues"]]
    assert met == [f"PAY-{n}" for n in range(7, 0, -1)]


def test_an_id_from_one_reply_works_as_a_filter_in_another(world):
    issue = world.json("linear_get_issue", id="PAY-1")
    done = next(state for state in world.json("linear_list_issue_statuses", team="PAY") if state["name"] == "Done")
    [bug] = world.json("linear_list_issue_labels", team="PAY")["labels"]
    ids = {name: issue[f"{name}Id"] for name in ("team", "assignee", "project", "cycle")}
    found = world.json("linear_list_issues", **ids, state=done["id"], label=bug["id"], creator=issue["createdById"])
    assert [row["id"] for row in found["issues"]] == ["PAY-1"]


def test_a_team_has_its_listed_members_or_else_everyone(world):
    assert [user["name"] for user in world.json("linear_list_users", team="PAY")["users"]] == [
        "Omar Haddad",
        "Maya Rao",
    ]
    assert [team["key"] for team in world.json("linear_get_user", query="me")["teams"]] == ["WEB"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [({"state": "In Progress"}, "Refunds"), ({"team": "WEB"}, "Basket"), ({"member": "maya"}, "Refunds")],
)
def test_projects_are_filtered(world, filters, expected):
    assert [project["name"] for project in world.json("linear_list_projects", **filters)["projects"]] == [expected]


def test_a_project_gives_its_milestones_on_request(world):
    assert "milestones" not in world.json("linear_get_project", query="Refunds")
    [beta] = world.json("linear_get_project", query="Refunds", includeMilestones=True)["milestones"]
    assert (beta["name"], beta["targetDate"]) == ("Beta", "2025-04-01")


@pytest.mark.parametrize(("type", "numbers"), [(None, [3, 2, 1]), ("previous", [1]), ("current", [2]), ("next", [3])])
def test_cycles_are_placed_by_the_runs_clock(world, type, numbers):
    assert [cycle["number"] for cycle in world.json("linear_list_cycles", teamId="PAY", type=type)] == numbers
