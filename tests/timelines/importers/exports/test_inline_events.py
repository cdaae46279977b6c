import json
import re
from pathlib import Path

import pytest

from tests.exports import ISSUE, contents_of, events_of, write_csv
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.importers.exports.inline_events import without_events
from worldreplay.timelines.loading import load_scenario

KEYS = "format: 1\nname: mine\napps: [slack]  # so far\n"
SAM = "{at: 2025-01-06, op: people.add, args: {handle: sam, name: Sam}}"


@pytest.fixture
def starter(cli, tmp_path):
    assert cli("new", "mine").code == 0
    write_csv(tmp_path / "issues.csv", [ISSUE])
    return tmp_path / "mine"


def test_a_new_scenario_takes_an_import_and_keeps_every_line_and_event(cli, starter):
    before = load_scenario(starter)
    printed = cli("import", "linear", "issues.csv", "--into", starter)
    assert "The events of scenario.yaml go to timeline.jsonl." in printed.out
    lines = {line.removeprefix("# ") for line in (starter / "scenario.yaml").read_text().splitlines()}
    assert {line.removeprefix("# ") for line in before.document.text.splitlines()} <= lines
    own = [placed.event.model_dump(exclude_defaults=True) for placed in before.inline]
    assert [event for event in events_of(starter) if event in own] == own
    assert len(events_of(starter, "create_issue")) == 1
    assert cli("check", starter).code == 0
    imported = contents_of(starter)
    assert cli("import", "linear", "issues.csv", "--into", starter).code == 0
    assert contents_of(starter) == imported


def test_a_dry_run_a_misfit_and_a_full_disk_leave_the_events_inline(cli, starter, tmp_path, monkeypatch):
    before, replace = contents_of(starter), Path.replace

    def fail_on_the_yaml(path, target):
        if (path.parent.name, path.name) == ("new", "scenario.yaml"):
            raise OSError("the disk is full")
        return replace(path, target)

    assert cli("import", "linear", "issues.csv", "--into", starter, "--dry-run").code == 0
    clash = write_csv(tmp_path / "clash.csv", [ISSUE | {"ID": "APP-1", "Team": "App"}])
    assert cli("import", "linear", clash, "--into", starter).code == 2
    monkeypatch.setattr(Path, "replace", fail_on_the_yaml)
    assert cli("import", "linear", "issues.csv", "--into", starter).code == 1
    assert contents_of(starter) == before


@pytest.mark.parametrize(
    ("text", "in_place"),
    [
        (f"{KEYS}timeline:  # all of it\n- {SAM}  # me\n# who\nuser: sam\n", True),
        (f"{KEYS}user: sam\ntimeline:\n  # first\n  - {SAM}  # no end of line", True),
        (f"---\n{KEYS}user: sam\ntimeline: [\n  {SAM},  # me\n]\n...\n", True),
        (f"{KEYS}user: sam\ntimeline: []  # none yet\n", True),
        (f"{KEYS}timeline:\n  - &me {SAM}\n  - *me  # twice\nuser: sam\n", True),
        (re.sub("(?m)^", "  ", f"{KEYS}timeline:\n- {SAM}  # me\nuser: sam"), True),
        (f"{KEYS}timeline:\n  - {SAM.replace('sam', '&me sam')}  # me\nuser: *me\n", False),
        (json.dumps({"format": 1, "name": "mine", "apps": ["slack"], "user": "sam", "timeline": []}), False),
    ],
)
def test_only_the_timeline_changes_and_no_comment_is_lost_however_the_yaml_is_laid_out(tmp_path, text, in_place):
    (path := tmp_path / "scenario.yaml").write_text(text)
    file = load_scenario(path)
    path.write_text(revised := without_events(file))
    assert YamlFile(path).data == file.document.data | {"timeline": "timeline.jsonl"}
    assert [comment for comment in re.findall("# .+", text) if comment not in revised] == []
    assert revised.startswith(text[: text.index("timeline")]) == in_place
