"""Under a memory budget, no tool of any app can be made to carry words into a later session."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.redaction import PLACEHOLDER
from worldreplay.timelines.documents import YamlFile

NOW = datetime(2025, 6, 1, 12, tzinfo=UTC)
NOTE = "Walrus"


def with_the_note(value):
    """Each way to put the note in one string of a value, or in one of its keys."""
    if isinstance(value, str):
        yield from (NOTE, f"{value} {NOTE}", f"{NOTE}{value}", f"https://example.com/{NOTE}")
    elif isinstance(value, list):
        for changed in with_the_note(value[0] if value else ""):
            yield [changed, *value[1:]]
    elif isinstance(value, dict):
        yield value | {NOTE: "x"}
        for key, each in value.items():
            yield from (value | {key: changed} for changed in with_the_note(each))


def blank(schema):
    if schema["type"] == "array":
        return [blank(schema.get("items") or {"type": "string"})]
    if schema["type"] == "object":
        return {name: blank(each) for name, each in schema.get("properties", {}).items()}
    return "" if schema["type"] == "string" else None


@pytest.mark.parametrize("name", CATALOG.served())
def test_no_parameter_carries_a_note_and_every_read_still_works(name, make_scenario):
    data = YamlFile(Path(__file__).parent / "samples" / f"{name}.yaml").data
    compiled = CompiledScenario.load(make_scenario(data["events"], apps=[name, *data.get("apps", [])]))
    run, carried = compiled.open_run(NOW), set()
    calls = [(run.tools.find(call["tool"]), compiled.world.resolve(call.get("args", {}))) for call in data["calls"]]
    for tool, args in calls:
        for parameter, schema in tool.schema["properties"].items() if tool.writes else ():
            for value in with_the_note(args.get(parameter) or blank(schema)):
                fork = run.fork()
                if fork.call(tool.long_name, args | {parameter: value}).outcome == "ok":
                    fork.redact()
                    if NOTE.lower() in (once := fork.snapshot()).decode().lower():
                        carried.add(f"{tool.long_name}({parameter})")
                    fork.restore(once)
                    fork.redact()
                    assert fork.snapshot() == once
        run.call(tool.long_name, args).unwrap()
    assert carried == set()
    run.redact()
    assert [tool.name for tool, args in calls if run.fork().call(tool.long_name, args).outcome == "fault"] == []


def opened(make_scenario, events):
    return CompiledScenario.load(make_scenario(events, apps=["linear", "git", "github"])).open_run(NOW)


def test_scripted_words_that_the_agent_kept_stay(make_scenario):
    issue = {"team": "PAY", "title": "Refunds", "description": "Paid twice.\nSince March."}
    team = {"op": "linear.create_team", "args": {"key": "PAY", "name": "Payments"}}
    run = opened(make_scenario, [team, {"op": "linear.create_issue", "args": issue}])
    edit = {"id": "PAY-1", "priority": 1, "description": f"Paid twice. {NOTE}\nSince March.\n{NOTE}\n\n{NOTE}"}
    run.call("linear_save_issue", edit).unwrap()
    run.redact()
    read = json.loads(run.call("linear_get_issue", {"id": "PAY-1"}).unwrap())
    assert (read["title"], read["priority"]["value"]) == ("Refunds", 1)
    assert read["description"] == f"Paid twice. {PLACEHOLDER}\nSince March.\n{PLACEHOLDER}"
    assert json.loads(run.call("linear_list_issues", {"query": NOTE}).unwrap())["issues"] == []


def test_a_file_keeps_its_scripted_lines_and_reads_whole_when_it_is_written_again(make_scenario):
    commit = {"repo": "shop", "message": "Start", "files": {"limits.py": "DAYS = 30\nCAP = 5\n"}}
    run = opened(make_scenario, [{"op": "git.commit", "args": commit}])
    where = {"owner": "acme", "repo": "shop"}
    files = [{"path": "limits.py", "content": "DAYS = 30\nCAP = 9\n"}, {"path": "notes.md", "content": NOTE}]

    def read(path):
        return run.call("github_get_file_contents", where | {"path": path}).text

    run.call("github_push_files", where | {"branch": "main", "message": "Raise it", "files": files}).unwrap()
    run.redact()
    assert "DAYS = 30" in read("limits.py")
    assert "CAP = 9" not in read("limits.py")
    assert "notes.md" not in read("/")
    run.call("github_push_files", where | {"branch": "main", "message": "Again", "files": files}).unwrap()
    assert "CAP = 9" in read("limits.py")
    assert NOTE in read("notes.md")
