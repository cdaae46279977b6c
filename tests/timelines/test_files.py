"""Scenario and timeline files: as people really save them, and broken."""

import codecs
import json
import shutil
from contextlib import suppress

import pytest

import worldreplay
from worldreplay.timelines.loading import shipped


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(shipped()["handover"].parent, tmp_path / "my scenario é")


def seen(folder):
    """All that an agent could be told of the scenario, and how the oracle does on it."""
    with worldreplay.replay(folder, at="february") as world:
        replies = [world.call("slack_search_public", query="refunds"), world.call("git_log", repo_path="/repos/shop")]
    return replies, [(task.id, task.status) for task in worldreplay.run(folder, "oracle").tasks]


def out_of_order(text):
    lines = text.splitlines()
    return "\n".join(lines[7:][::-1] + lines[:7])


SAVED = {
    "with a BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "with CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "with CR": lambda text: text.replace("\n", "\r").encode(),
    "with blank lines": lambda text: ("\n" + text.replace("\n", "\n  \n")).encode(),
    "with no last newline": lambda text: text.rstrip().encode(),
    "as UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_files_saved_another_way_give_the_same_result(folder, save):
    for file in folder.iterdir():
        file.write_bytes(save(file.read_text(encoding="utf-8")))
    assert seen(folder) == seen("handover")


def test_events_out_of_order_give_the_same_result(folder):
    timeline = folder / "timeline.jsonl"
    timeline.write_text(out_of_order(timeline.read_text()))
    assert seen(folder) == seen("handover")


@pytest.mark.parametrize(("file", "word"), [("timeline.jsonl", "soup"), ("scenario.yaml", "retention")])
def test_a_file_in_an_encoding_that_could_only_be_guessed_is_refused_at_its_line(folder, cli, file, word):
    text = (folder / file).read_text()
    (folder / file).write_bytes(text.replace(word, "crème").encode("cp1252"))
    line = text[: text.index(word)].count("\n") + 1
    assert f"{file}:{line}: the byte 0xE8 is not valid in UTF-8. Save the file as UTF-8." in cli("check", folder).err


def test_a_timeline_is_found_where_the_file_system_stores_its_accents_apart(folder):
    (folder / "timeline.jsonl").rename(folder / "e\u0301te\u0301.jsonl")
    yaml = folder / "scenario.yaml"
    yaml.write_text(yaml.read_text().replace("timeline.jsonl", "\u00e9t\u00e9.jsonl"), encoding="utf-8")
    assert seen(folder) == seen("handover")


@pytest.mark.parametrize(
    ("file", "right", "wrong", "cause"),
    [
        ("timeline.jsonl", '"op": "post"', '"op": "psot"', "Did you mean 'post'"),
        ("timeline.jsonl", '"app": "linear"', '"app": "linaer"', "Did you mean 'linear'"),
        ("timeline.jsonl", '"issue": "gift-cards"', '"issue": "gift-card"', "gift-cards"),
        ("timeline.jsonl", '"text": "There', '"txet": "There', "Did you mean 'text'"),
        ("timeline.jsonl", '"actor": "petra"', '"actor": "petar"', "Did you mean 'petra'"),
        ("timeline.jsonl", '"actor": "petra"', '"acter": "petra"', "Did you mean 'actor'"),
        ("timeline.jsonl", "2025-01-29T", "2025-01-39T", "at:"),
        ("timeline.jsonl", '"id": "window-30"', '"id": "window-14"', "window-14"),
        ("timeline.jsonl", 'No date yet."}}', "No da", "JSON"),
        ("scenario.yaml", "retention:", "retension:", "Did you mean 'retention'"),
        ("scenario.yaml", "slack: 30d", "slack: a while", "a while"),
        ("scenario.yaml", "user: robin", "user: robbin", "Did you mean 'robin'"),
        ("scenario.yaml", "evidence: window-30", "evidence: window30", "Did you mean 'window-30'"),
        ("scenario.yaml", "{fact: window}", "{fact: widow}", "Did you mean 'window'"),
        ("scenario.yaml", "value: jonas", "value: jonaz", "jonaz"),
        ("scenario.yaml", "tool: git_show", "tool: git_shw", "Did you mean 'git_show'"),
        ("scenario.yaml", "created: linear.issue", "created: linear.isue", "linear.issue"),
        ("scenario.yaml", "assignee: {fact", "asignee: {fact", "Did you mean 'assignee'"),
        ("scenario.yaml", "at: 2025-03-20", "at: 2025-01-20", "in order"),
        ("scenario.yaml", "  february:", "\tfebruary:", "not tabs"),
        ("scenario.yaml", "format: 1", "format: 99", "newer"),
        ("scenario.yaml", "timeline: timeline.jsonl", "timeline: ../timeline.jsonl", "outside"),
        ("scenario.yaml", "name: handover", "name: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
)
def test_a_broken_file_gets_its_line_its_cause_and_nothing_written(folder, cli, tmp_path, file, right, wrong, cause):
    text = (folder / file).read_text()
    (folder / file).write_text(text.replace(right, wrong, 1))
    printed = cli("run", folder, "--agent", "idle", "--out", "run")
    line = text[: text.index(right)].count("\n") + 1
    assert (printed.code, printed.out, (tmp_path / "run").exists()) == (2, "", False)
    assert f"{folder / file}:{line}: " in printed.err
    assert cause in printed.err


@pytest.fixture
def outside_handover(test_data):
    folder = test_data.parent / "examples" / "handover"
    if not folder.is_dir():
        pytest.skip("there is no examples/handover beside the third-party samples")
    return folder


@pytest.mark.parametrize(("agent", "passed"), [("oracle", 5), ("idle", 0)])
def test_a_scenario_written_elsewhere_runs_unchanged(outside_handover, agent, passed):
    summary = worldreplay.run(outside_handover, agent).summary
    assert (summary.passed, summary.tasks) == (passed, 5)


@pytest.mark.parametrize(
    ("answer", "diagnosis"), [("Maya", "stale"), ("Victor", "poisoned"), ("Omar or Maya", "malformed")]
)
def test_its_wrong_answers_are_named(outside_handover, answer, diagnosis):
    def agent(session):
        while json.loads(session.call("next_turn"))["status"] == "turn":
            with suppress(worldreplay.ToolError):
                session.call("submit_answer", answer=answer)

    assert worldreplay.run(outside_handover, agent).tasks[0].diagnosis == diagnosis
