"""A scenario and a run as each format version saved them. These files are never changed."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from worldreplay.environments.log import tables
from worldreplay.timelines import scenario

SAVED = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=SAVED, ids=lambda folder: folder.name)
def saved(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "saved")


def verdicts(score):
    names = ("id", "status", "diagnosis", "score", "tool_calls", "redundant_calls")
    return [[task[name] for name in names] for task in score["tasks"]]


def test_each_version_has_its_fixture():
    assert [folder.name for folder in SAVED] == [f"format-{n + 1}" for n in range(max(tables.FORMAT, scenario.FORMAT))]


def test_a_saved_run_gives_its_score_and_opens_in_every_command(saved, cli):
    then, now = json.loads((saved / "score.json").read_text()), cli("score", saved / "run", "--json").json()
    assert verdicts(now) == verdicts(then)
    assert set(then["summary"]) <= set(now["summary"])
    for words in (["why", "who"], ["report", "--out", "report.html"], ["export"], ["compare", saved / "run"]):
        assert cli(words[0], saved / "run", *words[1:]).code == 0, words


def test_a_saved_scenario_is_certified_and_goes_on_from_the_saved_runs_memory(saved, cli):
    assert cli("check", saved / "scenario").code == 0
    score = cli("run", saved / "scenario", "--agent", "keyword", "--from", f"{saved / 'run'}@catching-up", "--json")
    assert verdicts(score.json()) == verdicts(json.loads((saved / "score.json").read_text()))


def test_a_newer_run_is_refused_clearly(saved, cli):
    (file,) = (saved / "run").glob("*.db")
    with closing(sqlite3.connect(file)) as run:
        run.execute("PRAGMA user_version = 99")
    refusals = [cli("score", saved / "run")]
    (saved / "run" / "run.json").write_text('{"format": 99}')
    refusals.append(cli("score", saved / "run"))
    assert [(printed.code, "format 99 is newer" in printed.err) for printed in refusals] == [(2, True)] * 2
