import json
from pathlib import Path

import pytest

from tests.exports import (
    ISSUE,
    call,
    contents_of,
    events_of,
    get_issue,
    read_channel,
    said,
    slack_files,
    ts,
    when,
    write_csv,
    write_zip,
)
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.exports.options import Options
from worldreplay.timelines.importers.linear import import_linear

YAML = """\
# Written by hand.
format: 1
name: mine
{apps}
user: sam  # that is me
timeline: timeline.jsonl
facts:
    owner: {{type: person, history: [{{value: maya, evidence: [told]}}]}}
sessions:
    - {{id: one, at: 2025-03-02, turns: [{{id: who, ask: "Who has refunds?", answer: {{fact: owner}}}}]}}
"""
MARCH = {"at": "2025-03-01T09:00:00", "app": "people", "op": "add"}
TIMELINE = [
    MARCH | {"args": {"handle": "sam", "name": "Sam Okafor"}},
    MARCH | {"args": {"handle": "maya", "name": "M. Rao", "email": "Maya@acme.example"}},
    MARCH | {"args": {"handle": "lf", "name": "Léna Fischer"}},
    MARCH | {"app": "slack", "op": "create_channel", "args": {"name": "general"}},
    MARCH | {"id": "told", "app": "slack", "op": "post", "args": {"channel": "general", "text": "Maya has refunds"}},
]


@pytest.fixture
def mine(tmp_path):
    def write(apps="apps: [slack]  # so far", more=(), encoding="utf-8", newline="\n"):
        (folder := tmp_path / "mine").mkdir()
        lines = "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in [*TIMELINE, *more])
        (folder / "scenario.yaml").write_text(YAML.format(apps=apps), encoding, newline=newline)
        (folder / "timeline.jsonl").write_text(lines, encoding, newline=newline)
        write_csv(tmp_path / "issues.csv", [ISSUE])
        write_zip(tmp_path / "slack.zip", slack_files([said(0, "from Maya"), said(1, "from Lena", "U3")]))
        return folder

    return write


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("apps: [slack]  # so far", "apps: [slack, linear]  # so far"),
        ("apps:\n  - slack  # é\n", "apps:\n  - slack  # é\n  - linear\n"),
        ("apps:\n- slack", "apps:\n- slack\n- linear"),
        ("apps: []", "apps: [linear]"),
    ],
)
def test_the_scenario_file_only_gains_the_app(cli, mine, before, after):
    folder = mine(before)
    assert cli("import", "linear", "issues.csv", "--into", folder).code == 0
    assert (folder / "scenario.yaml").read_text("utf-8") == YAML.format(apps=after)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_scenario_saved_on_windows_takes_an_import_and_still_passes_check(cli, mine, encoding, newline):
    folder = mine(encoding=encoding, newline=newline)
    cli("import", "linear", "issues.csv", "--into", folder)
    assert get_issue(folder)["createdBy"] == "M. Rao"
    assert cli("check", folder).code == 0


def test_people_are_matched_by_email_then_name_and_exist_in_time(cli, mine):
    folder = mine()
    printed = cli("import", "slack", "slack.zip", "--into", folder)
    assert [post["actor"] for post in events_of(folder, "post")[:2]] == ["maya", "lf"]
    assert sorted(event["args"]["handle"] for event in events_of(folder, "add")) == ["lf", "maya", "omar", "sam"]
    assert all(part in printed.out for part in ("Lena Fischer (U3) as lf", "Omar Haddad <omar@", "#general-2"))
    assert "from Lena" in read_channel(folder, "2025-01-06")


def test_the_mapping_file_settles_the_rest(cli, mine, tmp_path):
    folder = mine()
    (tmp_path / "people.yaml").write_text("OMAR@acme.example: Sam Okafor\nnobody@acme.example: lf\n")
    printed = cli("import", "linear", "issues.csv", "--into", folder, "--people", "people.yaml")
    assert get_issue(folder)["assignee"] == "Sam Okafor"
    assert "name nobody in this export: 1 (nobody@acme.example)" in printed.out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("omar,sam\n", "people.yaml:1: this is not a YAML mapping"),
        ("x: y\nomar@acme.example:\n", "people.yaml:2: 'omar@acme.example' needs a handle"),
        ("x: y\nomar@acme.example: Sam Okafr\n", "people.yaml:2: 'Sam Okafr' is nobody's"),
    ],
)
def test_a_faulty_mapping_file_is_refused_at_its_line(cli, mine, tmp_path, text, cause):
    (tmp_path / "people.yaml").write_text(text)
    assert cause in cli("import", "linear", "issues.csv", "--into", mine(), "--people", "people.yaml").err


def test_importing_again_and_a_dry_run_change_nothing(cli, mine):
    folder = mine()
    before = contents_of(folder)
    assert cli("import", "slack", "slack.zip", "--into", folder, "--dry-run", "--json").json()["messages"] == 2
    assert contents_of(folder) == before
    cli("import", "slack", "slack.zip", "--into", folder)
    once = contents_of(folder)
    report = cli("import", "slack", "slack.zip", "--into", folder, "--json").json()
    assert (contents_of(folder), report["messages"], report["skipped"]) == (once, 0, 3)


def test_next_months_export_continues_a_thread_in_a_channel_that_was_archived_since(cli, tmp_path):
    for name, message in [("jan", said(0)), ("feb", said(50_000, "at last", thread_ts=ts(0)))]:
        write_zip(tmp_path / name, slack_files([message], is_archived=True))
    cli("import", "slack", "jan", "--out", "s")
    assert cli("import", "slack", "feb", "--into", "s").code == 0
    assert "at last" in call(tmp_path / "s", None, "slack_read_thread", channel_id="C1", message_ts=ts(0))
    assert len(events_of(tmp_path / "s", "archive_channel")) == 1


@pytest.mark.parametrize(
    ("source", "event", "cause"),
    [
        (
            "issues.csv",
            {"app": "linear", "op": "create_team", "args": {"key": "PAY", "name": "P"}},
            "a team PAY of its",
        ),
        ("slack.zip", {"app": "slack", "op": "create_channel", "args": {"name": "x", "id": "C1"}}, "does not fit"),
        ("slack.zip", {"app": "slack", "op": "post", "args": {"channel": "x", "text": ""}}, "mine/timeline.jsonl:6"),
    ],
)
def test_an_export_that_does_not_fit_changes_nothing(cli, mine, source, event, cause):
    folder = mine(more=[MARCH | event])
    before = contents_of(folder)
    printed = cli("import", "slack" if source == "slack.zip" else "linear", source, "--into", folder)
    assert (printed.code, cause in printed.err, contents_of(folder)) == (2, True, before), printed.err


@pytest.mark.parametrize("name", ["timeline.jsonl", "scenario.yaml"])
def test_a_failure_between_two_files_puts_the_first_back(cli, mine, monkeypatch, name):
    folder, replace = mine(), Path.replace
    before = contents_of(folder)

    def fail_on_one(path, target):
        if (path.parent.name, path.name) == ("new", name):
            raise OSError("the disk is full")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", fail_on_one)
    assert cli("import", "linear", "issues.csv", "--into", folder).code == 1
    assert contents_of(folder) == before


def test_an_edit_made_during_the_import_is_not_overwritten(mine, tmp_path):
    timeline = mine() / "timeline.jsonl"
    options = Options(into=timeline.parent, verify=lambda _: timeline.write_text("edited"))
    with pytest.raises(InputError, match="changed the scenario meanwhile"):
        import_linear(tmp_path / "issues.csv", options)
    assert timeline.read_text() == "edited"


@pytest.mark.parametrize("order", [("jan", "feb"), ("feb", "jan")])
def test_what_one_export_had_to_assume_gives_way_to_another_that_dates_it(cli, tmp_path, order):
    february = [said(50_000, "still here", "U3"), said(50_001, "", "U3", subtype="group_leave")]
    for name, messages in [
        ("jan", [said(0, "new here", "U3")]),
        ("feb", [*february, said(50_002, subtype="group_archive")]),
    ]:
        write_zip(tmp_path / name, slack_files(messages, is_archived=True, is_private=True))
    cli("import", "slack", order[0], "--out", "s", "--user", "maya")
    assert cli("import", "slack", order[1], "--into", "s").code == 0
    assert all(text in read_channel(tmp_path / "s") for text in ("new here", "still here"))
    assert [event["at"][:7] for event in events_of(tmp_path / "s", "archive_channel")] == ["2025-02"]


def test_an_import_that_was_cut_short_can_be_completed(cli, tmp_path):
    messages = [said(0, "early"), said(1, subtype="channel_archive"), said(9, subtype="channel_unarchive"), said(10)]
    write_zip(tmp_path / "a.zip", slack_files(messages))
    cli("import", "slack", "a.zip", "--out", "whole")
    cli("import", "slack", "a.zip", "--out", "s", "--since", when(5))
    cli("import", "slack", "a.zip", "--into", "s")
    assert events_of(tmp_path / "s") == events_of(tmp_path / "whole")
