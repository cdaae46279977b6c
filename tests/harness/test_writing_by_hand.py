import json

import pytest
from jsonschema import Draft202012Validator

import worldreplay
from worldreplay.authoring.schema import scenario_schema
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.loading import STARTER, shipped


@pytest.fixture(scope="module")
def editor():
    Draft202012Validator.check_schema(schema := scenario_schema())
    return Draft202012Validator(schema)


def test_the_starter_is_certified_and_never_overwrites(cli, tmp_path):
    assert cli("new", "my: first #1").code == 0
    (certificate,) = cli("check", "my: first #1", "--json").json()["scenarios"]
    assert (certificate["scenario"], {task["status"] for task in certificate["tasks"]}) == (
        "my: first #1",
        {"certified"},
    )
    assert json.loads((tmp_path / "my: first #1" / "scenario.schema.json").read_text()) == cli("schema").json()
    assert cli("new", "my: first #1").code == 2


@pytest.mark.parametrize("path", [STARTER, *shipped().values()], ids=lambda path: path.parent.name)
def test_the_schema_admits_what_loads(editor, path):
    assert [error.message for error in editor.iter_errors(YamlFile(path).data)] == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("op: slack.post", "op: slack.psot", "Did you mean 'post'"),
        ("args: {key: APP", "args: {kye: APP", "Did you mean 'key'"),
        ("actor: bea", "acter: bea", "Did you mean 'actor'"),
        ("needs: memory", "needs: memroy", "memory"),
    ],
)
def test_a_slip_is_flagged_by_the_editor_and_by_check(editor, cli, tmp_path, right, wrong, cause):
    text = STARTER.read_text()
    (path := tmp_path / "scenario.yaml").write_text(text.replace(right, wrong, 1))
    assert not editor.is_valid(YamlFile(path).data)
    printed = cli("check", path)
    line = int(printed.err.removeprefix(f"error: {path}:").partition(":")[0])
    assert (printed.code, cause in printed.err) == (2, True)
    assert 0 <= text[: text.index(right)].count("\n") + 1 - line <= 2  # An event's fault is at its first line.


def test_a_time_needs_no_quotes_between_braces(cli, tmp_path):
    (path := tmp_path / "scenario.yaml").write_text(STARTER.read_text().replace("2025-01-06,", "2025-01-06T08:30,"))
    assert cli("check", path).code == 0


def test_inline_events_are_ordered_by_time_and_a_change_to_them_is_seen(tmp_path):
    (path := tmp_path / "scenario.yaml").write_text(STARTER.read_text())
    assert "Carl takes" not in worldreplay.replay(path, at="2025-01-08").call("slack_search_public", query="billing")
    path.write_text(STARTER.read_text().replace("2025-01-21T15:30", "2025-01-06T15:30"))
    assert "Carl takes" in worldreplay.replay(path, at="2025-01-06").call("slack_search_public", query="billing")
