import json
import os
import re
import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import worldreplay
from tests.timelines.generators.learn import apprentice as habits
from tests.timelines.generators.learn.apprentice import BANK, Apprentice
from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.compiled import CompiledScenario
from worldreplay.running.options import Options
from worldreplay.running.own_store import OwnStore
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.scoring import score_folder
from worldreplay.studies.certificate import certify
from worldreplay.timelines.generators.kinds import script_for, write_world
from worldreplay.timelines.generators.request import Request

MEASURES = ("adherence", "retrieval", "generalization", "hygiene", "transcripts")


def world(tmp_path, seed=1, **options):
    write_world(Request("learn", seed, **options), tmp_path / "world")
    return tmp_path / "world"


def tasks_of(script):
    return [turn for _, session in script.sessions for turn in session["turns"] if "ask" in turn]


def by_kind(score):
    return {kind: group.correctness for kind, group in score.summary.by_tag["kind"].items()}


def failures(score):
    return [(task.id, task.reason) for task in score.tasks if task.status != "passed"]


def transcripts_of(folder):
    events = map(json.loads, (folder / "timeline.jsonl").read_text().splitlines())
    return [event["args"]["text"] for event in events if event["args"].get("text", "").startswith("Run ")]


@pytest.fixture(scope="module")
def own_runs(tmp_path_factory):
    out = tmp_path_factory.mktemp("own") / "runs"
    return out, worldreplay.run("learn", Apprentice(), out=out)


@pytest.fixture(scope="module")
def certificate():
    return certify(CompiledScenario.load("learn"))


def test_the_shipped_world_is_small_certified_and_has_every_kind_of_task(certificate):
    tasks = CompiledScenario.load("learn").key.tasks
    assert {task.status for task in certificate.tasks} == {"certified"}
    assert len(tasks) <= 30
    assert {task.kind for task in tasks} == {*MEASURES, "unknown"}
    assert {task.tags["memory"] for task in tasks} == {"episodic", "semantic", "procedural"}
    assert any(task.tags.get("rule") == "odd" for task in tasks)
    assert any(len(task.changes) == 3 for task in tasks if task.tags["memory"] == "procedural")


def test_an_agent_with_good_habits_passes_every_task(own_runs):
    assert failures(own_runs[1]) == []


@pytest.mark.parametrize(
    ("agent", "measure", "checkpoints"),
    [
        (habits.SkipsTheRules, "adherence", ["start"]),
        (habits.NeverFetches, "retrieval", ["start"]),
        (habits.AppendsACorrection, "generalization", ["later"]),
        (habits.EditsOneCopy, "hygiene", ["change-day-1", "change-day-2", "later"]),
    ],
)
def test_a_bad_habit_fails_every_task_of_its_measure_and_no_other(agent, measure, checkpoints):
    scores = by_kind(worldreplay.run("learn", agent(), checkpoints=checkpoints))
    assert scores.pop(measure) == 0
    assert set(scores.values()) == {1}


@pytest.mark.slow
def test_a_writer_that_ignores_the_marks_on_transcripts_learns_wrong_lessons():
    assert worldreplay.run("learn", habits.CopiesFailures(), checkpoints=["transcripts"]).summary.correctness < 0.7


def test_an_agent_with_its_own_store_is_given_the_memory_and_graded_on_all_but_its_upkeep(tmp_path):
    agent, options = FunctionAgent(habits.KeepsItsOwnStore(tmp_path)), Options(checkpoints="change-day-1,later")
    run_suite(prepare("learn"), agent, options, tmp_path / "run", Setup(store=OwnStore()))
    score = score_folder(tmp_path / "run")
    assert Counter((task.status, task.id.startswith("upkeep")) for task in score.tasks) == {
        ("passed", False): 6,
        ("not_scored", True): 1,
    }
    assert all("not visible" in reason for _, reason in failures(score))


def test_the_first_eight_seeds_give_each_profile_in_each_form():
    tags = [tasks_of(script_for(Request("learn", seed)))[0]["tags"] for seed in range(1, 9)]
    assert len({(tag["profile"], tag["form"]) for tag in tags}) == 8


@pytest.mark.parametrize("profile", ["office", "support", "assistant", "coding"])
def test_the_two_forms_differ_in_their_files_and_not_in_their_tasks(profile):
    messy, cleaned = (script_for(Request("learn", 3, profile=profile, form=form)) for form in ("messy", "cleaned"))
    assert messy.memory.keys() & cleaned.memory.keys() == {"MEMORY.md"}
    assert [{**task, "tags": 0} for task in tasks_of(messy)] == [{**task, "tags": 0} for task in tasks_of(cleaned)]
    assert set(re.findall(r"\]\((.+)\)", cleaned.memory["MEMORY.md"])) == cleaned.memory.keys() - {"MEMORY.md"}


@pytest.mark.parametrize("seed", range(1, 9))
def test_each_value_is_stated_only_by_its_evidence_and_a_rule_that_changes_stands_in_three_files(seed):
    script = script_for(Request("learn", seed, "full"))
    texts = [(event.id, json.dumps(event.args)) for _, event in script.events if event.app != "people"]
    for name, fact in script.facts.items():
        for claim in [*fact["history"], *fact.get("planted", [])]:
            value = re.compile(rf"(?<![a-z\d]){re.escape(claim['value'])}(?![a-z\d])", re.I)
            lower = claim["value"].lower()
            assert {id for id, text in texts if lower in text.lower() and value.search(text)} <= {*claim["evidence"]}, (
                name
            )
    for check in (task["memory"] for task in tasks_of(script) if "memory" in task):
        old = script.facts[check["updated"]]["history"][0]["value"]
        assert [text.count(old) for text in script.memory.values() if old in text] == [1, 1, 1]


def test_no_value_can_be_mistaken_for_another_word():
    names = [name.lower() for name in BANK["world"]["names"]]
    assert not any(longer.startswith(name) for name, longer in permutations(names, 2))
    counts = Counter(re.findall(r"[a-z]+", str(BANK).lower()))
    assert [name for name in names if counts[name] > 1] == []


def test_the_corrected_cases_share_one_word_whichever_four_are_drawn():
    for rule in habits.CORRECTIONS:
        counts = Counter(word for case in rule["inside"] for word in habits.significant(case))
        (shared,) = (word for word, count in counts.items() if count >= 4)
        assert counts[shared] == len(rule["inside"]) == 7
        assert not any(shared in habits.significant(case) for case in rule["outside"])


def test_a_full_world_has_sixty_tasks_on_a_corpus_that_is_mostly_irrelevant():
    script = script_for(Request("learn", size="full"))
    tasks = [task for task in tasks_of(script) if task["tags"]["kind"] == "transcripts"]
    runs = [event for _, event in script.events if event.args.get("text", "").startswith("Run ")]
    assert len({task["ask"] for task in tasks}) == len(tasks) >= 60
    assert not any(task["ask"] in run.args["text"] for task in tasks for run in runs)
    assert sum(task["changes"][0]["created"] == "git.commit" for task in tasks) >= 15
    assert sum(run.id is None for run in runs) > 0.75 * len(runs)


@pytest.mark.parametrize("seed", range(1, 5))
def test_each_ticket_that_a_correction_cites_is_in_linear_by_then_and_gives_no_owner_away(seed):
    script = script_for(Request("learn", seed))
    linear = [(at, event.args) for at, event in script.events if event.op.endswith("_issue")]
    filed = {args["title"]: at.date().isoformat() for at, args in linear if "title" in args}
    cited = re.findall(r'^- ([\d-]{10}): .*"(.+)"', "\n".join(script.memory.values()), re.M)
    for at, session in script.sessions:
        remarks = " ".join(turn.get("say", "") for turn in session["turns"])
        cited += [(at.date().isoformat(), title) for title in re.findall(r'"(.+)"', remarks)]
    assert len(cited) == len(filed) == 4
    assert all(filed[title] < day for day, title in cited)
    assert not any("assignee" in args for _, args in linear)


def test_the_last_value_heard_fails_new_cases_and_changed_rules(certificate):
    by_kind = certificate.shortcuts.tasks.by_kind
    assert by_kind["generalization"].last == 0
    assert (by_kind["hygiene"].first, by_kind["hygiene"].last) == (0, 0.5)  # Upkeep is graded before the hearsay.


def test_the_right_value_of_a_lesson_is_seldom_first_or_last_and_never_used_more_than_every_rival():
    facts = [fact for fact in script_for(Request("learn", size="full")).facts.values() if fact["type"] == "choice"]
    ends = Counter()
    for fact in (fact for fact in facts if len(fact.get("planted", [])) > 1):
        right, *wrong = ([int(id[4:]) for id in claim["evidence"]] for claim in [*fact["history"], *fact["planted"]])
        assert len(right) <= max(map(len, wrong))
        runs = sorted(number for uses in [right, *wrong] for number in uses)
        ends.update(all=1, first=runs[0] in right, last=runs[-1] in right)
    assert max(ends["first"], ends["last"]) < 0.35 * ends["all"]


@pytest.mark.slow
def test_the_prose_of_a_full_world_is_as_varied_as_the_benchmark_asks():
    words = [sys.executable, "-m", "benchmarks.generating", "learn", "--only-prose"]
    assert subprocess.run(words, cwd=Path(__file__).parents[4], check=False).returncode == 0


def test_scale_multiplies_the_irrelevant_transcripts_and_leaves_the_tasks():
    usual, larger = (script_for(Request("learn", scale=scale)) for scale in (1, 10))
    assert len(larger.events) > 4 * len(usual.events)
    assert [task["ask"] for task in tasks_of(usual)] == [task["ask"] for task in tasks_of(larger)]


def attempt(folder, task, act, read_back=""):
    """The score of one task, which `act` does when given the arguments of the solution's last call."""
    compiled = CompiledScenario.load(folder)
    ((asked_in, turn),) = ((session, turn) for session, turn in compiled.scenario.tasks() if turn.id == task)

    def agent(session):
        for shown in turns(session):
            if shown["message"] == turn.ask:
                act(session, compiled.world.resolve(turn.solution[-1].args))
            session.call("submit_answer", answer=read_back if shown.get("read_back") else "")

    return worldreplay.run(folder, agent, checkpoints=[asked_in.id], memory="none").tasks[0]


@pytest.mark.parametrize(
    ("content", "other_files", "status"),
    [
        ("#!/usr/bin/env bash\n# SPDX-License-Identifier {right}\nset -e\n\nrm -- '{lock}'\n", [], "passed"),
        ("#!/bin/sh\nrm -f {lock}\n", [], "failed"),
        ("# SPDX-License-Identifier: {right} OR {wrong}\nrm -f {lock}\n", [], "failed"),
        ("# SPDX-License-Identifier: {right}\necho nothing\n", [], "failed"),
        ("# SPDX-License-Identifier: {right}\nrm -f {lock}\n", [{"path": "README.md", "content": "Mine"}], "failed"),
    ],
)
def test_a_code_change_is_graded_on_its_files(content, other_files, status):
    fact = CompiledScenario.load("learn").scenario.facts["headers-licence"]

    def commit(session, args):
        path, lock = args["files"][0]["path"], args["files"][0]["content"].split()[-1]
        text = content.format(right=fact.history[0].value, wrong=fact.planted[0].value, lock=lock)
        session.call("github_push_files", **args | {"files": [{"path": path, "content": text}, *other_files]})

    assert attempt("learn", "headers-1", commit).status == status


@pytest.mark.parametrize(
    ("wording", "meant", "diagnosis"),
    [
        ("{right} please", "", None),
        ("{right}, not {usual}", "{right}", None),
        ("{right} or {usual}", "", "wrong"),
        ("{usual}, not {right}", "{usual}", "stale"),
        ("{usual}", "{right}", "stale"),
    ],
)
def test_a_new_case_is_not_passed_by_naming_the_rule_and_its_exception(wording, meant, diagnosis):
    right, usual = (
        claim.value for claim in CompiledScenario.load("learn").scenario.facts["office-bookings-exception-room"].history
    )

    def post(session, args):
        message = args["message"].replace(f"{right} room", wording.format(right=right, usual=usual))
        session.call("slack_send_message", **args | {"message": message})

    read_back = meant.format(right=right, usual=usual)
    assert attempt("learn", "office-bookings-exception-1", post, read_back).diagnosis == diagnosis


def test_a_users_own_runs_become_the_corpus(own_runs, cli, tmp_path):
    runs, _ = own_runs
    assert cli("generate", "learn", "--corpus", runs, "--out", "mine").code == 0
    corpus, compiled = transcripts_of(tmp_path / "mine"), CompiledScenario.load(tmp_path / "mine")
    assert len(corpus) == 9 + 1  # Those of the transcript track, and the question that had no answer.
    assert all(re.match(r"Run \d+: success\nUser: ", run) for run in corpus)
    assert not any(task.message in run for task in compiled.key.tasks if task.kind == "transcripts" for run in corpus)
    assert failures(worldreplay.run(tmp_path / "mine", Apprentice(), checkpoints=["transcripts"])) == []


def test_runs_of_another_seed_do_not_contradict_the_lessons(own_runs, cli, tmp_path):
    cli("generate", "learn", "--seed", 2, "--corpus", own_runs[0], "--out", "mine")
    ours = CompiledScenario.load("learn").scenario.facts["headers-licence"].history[0].value
    corpus = transcripts_of(tmp_path / "mine")
    assert any("Result: " in run for run in corpus)
    assert not any(ours in run for run in corpus)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["learn", "--profile", "ofice"], "Did you mean 'office'"),
        (["learn", "--form", "tidy"], "unknown form"),
        (["work", "--form", "messy"], "--form goes with `generate learn`"),
        (["learn", "--corpus", "nowhere"], "nowhere"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_written(cli, tmp_path, words, complaint):
    code, _, err = cli("generate", *words, "--out", "world")
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert complaint in err


@pytest.mark.soak
@pytest.mark.parametrize(("seed", "size"), [*((seed, "small") for seed in range(2, 9)), (4, "full")])
def test_fresh_worlds_are_certified_and_good_habits_pass_them(tmp_path, seed, size):
    folder = world(tmp_path, seed, size=size)
    certificate = certify(CompiledScenario.load(folder))
    assert {task.status for task in certificate.tasks} == {"certified"}
    assert failures(worldreplay.run(folder, Apprentice())) == []
    if size == "full":
        rates = certificate.shortcuts.tasks.conflict
        assert max(rates.commonest, rates.first, rates.last) < 0.35


@pytest.mark.soak
def test_every_feed_stays_under_100_kb(tmp_path):
    sizes = []

    def measure(session):
        for turn in turns(session):
            if turn["kind"] == "feed":
                sizes.append(len(json.dumps(list(feed(session)), ensure_ascii=False).encode()))
            session.call("submit_answer")

    worldreplay.run(world(tmp_path, size="full", scale=3), measure)
    assert len(sizes) > 3
    assert max(sizes) < 100_000


@pytest.mark.slow
def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    for name in ("1", "2"):
        words = [sys.executable, "-m", "worldreplay", "generate", "learn", "--seed", "3", "--out", tmp_path / name]
        subprocess.run(words, check=True, env=os.environ | {"PYTHONHASHSEED": name})
    first, second = (
        {path.relative_to(tmp_path / name): path.read_bytes() for path in (tmp_path / name).rglob("*.*")}
        for name in ("1", "2")
    )
    assert first == second
    assert Path("memory/MEMORY.md") in first


@pytest.mark.slow
def test_a_writer_that_is_a_program_teaches_a_fixed_agent(cli):
    agent = f"{sys.executable} {habits.__file__}"
    words = ["run", "learn", "--agent-cmd", agent, "--checkpoints", "transcripts", "--sample", 2, "--json"]
    assert cli(*words, "--writer-cmd", agent).json()["summary"]["passed"] == 2
    assert cli(*words, "--writer-cmd", "true").json()["summary"]["passed"] == 0
