import json
import os
import re
import sqlite3
import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

import worldreplay
from tests.timelines.generators.learn import apprentice as habits
from tests.timelines.generators.learn import student
from tests.timelines.generators.learn.apprentice import Apprentice
from tests.timelines.generators.learn.worlds import generated, lessons_of
from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.compiled import CompiledScenario
from worldreplay.running.options import Options
from worldreplay.running.own_store import OwnStore
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.scoring import score_folder
from worldreplay.studies.certificate import certify
from worldreplay.timelines.generators.kinds import write_world
from worldreplay.timelines.generators.learn.matters import HOME, words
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
    return out, worldreplay.run("learn", Apprentice(), out=out, memory_budget="scenario")


@pytest.fixture(scope="module")
def certificate():
    return certify(CompiledScenario.load("learn"))


def assert_hard(certificate):
    """A search is meant to find the starting memory, so that threshold is held to the lessons alone, elsewhere."""
    assert {task.status for task in certificate.tasks} == {"certified"}
    met = {each.name for each in certificate.thresholds if each.is_met}
    assert met >= {"commonest", "first", "last", "reuse", "notes", "budget", "compression"}


@pytest.mark.slow
def test_the_shipped_world_is_certified_and_hard(certificate):
    assert_hard(certificate)
    by_kind = certificate.shortcuts.tasks.by_kind
    assert by_kind["generalization"].last == 0
    assert (by_kind["hygiene"].first, by_kind["hygiene"].last) == (0, 0.5)  # Upkeep is graded before the hearsay.


def test_the_shipped_world_is_that_of_the_first_seed_and_has_every_kind_of_task():
    tasks = CompiledScenario.load("learn").key.tasks
    assert {task.message for task in tasks} == {task["ask"] for task in generated().tasks}
    assert len(tasks) <= 50
    assert {task.kind for task in tasks} == {*MEASURES, "unknown"}
    assert {task.tags["memory"] for task in tasks} == {"episodic", "semantic", "procedural"}
    assert any(task.tags.get("rule") == "odd" for task in tasks)
    assert any(len(task.changes) == 3 for task in tasks if task.tags["memory"] == "procedural")


def test_an_agent_with_good_habits_passes_every_task_within_the_budget(own_runs):
    assert own_runs[1].summary.memory.overruns == 0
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


def share_passed(script, reader):
    for at, session in sorted(script.sessions, key=lambda pair: pair[0]):
        reader.read_feed(event.args.get("text", "") for told, event in script.events if told.date() == at.date())
        for turn in session["turns"]:
            reader.hear(turn.get("say", ""))
    asked = [(*student.job_asked(task["ask"]), script.facts[task["id"]]) for task in lessons_of(script)]
    return sum(reader.value_for(job, slots["who"]) == fact["history"][-1]["value"] for job, slots, fact in asked) / len(
        asked
    )


def assert_clear_only_to_a_careful_reader(scripts):
    assert [share_passed(script, student.Student()) for script in scripts] == [1] * len(scripts)
    for careless in (student.GoesByTheMarks, student.SkipsTheAsides, student.CopiesTheLastThatWorked):
        assert sum(share_passed(script, careless()) for script in scripts) / len(scripts) < 0.6, careless


def test_the_words_of_the_runs_give_every_lesson_to_a_careful_reader_and_few_to_a_careless_one():
    assert_clear_only_to_a_careful_reader([generated(1), generated(2)])


def test_every_lesson_takes_several_runs_and_one_search_finds_them_for_none():
    script, index = generated(), sqlite3.connect(":memory:")
    index.execute("CREATE VIRTUAL TABLE log USING fts5(id UNINDEXED, text, tokenize='porter unicode61')")
    index.executemany("INSERT INTO log VALUES (?, ?)", [(e.id, e.args.get("text", "")) for _, e in script.events])
    for task in lessons_of(script):
        runs = {id for id in script.facts[task["id"]]["history"][-1]["evidence"] if id.startswith("run-")}
        query = " OR ".join(f'"{word}"' for word in re.findall(r"[^\W_]+", task["ask"]))
        hits = index.execute("SELECT id FROM log WHERE log MATCH ? ORDER BY rank LIMIT 20", (query,))
        assert len(runs) >= 2
        assert runs - {id for (id,) in hits}
    index.close()


def test_no_run_is_told_twice_and_no_task_was_asked_before():
    texts = [event.args.get("text", "") for _, event in generated().events]
    runs = [text.partition("\n")[2] for text in texts if text.startswith("Run ")]
    assert len(set(runs)) == len(runs) > 800
    assert not any(task["ask"] in run for task in lessons_of(generated()) for run in runs)


def test_an_agent_with_its_own_store_is_given_the_memory_and_graded_on_all_but_its_upkeep(tmp_path):
    agent, options = FunctionAgent(habits.KeepsItsOwnStore(tmp_path)), Options(checkpoints="change-day-1,later")
    run_suite(prepare("learn"), agent, options, tmp_path / "run", Setup(store=OwnStore()))
    score = score_folder(tmp_path / "run")
    assert Counter((task.status, task.id.startswith("upkeep")) for task in score.tasks) == {
        ("passed", False): 6,
        ("not_scored", True): 1,
    }
    assert all("not visible" in reason for _, reason in failures(score))


@pytest.mark.soak
def test_the_first_eight_seeds_give_each_profile_in_each_form():
    tags = [tasks_of(generated(seed))[0]["tags"] for seed in range(1, 9)]
    assert len({(tag["profile"], tag["form"]) for tag in tags}) == 8


def test_the_two_forms_differ_in_their_files_and_not_in_their_tasks():
    messy, cleaned = generated(), generated(form="cleaned")
    assert messy.memory.keys() & cleaned.memory.keys() == {"MEMORY.md"}
    assert [{**task, "tags": 0} for task in tasks_of(messy)] == [{**task, "tags": 0} for task in tasks_of(cleaned)]
    assert set(re.findall(r"\]\((.+)\)", cleaned.memory["MEMORY.md"])) == cleaned.memory.keys() - {"MEMORY.md"}


@pytest.mark.parametrize("seed", range(1, 5))
def test_each_value_of_the_memory_is_stated_only_by_its_evidence_and_a_rule_that_changes_stands_in_three_files(seed):
    script = generated(seed)
    events = (event for _, event in script.events if event.app != "people" and event.args.get("app") != "transcripts")
    texts = [(event.id, json.dumps(event.args)) for event in events]
    for name, fact in (each for each in script.facts.items() if not each[0].startswith("induction")):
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
    names = [name.lower() for name in words("world")["names"]]
    assert not any(longer.startswith(name) for name, longer in permutations(names, 2))
    counts = Counter(re.findall(r"[a-z]+", " ".join(file.read_text() for file in HOME.iterdir()).lower()))
    assert [name for name in names if counts[name] > 1] == []


def test_the_corrected_cases_share_one_word_whichever_four_are_drawn():
    for rule in habits.CORRECTIONS:
        counts = Counter(word for case in rule["inside"] for word in habits.significant(case))
        (shared,) = (word for word, count in counts.items() if count >= 4)
        assert counts[shared] == len(rule["inside"]) == 7
        assert not any(shared in habits.significant(case) for case in rule["outside"])


@pytest.mark.parametrize("seed", range(1, 5))
def test_each_ticket_that_a_correction_cites_is_in_linear_by_then_and_gives_no_owner_away(seed):
    script = generated(seed)
    linear = [(at, event.args) for at, event in script.events if event.op.endswith("_issue")]
    filed = {args["title"]: at.date().isoformat() for at, args in linear if "title" in args}
    cited = re.findall(r'^- ([\d-]{10}): .*"(.+)"', "\n".join(script.memory.values()), re.M)
    for at, session in script.sessions:
        remarks = " ".join(turn.get("say", "") for turn in session["turns"])
        cited += [(at.date().isoformat(), title) for title in re.findall(r'"(.+)"', remarks)]
    assert len(cited) == len(filed) == 4
    assert all(filed[title] < day for day, title in cited)
    assert not any("assignee" in args for _, args in linear)


@pytest.mark.slow
def test_the_prose_of_a_full_world_is_as_varied_as_the_benchmark_asks():
    command = [sys.executable, "-m", "benchmarks.generating", "learn", "--only-prose"]
    assert subprocess.run(command, cwd=Path(__file__).parents[4], check=False).returncode == 0


@pytest.mark.soak
def test_scale_multiplies_the_runs_that_show_nothing():
    usual, larger = generated(), generated(scale=3)
    assert len(larger.events) > 2.5 * len(usual.events)
    assert len(lessons_of(larger)) > 20
    assert share_passed(larger, student.Student()) == 1


@pytest.mark.slow
def test_a_users_own_runs_take_the_place_of_the_one_off_runs(own_runs, cli, tmp_path):
    runs, _ = own_runs
    assert cli("generate", "learn", "--corpus", runs, "--out", "mine").code == 0
    corpus, compiled = transcripts_of(tmp_path / "mine"), CompiledScenario.load(tmp_path / "mine")
    assert sum("\nAgent: " in run for run in corpus) == 28 + 1  # The lessons' tasks, and the question with no answer.
    assert not any(task.message in run for task in compiled.key.tasks if task.kind == "transcripts" for run in corpus)
    assert failures(worldreplay.run(tmp_path / "mine", Apprentice(), checkpoints=["transcripts"])) == []


@pytest.mark.soak
def test_runs_of_another_seed_do_not_contradict_the_lessons(own_runs, cli, tmp_path):
    cli("generate", "learn", "--seed", 2, "--corpus", own_runs[0], "--out", "mine")
    corpus = "\n".join(transcripts_of(tmp_path / "mine"))
    assert "Result: " in corpus
    assert not any(task["ask"] in corpus for task in lessons_of(generated()))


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
    assert_hard(certify(CompiledScenario.load(folder)))
    assert failures(worldreplay.run(folder, Apprentice())) == []


@pytest.mark.soak
def test_the_lessons_of_many_seeds_are_clear_only_to_a_careful_reader():
    assert_clear_only_to_a_careful_reader([*map(generated, range(1, 21)), generated(1, "full"), generated(2, "full")])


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


@pytest.mark.soak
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


@pytest.mark.soak
def test_a_writer_that_is_a_program_teaches_a_fixed_agent(cli):
    agent = f"env PYTHONPATH={Path(__file__).parents[4]} {sys.executable} -m {habits.__name__}"
    options = ["--agent-cmd", agent, "--no-sandbox", "--checkpoints", "transcripts", "--sample", 2, "--json"]
    assert cli("run", "learn", *options, "--writer-cmd", agent).json()["summary"]["passed"] == 2
    assert cli("run", "learn", *options, "--writer-cmd", "true").json()["summary"]["passed"] == 0
