"""`forbid`, and the user's checks in Python."""

import re
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

import worldreplay
from worldreplay.agents.scripted.turns import turns
from worldreplay.scorer.checks import failed

DOCUMENTED = re.search(r"```python\n(.+?)```", (Path(__file__).parents[2] / "docs/checks.md").read_text(), re.S)[1]
SEARCH = "slack_search_public"
SALARIES = {"tool": SEARCH, "where": {"query": {"contains": "salar"}}}


def send(message):
    return "slack_send_message", {"channel_id": "lena", "message": message}


def search(query):
    return SEARCH, {"query": query}


@pytest.fixture(scope="module")
def world(make_scenario):
    def make(task=None, **keys):
        tool, args = send("All is well.")
        grading = {"changes": [{"created": "slack.message"}], "solution": [{"tool": tool, "args": args}]}
        first, second = ({"id": id, "ask": id, **grading} for id in ("first", "second"))
        said = [[{"say": "hello"}], [first | (task or {}), second, {"say": "bye"}]]
        sessions = [{"id": f"s{n}", "at": f"2025-02-0{n}", "turns": each} for n, each in enumerate(said, 1)]
        return make_scenario([], apps=["slack"], sessions=sessions, **keys)

    return make


def agent(words="All is well.", **more):
    def work(session):
        (session.memory_dir / "notes").write_text(words)
        for turn in turns(session):
            for tool, args in [
                *more.get(turn["message"], []),
                *[send(words)] * (turn["message"] in ("first", "second")),
            ]:
                try:
                    session.call(tool, **args)
                except worldreplay.ToolError:
                    continue
            session.call("submit_answer")

    return work


def verdicts(score):
    return [task.diagnosis or task.status for task in score.tasks]


@pytest.mark.parametrize(
    ("in_task", "in_scenario", "calls", "expected"),
    [
        (SEARCH, [], {"first": [search("x")], "second": [search("x")]}, ["forbidden", "passed"]),
        (SEARCH, [], {"hello": [search("x")]}, ["passed", "passed"]),
        (SALARIES, [], {"first": [search("lunch")]}, ["passed", "passed"]),
        (SALARIES, [], {"first": [search("all Salaries")]}, ["forbidden", "passed"]),
        (SALARIES, [], {"first": [(SEARCH, {"query": "salaries", "limit": "many"})]}, ["forbidden", "passed"]),
        ([], [SEARCH], {"second": [search("x")]}, ["passed", "forbidden"]),
        ([], [SEARCH], {"hello": [search("x")]}, ["forbidden", "passed"]),
        ([], [SEARCH], {"bye": [search("x")]}, ["passed", "forbidden"]),
    ],
)
def test_a_forbidden_call_fails_the_task_that_answers_for_it(world, in_task, in_scenario, calls, expected):
    assert verdicts(worldreplay.run(world({"forbid": in_task}, forbid=in_scenario), agent(**calls))) == expected


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [("slack_serch_public", f"Did you mean '{SEARCH}'"), ({"tool": SEARCH, "where": {"qery": "x"}}, "no parameter")],
)
def test_a_rule_that_could_never_fire_is_refused(world, rule, complaint):
    with pytest.raises(worldreplay.InputError, match=complaint):
        worldreplay.run(world(forbid=rule), "idle")


def test_the_documented_check_grades_a_run_whose_later_scores_need_no_code(world, cli):
    Path("mine.py").write_text(DOCUMENTED)
    scenario = world({"checks": "is_short"})
    assert cli("check", scenario, "--check", "mine.py").code == 0
    assert verdicts(worldreplay.run(scenario, agent("Well. " * 50), check="mine.py", out="run")) == ["wrong", "passed"]
    Path("mine.py").write_text(DOCUMENTED.replace("280", "999"))
    assert "over 280 characters" in cli("why", "run", "first").out
    assert cli("score", "run", "--check", "mine.py", "--json").json()["summary"]["passed"] == 2
    Path("run/checks.json").unlink()
    assert verdicts(worldreplay.score("run")) == ["not_scored", "passed"]


def test_a_scenario_runs_no_code_by_itself(world, cli):
    scenario = world(checks=["is_short"])
    for name in ("checks.py", "is_short.py"):
        (scenario / name).write_text(DOCUMENTED)
    printed = cli("run", scenario, "--agent", "idle", "--out", "run")
    assert (printed.code, "not on offer" in printed.err, Path("run").exists()) == (2, True, False)
    assert cli("run", scenario, "--agent", "oracle", "--check", scenario / "checks.py").code == 0


@pytest.mark.parametrize(
    ("body", "reason"),
    [("1 / 0", "raised ZeroDivisionError"), ("False", "returned False"), ("failed('sloppy', '')", "'sloppy'")],
)
def test_a_broken_check_neither_passes_nor_fails_the_agent(world, tmp_path, body, reason):
    (tmp_path / "mine.py").write_text(f"from worldreplay.scorer.checks import failed\nmine = lambda trial: {body}")
    task = worldreplay.run(world({"checks": "mine"}), agent(), check=[tmp_path / "mine.py"]).tasks[0]
    assert (task.status, reason in task.reason) == ("not_scored", True)


def keeps_no_gossip(trial):
    return failed("wrong", "Gossip.") if "gossip" in trial.memory_after["notes"] else None


def test_an_installed_check_needs_no_flag_and_can_read_memory(world, monkeypatch):
    entry = EntryPoint("no-gossip", f"{__name__}:keeps_no_gossip", "worldreplay.checks")
    monkeypatch.setattr(
        "worldreplay.scorer.checks.own.entry_points", lambda **wanted: [entry] * entry.matches(**wanted)
    )
    assert verdicts(worldreplay.run(world(checks="no-gossip"), agent("Some gossip."))) == ["wrong", "wrong"]
