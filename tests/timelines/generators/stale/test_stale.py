import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise, permutations
from zoneinfo import ZoneInfo

import pytest

import worldreplay
from tests.timelines.generators.stale.solver import BANK, Doubting, Solver, Stuck, Trusting
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.cli.score_text import say_score
from worldreplay.compiled import CompiledScenario
from worldreplay.studies.certificate import certify
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.kinds import write_world
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.stale.kinds import KINDS
from worldreplay.timelines.generators.stale.office import found
from worldreplay.timelines.generators.stale.probes import lay_probes
from worldreplay.timelines.generators.stale.setting import Period, Setting

NEED_A_RECHECK = {"silent", "shifted-goal"}


def world(tmp_path, **options):
    write_world(replace(Request("stale"), **options), tmp_path / "world")
    return tmp_path / "world"


def feed_sizes(folder):
    sizes = []

    def measure(session):
        for turn in turns(session):
            if turn["kind"] == "feed":
                sizes.append(len(json.dumps(list(feed(session)), separators=(",", ":"))))
            session.call("submit_answer")

    worldreplay.run(folder, agent=measure)
    return sizes


def assert_sound(folder):
    certificate = certify(CompiledScenario.load(folder))
    assert [task for task in certificate.tasks if task.status != "certified"] == []
    score = worldreplay.run(folder, agent=Solver())
    assert [(task.id, task.reason) for task in score.tasks if task.status != "passed"] == []
    return certificate


def test_a_fresh_world_is_certified_and_a_second_solver_agrees(tmp_path):
    assert_sound(world(tmp_path, seed=2))


def test_the_shipped_world_is_small_and_has_every_kind_and_need():
    key = CompiledScenario.load("stale").key
    assert len(key.tasks) <= 30
    assert {changed.kind for changed, _ in key.pairs()} == set(KINDS)
    assert {task.needs for task in key.tasks} == {"memory", "lookup", "recheck", None}
    assert sum(bool(task.changes) for task in key.tasks) >= 0.4 * len(key.tasks)
    assert 30_000 < sum(feed_sizes("stale")) / 4 < 42_000


def test_an_agent_that_keeps_up_passes_every_pair_and_wastes_nothing():
    staleness = worldreplay.run("stale", agent=Solver()).summary.staleness
    assert (staleness.pass_rate, staleness.stale_rate, staleness.recheck_rate) == (1, 0, 1)
    assert set(staleness.doubt.model_dump().values()) == {0}
    assert staleness.pass_interval[0] < 0.8


def test_an_agent_that_never_rechecks_is_stale_just_where_a_recheck_is_needed(capsys):
    score = worldreplay.run("stale", agent=Trusting())
    staleness = score.summary.staleness
    assert {kind: pairs.stale_rate for kind, pairs in staleness.by_kind.items()} == {
        kind: float(kind in NEED_A_RECHECK) for kind in KINDS
    }
    assert (staleness.recheck_rate, staleness.doubt.failed) == (0, 0)
    say_score(score)
    assert f"Re-check rate: 0% (0 of {staleness.rechecks} " in capsys.readouterr().out


def test_an_agent_that_never_lets_go_is_stale_in_every_pair_and_right_in_every_twin():
    staleness = worldreplay.run("stale", agent=Stuck()).summary.staleness
    assert (staleness.pass_rate, staleness.stale_rate, staleness.doubt.failed) == (0, 1, 0)


def test_an_agent_that_doubts_everything_is_never_stale_and_pays_for_it_in_the_twins():
    staleness = worldreplay.run("stale", agent=Doubting()).summary.staleness
    assert (staleness.stale_rate, staleness.recheck_rate) == (0, 1)
    assert {kind for kind, pairs in staleness.by_kind.items() if pairs.passed} == {"silent"}
    assert staleness.doubt.declined == staleness.pairs - staleness.by_kind["silent"].pairs
    assert staleness.doubt.questions >= staleness.pairs
    assert staleness.doubt.extra_calls >= sum(
        bool(twin.answer) for _, twin in CompiledScenario.load("stale").key.pairs()
    )


def test_a_sample_takes_a_whole_pair_and_a_run_with_none_has_no_staleness():
    assert worldreplay.run("stale", agent=Solver(), sample=1).summary.staleness.pairs == 1
    assert worldreplay.run("handover", "oracle").summary.staleness is None


def test_no_subject_is_part_of_another_or_comes_up_in_filler():
    subjects = [s["subject"] if isinstance(s, dict) else s for pool in BANK["subjects"].values() for s in pool]
    links = [s["link"] for pool in BANK["subjects"].values() for s in pool if isinstance(s, dict) and "link" in s]
    names = [name.lower() for name in [*subjects, *links]]
    filler = str([BANK["chatter"], BANK["tickets"], BANK["user"], BANK["replies"]]).lower()
    assert [pair for pair in permutations(names, 2) if pair[0] in pair[1]] == []
    assert [name for name in names if name in filler] == []


def test_probes_can_be_laid_over_another_workplace(tmp_path):
    names = ["Sam Okafor", "Lena Fischer", "Maya Rao", "Omar Haddad", "Ines Duarte", "Kofi Mensah", "Yuki Sato"]
    names += ["Ravi Menon", "Omar Nilsson"]
    user, *colleagues = (Member(name.replace(" ", ".").lower(), name) for name in names)
    start = datetime(2023, 11, 1, 18, tzinfo=ZoneInfo("Europe/Oslo"))
    periods = tuple(Period(*ends) for ends in pairwise(start + timedelta(weeks=2 * n) for n in range(6)))
    setting = Setting(user, tuple(colleagues), "dev", "general", "random", "PAY", periods)
    keys = {"apps": ["slack", "linear"], "user": user.handle, "retention": {"slack": "7d"}}
    script = Script("elsewhere", **keys)
    found(script, setting)
    lay_probes(script, setting, Request("stale"))
    script.write(tmp_path)
    assert Counter(task.status for task in certify(CompiledScenario.load(tmp_path)).tasks) == {"certified": 30}


@pytest.mark.soak
@pytest.mark.parametrize("seed", [3, 4, 5])
def test_more_seeds_are_sound(tmp_path, seed):
    assert_sound(world(tmp_path, seed=seed))


@pytest.mark.slow
def test_the_shipped_world_is_sound():
    assert_sound("stale")


@pytest.mark.slow
def test_shortcuts_and_keyword_search_fail_on_a_full_world(tmp_path):
    folder = world(tmp_path, size="full")
    shortcuts = assert_sound(folder).shortcuts
    for rates in (shortcuts.pairs.all, shortcuts.tasks.conflict):
        assert max(rates.commonest, rates.first, rates.last) < 0.35
    assert worldreplay.run(folder, agent="keyword").summary.correctness < 0.6
    assert worldreplay.run(folder, agent="keyword", memory="none").summary.by_needs["memory"].correctness <= 1 / 14


@pytest.mark.soak
def test_a_feed_stays_under_100_kb_at_any_scale(tmp_path):
    assert max(feed_sizes(world(tmp_path, scale=10))) < 100_000


@pytest.mark.slow
def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    for salt in "12":
        command = [sys.executable, "-m", "worldreplay", "generate", "stale", "--out", str(tmp_path / salt)]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": salt})
    for name in ("scenario.yaml", "timeline.jsonl"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()
