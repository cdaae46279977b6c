import json
from collections import Counter

import pytest

import worldreplay
from tests.exports import ISSUE, call, events_of, get_issue, write_csv

PLAIN = {key: ISSUE[key] for key in ("Team", "Title", "Creator", "Created", "Updated")} | {"Status": "Todo"}


@pytest.fixture
def load(cli, tmp_path):
    def imported(rows, *flags):
        printed = cli("import", "linear", write_csv(tmp_path / "issues.csv", rows), "--out", "s", "--json", *flags)
        assert printed.code == 0, printed.err
        return tmp_path / "s", printed.json()

    return imported


def test_a_real_export_gives_its_counts_and_each_issue_at_its_instant(cli, tmp_path, test_data):
    sample, folder = test_data / "linear-shortcut-repl", tmp_path / "s"
    expected = json.loads((sample / "EXPECTED.json").read_text())
    report = cli("import", "linear", sample / "issues.csv", "--out", "s", "--json").json()
    assert (report["issues"], report["skipped"]) == (expected["issues"], 0)
    issues = [get_issue(folder, id=f"CLA-{number}") for number in range(1, 11)]
    assert Counter(issue["status"] for issue in issues) == expected["statuses"]
    assert Counter(issue["priority"]["name"] for issue in issues) == expected["priorities"]
    for field, name in [("startedAt", "started"), ("completedAt", "completed"), ("canceledAt", "canceled")]:
        assert sum(bool(issue.get(field)) for issue in issues) == expected[name]
    assert sum(bool(issue.get("archivedAt")) for issue in issues) == expected["archived"]
    assert sum(bool(issue.get("parentId")) for issue in issues) == expected["with_parent"]
    first = json.loads(call(folder, expected["first_created"], "linear_list_issues"))["issues"]
    assert [(issue["title"], issue["status"]) for issue in first] == [("First Claw", "Backlog")]


def test_an_issue_shows_each_state_from_its_date_and_other_fields_from_its_last_update(load):
    folder, _ = load([ISSUE])
    seen = [get_issue(folder, f"2025-01-{day:02}") for day in (7, 8, 14, 15)]
    assert [issue["status"] for issue in seen] == ["Backlog", "In Progress", "Done", "Done"]
    assert [issue.get("assignee") for issue in seen] == [None, None, None, "Omar"]
    assert (seen[-1]["labels"], seen[-1]["dueDate"]) == (["Bug", "Money"], "2025-01-31")
    assert seen[0]["description"] == ISSUE["Description"]


@pytest.mark.parametrize(
    ("cells", "states", "type"),
    [
        ({"Status": "In Review", "Completed": ""}, ["In Progress", "In Progress", "In Review"], "started"),
        ({"Status": "QA", "Completed": ""}, ["In Progress", "In Progress", "QA"], "started"),
        ({"Status": "Live", "Started": ""}, ["Backlog", "Live", "Live"], "completed"),
        ({"Status": "Todo"}, ["In Progress", "Done", "Todo"], "unstarted"),
        ({"Started": "", "Completed": "", "Triaged": "2025-01-09"}, ["Triage", "Backlog", "Done"], "completed"),
    ],
)
def test_a_last_state_never_shows_before_it_is_known_to_have_held(load, cells, states, type):
    folder, _ = load([ISSUE | cells])
    assert [get_issue(folder, f"2025-01-{day:02}")["status"] for day in (8, 14, 15)] == states
    assert get_issue(folder)["statusType"] == type


def test_links_wait_for_both_issues_and_those_that_cannot_be_made_are_reported(load):
    later = {"Created": "2025-02-01T00:00:00Z", "Updated": "2025-02-02T00:00:00Z"}
    rows = [
        PLAIN | {"ID": "PAY-1", "Parent issue": "PAY-2", "Related to": "PAY-2, OPS-9"},
        PLAIN | later | {"ID": "PAY-2", "Parent issue": "PAY-1", "Blocked by": "PAY-1", "Related to": "PAY-1"},
    ]
    folder, report = load(rows)
    assert [bool(get_issue(folder, at).get("parentId")) for at in ("2025-01-31", "2025-02-01")] == [False, True]
    assert [tuple(event["args"].values()) for event in events_of(folder, "relate")] == [
        ("PAY-1", "related", "PAY-2"),
        ("PAY-1", "blocks", "PAY-2"),
    ]
    assert all(part in str(report["warnings"]) for part in ("PAY-1 to OPS-9", "lead back to their own issue"))


def test_rows_that_are_left_out_are_counted_with_their_reason(load):
    rows = [
        PLAIN | {"ID": "PAY-1", "Title": "'=old"},
        PLAIN | {"ID": "PAY-1", "Title": "'=new", "Updated": "2025-01-16"},
        PLAIN | {"ID": "Total"},
        PLAIN | {"ID": "PAY-2", "Updated": "2025-01-08"},
        PLAIN | {"ID": "PAY-3", "Created": "2025-03-01"},
    ]
    folder, report = load(rows, "--since", "2025-01-10", "--until", "2025-02-01")
    assert (report["read"], report["issues"], list(report["skipped_why"].values())) == ({"issues": 5}, 1, [1, 1, 1, 1])
    assert get_issue(folder)["title"] == "=new"


def test_an_agent_can_pass_back_an_imported_grouped_label(load):
    folder, _ = load([ISSUE | {"Labels": "Area → Refunds, Bug"}, PLAIN | {"ID": "PAY-2"}])
    with worldreplay.replay(folder) as world:
        labels = json.loads(world.call("linear_get_issue", id="PAY-1"))["labels"]
        saved = json.loads(world.call("linear_save_issue", id="PAY-2", labels=labels))
    assert saved["labels"] == ["Area → Refunds", "Bug"]


def test_a_later_export_moves_an_issue_on(cli, load, tmp_path):
    folder, _ = load([ISSUE | {"Status": "In Progress", "Completed": "", "Updated": "2025-01-09T00:00:00Z"}])
    cli("import", "linear", write_csv(tmp_path / "later.csv", [ISSUE | {"Assignee": ""}]), "--into", folder)
    seen = [get_issue(folder, at) for at in ("2025-01-10", None)]
    assert [(issue["status"], issue.get("assignee")) for issue in seen] == [("In Progress", "Omar"), ("Done", None)]
