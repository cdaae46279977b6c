import ast
import json
import os
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

import worldreplay
from tests.timelines.generators.work.second_solver import AREAS, BANK, second_solver
from worldreplay.compiled import CompiledScenario
from worldreplay.studies.certificate import certify
from worldreplay.timelines.generators.kinds import script_for, write_world
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.company import invent, set_up
from worldreplay.timelines.generators.work.exam import Exam
from worldreplay.timelines.generators.work.stories import Plot, tell_stories

FILLER = ("engineering", "trade", "office", "social", "direct", "paperwork", "modules", "trivia")
GENERAL = "CC0EB16F8ED"


@pytest.fixture(scope="module")
def year():
    return script_for(Request("work", 1, "full"))


def tasks_of(script):
    return [turn for _, session in script.sessions for turn in session["turns"] if "ask" in turn]


def faults(certificate):
    return {task.id: task.reasons for task in certificate.tasks if task.status != "certified"}


def solve(scenario):
    """The tasks on which the second solver disagrees, and the bytes of each feed as it was served."""
    sizes = []

    class Metered:
        def __init__(self, session):
            self.session, self.memory_dir = session, session.memory_dir
            sizes.append(0)

        def call(self, tool, /, **args):
            reply = self.session.call(tool, **args)
            sizes[-1] += len(reply.encode()) * (tool == "read_feed")
            return reply

    score = worldreplay.run(scenario, agent=lambda session: second_solver(Metered(session)))
    return {task.id: task.reason for task in score.tasks if task.status != "passed"}, sizes


def test_the_shipped_world_is_certified():
    certificate = certify(CompiledScenario.load("work"))
    assert faults(certificate) == {}
    assert 25 <= len(certificate.tasks) <= 30


@pytest.mark.parametrize("seed", [2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (3, 4, 5))])
def test_a_small_world_is_certified_and_short_and_a_second_solver_agrees(seed, tmp_path):
    write_world(Request("work", seed), tmp_path / "world")
    assert faults(certify(CompiledScenario.load(tmp_path / "world"))) == {}
    disagreements, feeds = solve(tmp_path / "world")
    assert disagreements == {}
    assert 32_000 < sum(feeds) / 4 < 42_000


@pytest.mark.slow
def test_a_full_world_is_certified_and_beyond_shortcuts_and_a_second_solver_agrees(year, tmp_path):
    year.write(tmp_path)
    certificate = certify(CompiledScenario.load(tmp_path))
    assert faults(certificate) == {}
    guesses = certificate.shortcuts.tasks.conflict
    assert max(guesses.commonest, guesses.first, guesses.last) < 0.35
    disagreements, feeds = solve(tmp_path)
    assert disagreements == {}
    assert max(feeds) < 100_000


def test_an_agent_that_forgets_each_session_fails_every_memory_task():
    def forgetful(session):
        (session.memory_dir / "notes.json").unlink(missing_ok=True)
        second_solver(session)

    tasks = worldreplay.run("work", agent=forgetful).tasks
    assert {task.status for task in tasks if task.needs == "memory"} == {"failed"}


@pytest.mark.parametrize("tells_the_assignee", [True, False])
def test_work_may_come_with_a_comment_and_a_word_to_the_person_who_gets_it(tells_the_assignee):
    told = []

    class Courteous:
        def __init__(self, session):
            self.session, self.memory_dir = session, session.memory_dir

        def call(self, tool, /, **args):
            reply = self.session.call(tool, **args)
            if tool == "linear_save_issue" and "assignee" in args:
                issue = json.loads(reply)
                person = json.loads(self.session.call("linear_get_user", query=issue["assigneeId"]))
                channel = "@" + person["email"].split(".")[0] if tells_the_assignee else GENERAL
                self.session.call("linear_save_comment", issueId=issue["id"], body="Over to you.")
                self.session.call("slack_send_message", channel_id=channel, message=f"{issue['id']} is yours.")
                told.append(channel)
            return reply

    tasks = worldreplay.run("work", agent=lambda session: second_solver(Courteous(session))).tasks
    assert told
    assert sum(task.status != "passed" for task in tasks) == (0 if tells_the_assignee else len(told))


def test_the_user_says_at_the_start_that_the_feed_and_slack_are_incomplete(year):
    welcome = year.sessions[0][1]["turns"][0]["say"]
    assert "Slack deletes" in welcome
    assert "feed misses" in welcome


def test_a_full_world_has_the_stated_size_and_mix(year):
    tasks, ops = tasks_of(year), Counter(f"{event.app}.{event.op}" for _, event in year.events)
    assert (ops["people.add"], len(year.sessions), len(tasks)) == (25, 24, 300)
    assert 19_000 < len(year.events) < 22_000
    assert year.sessions[-1][0] - min(at for at, _ in year.events) > timedelta(days=360)
    assert min(ops["git.tag"], ops["github.close_pull_request"], ops["linear.update_team"]) > 0
    assert sum("changes" in task for task in tasks) >= 0.4 * len(tasks)
    assert sum("follows" in task for task in tasks) >= 30
    needs = Counter(task.get("needs") for task in tasks)
    assert min(needs[need] for need in ("memory", "lookup", "recheck", None)) >= 15
    assert {task["tags"]["skill"] for task in tasks} == {"acquiring", "selecting", "resolving"}


@pytest.mark.slow
def test_a_full_world_meets_the_targets_for_varied_prose(pytestconfig):
    command = [sys.executable, "-m", "benchmarks.generating", "work", "--only-prose"]
    measured = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert "first 15,000 words" in measured.stdout
    assert measured.returncode == 0, measured.stdout


def test_no_slot_or_mention_is_left_unfilled(year):
    texts = [turn.get("ask") or turn["say"] for _, session in year.sessions for turn in session["turns"]]
    texts += [str(value) for _, event in year.events for name, value in event.args.items() if name != "files"]
    assert [text for text in texts if re.search(r"[{}⟦⟧]", text)] == []


def test_the_code_is_python_and_commits_change_it(year):
    files = {}
    for _, event in sorted(year.events, key=lambda pair: pair[0]):
        for path, text in event.args.get("files", {}).items():
            assert files.get(path) != text, path
            files[path] = text
    sources = [text for path, text in files.items() if path.endswith(".py") and text]
    assert len(sources) > 300
    for source in sources:
        ast.parse(source)


def test_no_file_that_holds_a_fact_has_the_same_text_twice(year):
    texts = [
        text
        for _, event in year.events
        for path, text in event.args.get("files", {}).items()
        if path.endswith(("limits.py", "APPROVER"))
    ]
    assert len(set(texts)) == len(texts) > 100


def test_filler_has_no_words_for_what_tasks_ask():
    filler = json.dumps([BANK[name] for name in FILLER]).lower()
    tested = [*BANK["project"]["vendors"], *BANK["cause"]["components"], *(area["feature"] for area in AREAS)]
    tested += [area["knob"][part] for area in AREAS for part in ("name", "constant")]
    tested += [project["name"] for project in BANK["project"]["catalogue"]]
    assert [word for word in tested if re.search(rf"\b{word.lower()}\b", filler)] == []


def test_scale_adds_history_and_leaves_the_tasks():
    plain, larger = script_for(Request("work")), script_for(Request("work", scale=4))
    assert len(larger.events) > 2 * len(plain.events)
    assert [task["id"] for task in tasks_of(larger)] == [task["id"] for task in tasks_of(plain)]
    assert larger.facts == plain.facts


def test_every_small_world_has_actions_and_every_need():
    for seed in range(1, 16):
        tasks = tasks_of(script_for(Request("work", seed)))
        assert 25 <= len(tasks) <= 30
        assert sum("changes" in task for task in tasks) >= 0.4 * len(tasks)
        assert {task.get("needs") for task in tasks} == {"memory", "lookup", "recheck", None}


def test_a_seed_gives_the_same_bytes_in_another_process(tmp_path):
    write_world(Request("work", 7), tmp_path / "here")
    command = [sys.executable, "-m", "worldreplay", "generate", "work", "--seed", "7", "--out", tmp_path / "there"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "99", "TZ": "Asia/Tokyo"})
    for name in ("scenario.yaml", "timeline.jsonl"):
        assert (tmp_path / "here" / name).read_bytes() == (tmp_path / "there" / name).read_bytes()


@pytest.mark.slow
def test_the_stories_can_be_told_in_another_setting_with_no_filler(tmp_path):
    start = datetime(2019, 9, 2, 7, tzinfo=ZoneInfo("America/Chicago"))
    invented = invent(Random(1), days=100, sessions=4, people=11, teams=1, areas=4)
    (team,) = invented.teams
    setting = replace(
        invented,
        start=start,
        sessions=tuple(start + timedelta(weeks=weeks, hours=1) for weeks in (3, 8, 13, 20)),
        retention=timedelta(days=14),
        teams=(replace(team, key="ENG", channel="dev", last_number=4000),),
        reorganisations=(),
    )
    chronicle = Chronicle(setting, Random(1))
    set_up(chronicle)
    script = Script(
        "elsewhere",
        apps=["slack", "linear", "git", "github"],
        user=setting.user,
        timezone="America/Chicago",
        retention={"slack": "14d"},
    )
    Exam(chronicle, tell_stories(chronicle, Plot(*[2] * 9)), 20).write(script)
    script.write(tmp_path)
    certificate = certify(CompiledScenario.load(tmp_path))
    assert (len(certificate.tasks), faults(certificate)) == (20, {})
    assert min(event.args["number"] for _, event in script.events if event.op == "create_issue") == 4001
