"""Tools take their arguments as real clients send them."""

import pytest
from jsonschema import Draft202012Validator

from worldreplay.compiled import CATALOG
from worldreplay.environments.errors import ToolError

FILED = {"team": "OPS", "title": "Disk full", "description": "On db2", "assignee": "omar", "due_date": "2025-03-01"}
EVENTS = [
    {"op": "linear.create_team", "args": {"key": "OPS", "name": "Operations"}},
    {"op": "linear.create_issue", "args": FILED | {"labels": ["infra"]}},
    {"op": "git.commit", "args": {"repo": "site", "message": "Start", "files": {"a": "a"}}},
    {"op": "github.create_issue", "args": {"repo": "site", "title": "Slow"}},
]
ISSUE = {"owner": "acme", "repo": "site", "issue_number": 1}


def test_text_that_looks_like_a_list_stays_text_where_text_is_asked_for(play):
    saved = play(EVENTS).json("linear_save_issue", team="OPS", title='["infra"]', labels='["infra"]')
    assert (saved["title"], saved["labels"]) == ('["infra"]', ["infra"])


def test_an_object_in_a_list_may_be_json_too(play):
    edit = '{"op": "replace", "old_string": " db2", "new_string": ""}'
    assert play(EVENTS).json("linear_save_issue", id="OPS-1", patch=[edit])["description"] == "On"


@pytest.mark.parametrize("labels", ["infra", "[infra", '{"a": 1}', "[" * 5000, str([1] * 20_000)], ids=range(5))
def test_other_text_for_a_list_is_refused(play, labels):
    with pytest.raises(ToolError, match="labels"):
        play(EVENTS).call("linear_save_issue", id="OPS-1", labels=labels)


def test_a_blank_leaves_a_field_as_it_is_unless_it_is_a_text_that_can_be_empty(play):
    blanks = dict.fromkeys(["title", "assignee", "dueDate", "priority", "labels", "project", "description"], "")
    saved = play(EVENTS).json("linear_save_issue", id="OPS-1", state="Done", **blanks)
    kept = [saved[name] for name in ("title", "assignee", "dueDate", "labels")]
    assert (kept, saved.get("description") or "") == (["Disk full", "Omar Haddad", "2025-03-01", ["infra"]], "")


def test_the_schema_admits_null_for_just_the_fields_that_it_clears(play):
    schema = CATALOG.app("linear").tools["save_issue"].schema
    nullable = {name for name in schema["properties"] if Draft202012Validator(schema).is_valid({name: None})}
    cleared = "description priority assignee project cycle milestone labels dueDate estimate parentId duplicateOf"
    assert nullable == set(cleared.split())
    saved = play(EVENTS).json("linear_save_issue", id="OPS-1", **dict.fromkeys(nullable))
    assert not any(saved.get(name) for name in nullable - {"priority"})


def test_issue_write_takes_a_type_a_milestone_and_custom_fields(play):
    world = play(EVENTS)
    fields = [{"field_name": "Priority", "field_option_name": "High"}, {"field_name": "Cost", "value": 3}]
    world.call("github_issue_write", method="update", **ISSUE, type="Bug", milestone=2, issue_fields=fields)
    world.call(
        "github_issue_write", method="update", **ISSUE, issue_fields=[{"field_name": "Priority", "delete": True}]
    )
    read = world.json("github_issue_read", method="get", **ISSUE)
    assert (read["issue_type"], read["milestone"], read["field_values"]) == (
        "Bug",
        2,
        [{"field": "Cost", "value": "3"}],
    )
