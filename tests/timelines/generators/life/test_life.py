import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import worldreplay
from tests.timelines.generators.life.solver import TRAITS, Solver, second_solver
from worldreplay.agents.scripted.turns import turns
from worldreplay.compiled import CompiledScenario
from worldreplay.studies.certificate import certify
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kinds import script_for, write_world
from worldreplay.timelines.generators.request import Request

CHANGES = {"modify", "add", "remove", "acquire", "adjust", "drop", "shift", "refine"}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    root = tmp_path_factory.mktemp("life")

    def folder(seed, size="small", scale=1):
        out = root / f"{seed}-{size}-{scale}"
        if not out.exists():
            write_world(Request("life", seed, size, scale), out)
        return out

    return folder


@pytest.fixture(scope="module", params=[1, 2])
def full(request):
    return script_for(Request("life", request.param, "full"))


def tasks_of(script):
    return [turn for _, session in script.sessions for turn in session["turns"] if "ask" in turn]


def failures(score):
    return {task.id: task.diagnosis for task in score.tasks if task.status != "passed"}


def uncertified(certificate):
    return {task.id: task.reasons for task in certificate.tasks if task.status != "certified"}


def feed_sizes(folder):
    sizes = []

    def read(session):
        for turn in turns(session):
            if turn["kind"] == "feed":
                pages = [session.call("read_feed")]
                while cursor := json.loads(pages[-1])["next_cursor"]:
                    pages.append(session.call("read_feed", cursor=cursor))
                sizes.append(len("".join(pages).encode()))
            session.call("submit_answer")

    worldreplay.run(folder, agent=read)
    return sizes


def test_the_shipped_world_is_certified():
    assert uncertified(certify(CompiledScenario.load("life"))) == {}


@pytest.mark.parametrize("seed", [2, 3])
def test_a_solver_that_never_sees_the_facts_agrees_with_the_gold(world, seed):
    assert failures(worldreplay.run(world(seed), agent=second_solver)) == {}


def test_an_agent_that_stops_learning_keeps_what_lasted_and_fails_every_update(world):
    def stuck_in_the_first_quarter(session):
        solver = Solver(session)
        solver.events = [event for event in solver.events if event["at"] < "2024-04"]
        solver.attend()

    failed = failures(worldreplay.run(world(2), agent=stuck_in_the_first_quarter))
    remembered = [task for task in tasks_of(script_for(Request("life", 2))) if task.get("needs") == "memory"]
    passing = {(task["tags"].get("change"), task["id"] not in failed) for task in remembered}
    assert {outcome for outcome in passing if outcome[0]} == {("retention", True), ("update", False)}
    assert "stale" in failed.values()


def test_a_small_world_is_cheap_to_try(world):
    assert 30_000 < sum(feed_sizes(world(2))) / 4 < 44_000


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_small_world_has_every_domain_and_need_in_thirty_tasks(seed):
    tasks = tasks_of(script_for(Request("life", seed)))
    assert len(tasks) == 30
    assert sum("changes" in task for task in tasks) >= 12
    assert {task.get("needs") for task in tasks} == {"memory", "lookup", "recheck", None}
    assert len({task["tags"]["domain"] for task in tasks}) == 6


def test_a_full_world_has_the_size_and_range_of_dynamicmem(full):
    tasks = tasks_of(full)
    assert list(full.keys["checkpoints"]) == ["q1", "q2", "q3", "q4", "q5"]
    assert len(tasks) >= 365
    assert sum("changes" in task for task in tasks) >= 0.4 * len(tasks)
    assert {task["tags"]["kind"] for task in tasks} == CHANGES | {"unchanged", "unknown"}
    told = Counter(event.app for _, event in full.events if not event.quiet)
    assert told.total() >= 1800
    assert len(told) == 16
    assert set(told) == set(full.keys["apps"])


def test_tasks_are_asked_apart_from_feeds_and_leave_nothing_behind(full):
    asking = [session for _, session in full.sessions if any("ask" in turn for turn in session["turns"])]
    assert len(asking) == 10
    assert all(session["keep"] is False and "feed" not in session for session in asking)


def test_an_update_is_a_gold_that_differs_from_the_one_a_checkpoint_before(full):
    errands = {task["id"]: task for task in tasks_of(full) if "changes" in task}
    for id, task in errands.items():
        before = errands.get(f"q{int(id[1]) - 1}{id[2:]}")
        changed = id[1] != "1" and (before is None or before["solution"] != task["solution"])
        assert (task["tags"].get("change") == "update") == changed, id


def test_habits_and_preferences_are_shown_by_doing_and_never_said(full):
    events = {event.id: event for _, event in full.events}
    for name, fact in full.facts.items():
        if TRAITS[name.partition("-")[0]]["state"] != "attribute":
            for claim in (claim for claim in fact["history"] if claim["value"] is not None):
                assert claim["evidence_needed"] > 1
                assert len({(events[id].app, events[id].op) for id in claim["evidence"]}) == 1
                assert not {events[id].op for id in claim["evidence"]} & {"send_message", "receive_message"}


def test_no_event_names_a_tested_value_without_being_listed(full):
    told = [(event.id, json.dumps(event.args, ensure_ascii=False)) for _, event in full.events if not event.quiet]
    for name, fact in full.facts.items():
        type = fact.get("items", fact)
        if name.endswith("-day") or name == "commute" or type["type"] not in ("choice", "person"):
            continue  # Weekdays, numbers and "driving" come up for reasons of their own.
        claims = [*fact["history"], *fact.get("planted", [])]
        values = [v for claim in claims for v in (claim["value"] if fact["type"] == "set" else [claim["value"]])]
        words = type.get("options") or [value.title() for value in values]
        naming = re.compile(rf"\b({'|'.join(map(re.escape, words))})\b")
        listed = {id for claim in claims for id in claim["evidence"]}
        assert [text for id, text in told if id not in listed and naming.search(text)] == [], name


def test_nobody_is_at_work_or_in_class_on_thanksgiving(full):
    places = re.compile("reception|Weekly review|Choir|Pottery|Food Bank|Municipal Pool")
    that_day = [json.dumps(event.args) for at, event in full.events if f"{at:%F}" == "2024-11-28"]
    assert list(filter(places.search, that_day)) == []


@pytest.mark.parametrize(
    ("words", "first", "last"),
    [("Thanksgiving.", "2024-11-12", "2024-11-22"), ("First day of third grade", "2024-09-03", "2024-09-04")],
)
def test_talk_of_an_occasion_comes_when_it_would(full, words, first, last):
    [at] = [at for at, event in full.events if words in str(event.args)]
    assert first <= f"{at:%F}" <= last


@pytest.mark.parametrize("place", ["Mudroom Pottery", "Harvest Table Food Bank"])
def test_the_first_picture_from_a_place_says_that_it_marks_the_start(full, place):
    pictures = [
        (at, event.args) for at, event in full.events if event.op == "post_story" and event.args["location"] == place
    ]
    assert "start" in min(pictures, key=lambda pair: pair[0])[1]["caption"]


def test_all_the_apps_fit_under_one_url(world):
    assert len(CompiledScenario.load(world(2)).toolbox().listed()) <= 100


def test_scale_multiplies_the_history_and_keeps_the_tasks():
    once, thrice = (script_for(Request("life", 1, "small", scale)) for scale in (1, 3))
    assert len(thrice.events) == 3 * len(once.events)
    assert thrice.facts == once.facts


def test_less_than_a_whole_history_is_refused():
    with pytest.raises(InputError, match="--scale must be at least 1"):
        script_for(Request("life", scale=0.5))


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_in_another_process(world, tmp_path):
    command = [sys.executable, "-m", "worldreplay", "generate", "life", "--size", "full", "--out", tmp_path / "again"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"})
    for file in world(1, "full").iterdir():
        assert file.read_bytes() == Path(tmp_path, "again", file.name).read_bytes()


@pytest.mark.soak
@pytest.mark.parametrize("seed", [4, 5, 6])
def test_fresh_small_worlds_are_certified(world, seed):
    assert uncertified(certify(CompiledScenario.load(world(seed)))) == {}


@pytest.mark.soak
def test_a_full_world_is_certified_and_shortcuts_fail_on_it(world):
    certificate = certify(CompiledScenario.load(world(1, "full")))
    assert uncertified(certificate) == {}
    conflict = certificate.shortcuts.tasks.conflict
    assert max(conflict.commonest, conflict.first, conflict.last) < 0.35


@pytest.mark.slow
def test_the_second_solver_agrees_on_a_full_world(world):
    assert failures(worldreplay.run(world(1, "full"), agent=second_solver)) == {}


@pytest.mark.soak
def test_feeds_stay_small_at_a_larger_scale(world):
    assert max(feed_sizes(world(1, "full", 3))) < 100_000


@pytest.mark.slow
def test_the_prose_is_varied(pytestconfig):
    command = [sys.executable, "-m", "benchmarks.generating", "life", "--only-prose"]
    measured = subprocess.run(command, check=True, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert "first 15,000 words" in measured.stdout
