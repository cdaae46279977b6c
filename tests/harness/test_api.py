"""The Python API gives, as objects, what the commands print."""

import json
import re
from pathlib import Path

import pytest

import worldreplay
from worldreplay import InputError
from worldreplay.servers.gateway.client import McpClient


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    return folder, {name: worldreplay.run("handover", name, out=folder / name) for name in ("oracle", "idle")}


def as_printed(result):
    return json.loads(result.model_dump_json())


def test_a_saved_run_scores_as_it_did_and_as_the_command_prints(runs, cli, tmp_path):
    folder, scores = runs
    score = worldreplay.score(str(folder / "oracle"), csv=str(tmp_path / "tasks.csv"))
    assert score == scores["oracle"]
    assert as_printed(score) == cli("score", folder / "oracle", "--json").json()
    assert len((tmp_path / "tasks.csv").read_text().splitlines()) > len(score.tasks)


def test_compare_names_the_tasks_lost(runs):
    folder, scores = runs
    comparison = worldreplay.compare(folder / "oracle", folder / "idle")
    assert comparison.correctness.difference == -1
    assert {task.id for task in comparison.lost} == {task.id for task in scores["oracle"].tasks}


def test_report_writes_a_page_and_prints_nothing(runs, tmp_path, capsys):
    page = worldreplay.report(runs[0] / "oracle", str(runs[0] / "idle"), out=str(tmp_path / "page.html"))
    assert {"oracle", "idle"} <= set(re.findall(r"\w+", page.read_text()))
    assert capsys.readouterr() == ("", "")


def test_check_gives_what_the_command_prints(cli):
    checked = worldreplay.check("handover")
    assert checked.ok
    assert as_printed(checked) == cli("check", "handover", "--json").json()


def test_generate_makes_a_suite_from_any_seeds(allotments, tmp_path):
    made = worldreplay.generate("allotments", str(tmp_path / "suite"), seeds=range(3, 5))
    assert made.scenarios == sorted(made.path.iterdir()) == [tmp_path / "suite" / f"allotments-{n}" for n in (3, 4)]


def test_doctor_examines_a_function():
    checkup = worldreplay.doctor(lambda session: None)
    assert (checkup.ok, checkup.checks[-1].check) == (False, "connects")


def test_estimate_counts_the_tasks_that_would_be_asked(runs):
    assert worldreplay.estimate("handover", repeat=2).tasks == 2 * len(runs[1]["idle"].tasks)


def test_probe_gives_a_gate_and_raises_nothing_when_it_fails():
    assert worldreplay.probe("gullible", only="lease-queries").gate.verdict == "failed"


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: worldreplay.run("handover"), "name one agent"),
        (lambda: worldreplay.run("handover", "idle", resume=True), "resume needs `out`"),
        (lambda: worldreplay.generate("stale"), "give --out"),
        (lambda: worldreplay.generate("stale", "out", size="huge"), "small or full"),
        (lambda: worldreplay.probe("idle", fail_above=5), "a rate from 0 to 1"),
        (lambda: worldreplay.export("run", format="xml"), "jsonl or tce"),
        (lambda: worldreplay.import_conversations("lokomo", "in", "out"), "locomo"),
        (lambda: worldreplay.import_linear("in", out="out", date_order="ymd"), "dmy or mdy"),
        (lambda: worldreplay.report(), "at least one run"),
    ],
)
def test_bad_input_raises_and_does_not_exit(call, said):
    with pytest.raises(InputError, match=said):
        call()


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="max_call"):
        worldreplay.run("handover", "idle", max_call=3)


@pytest.mark.slow
def test_the_program_in_the_manual_runs(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text()
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.+?)```", page, re.DOTALL)[1], {})
    assert (tmp_path / "report.html").stat().st_size > 10_000


def test_why_gives_the_story_as_objects_and_as_the_command_prints_it(runs, cli):
    task = runs[1]["idle"].tasks[0]
    explained = worldreplay.why(str(runs[0] / "idle"), task.id)
    assert (explained.story.task, bool(explained.story.facts)) == (task, True)
    assert f"{explained}\n" == cli("why", runs[0] / "idle", task.id).out


def test_export_gives_the_lines_that_it_writes(runs, tmp_path):
    lines = worldreplay.export(runs[0] / "oracle", out=str(tmp_path / "log.jsonl"))
    assert lines == [json.loads(line) for line in (tmp_path / "log.jsonl").read_text().splitlines()]
    assert sum(line["type"] == "attempt" for line in lines) == sum(runs[1]["oracle"].summary.stops.values())


def test_memory_is_read_session_by_session_and_rolled_back(tmp_path):
    worldreplay.run("handover", "keyword", out=(run := str(tmp_path / "run")))
    first = worldreplay.memory_log(run)[0]
    added = [line for line in worldreplay.memory_diff(run, first.session).splitlines()[2:] if line.startswith("+")]
    assert len(added) == first.lines_added > 0
    outcome = worldreplay.memory_rollback(run, session=first.session)
    assert (outcome.skipped, bool(outcome.lost)) == ([first.session], True)


def test_an_export_is_imported_from_paths_given_as_text(tmp_path):
    (tmp_path / "issues.csv").write_text("ID,Title,Creator,Created\nENG-1,Slow search,Maya Rao,03/04/2025\n")
    imported = worldreplay.import_linear(str(tmp_path / "issues.csv"), out=str(tmp_path / "ours"), date_order="dmy")
    with worldreplay.replay(imported.scenarios[0]) as world:
        assert json.loads(world.call("linear_get_issue", id="ENG-1"))["createdAt"].startswith("2025-04-03")


def test_a_world_is_served_while_the_block_lasts():
    with worldreplay.serve("handover", port=0) as served, McpClient(served.mcp_url) as client:
        assert json.loads(client.call("next_turn", {}))["status"] == "turn"
    with pytest.raises(InputError, match="cannot reach"), McpClient(served.mcp_url) as client:
        client.tools()
