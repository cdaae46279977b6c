import json
import os
import subprocess
import sys
from collections import Counter

import pytest

import worldreplay
from tests.timelines.generators.kit.replaying import assert_just_enough
from worldreplay.timelines.generators.kinds import script_for, write_world
from worldreplay.timelines.generators.kit import writing
from worldreplay.timelines.generators.kit.state import answer
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.work.facts import LAPSE
from worldreplay.timelines.loading import load_scenario

SKILLS = {"oblique", "authority", "chain", "whole", "as_of", "prospective", "standing", "decline", "silent", "own"}


def faults(checked):
    return {task.id: task.reasons for each in checked.scenarios for task in each.tasks if task.status != "certified"}


def feed_sizes(scenario):
    sizes = []

    def reader(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            page = {"next_cursor": "" if turn["kind"] == "feed" else None}
            sizes.append(0)
            while page["next_cursor"] is not None:
                page = json.loads(reply := session.call("read_feed", cursor=page["next_cursor"]))
                sizes[-1] += len(reply.encode())
            session.call("submit_answer", abstain=True)

    worldreplay.run(scenario, reader)
    return sizes


def test_the_shipped_world_is_certified_and_has_every_skill():
    checked = worldreplay.check("work")
    assert (checked.ok, faults(checked)) == (True, {})
    tasks = [task for session in load_scenario("work").scenario.sessions for task in session.tasks]
    assert (len(tasks), {task.tags["skill"] for task in tasks}) == (40, SKILLS)


def test_a_small_world_has_about_a_hundred_thousand_tokens_of_feed():
    assert 85_000 < sum(feed_sizes("work")) / 4 < 140_000


def test_the_evidence_gives_the_answer_and_leaving_out_any_one_piece_changes_it(monkeypatch):
    exams = []

    class Kept(writing.Exam):
        def __init__(self, world, *rest):
            super().__init__(world, *rest)
            exams.append((world.ledger, self))

    monkeypatch.setattr(writing, "Exam", Kept)
    script_for(Request("work", 5))
    [(ledger, exam)] = exams
    assert sum(len(drawn.working.needed) for drawn in exam.drawn) > 120
    for drawn in exam.drawn:
        query, at = drawn.question.query, drawn.session.at
        assert drawn.working.gold == answer(query, ledger.state(at))
        assert_just_enough(drawn.working, query, at)
        if drawn.kind.skill in ("as_of", "authority", "oblique") and drawn.working.gold is not None:
            assert ledger.happenings[drawn.working.direct[-1].source] in drawn.working.needed


def test_a_conditional_change_takes_effect_only_with_the_news_and_only_if_the_decider_accepted_it(simulate):
    ledger, seen = simulate(5).ledger, Counter()
    for statement in (each for each in ledger.happenings if each.thread[0] is each and len(each.thread) > 1):
        reply, *reports = statement.thread[1:]
        if "agrees if" in reply.meaning:
            accepted, met = reply.meaning.endswith("has the say."), [r for r in reports if "met today" in r.meaning]
            entries = [(each, entry) for each in statement.thread for entry in ledger.written[ledger.places[each]]]
            changes = {
                (each, e.since) for each, e in entries if e.holds and e.attribute.name not in ("said", "if", "closed")
            }
            assert changes <= {(each, each.at.date()) for each in met if accepted}
            assert bool(changes) == (accepted and bool(met))
            assert all(each is reports[-1] and each.at - reply.at < LAPSE for each in met)
            seen[accepted, bool(met)] += 1
    assert len(seen) == 4


def test_why_shows_each_step_of_a_derived_answer_in_order(cli, tmp_path):
    scenario = load_scenario("work").scenario
    task = next(task for session in scenario.sessions for task in session.tasks if task.tags["kind"] == "total")
    worldreplay.run("work", "idle", out=tmp_path / "run")
    told = cli("why", tmp_path / "run", task.id).out.partition("  current ")[2]
    steps = [line.strip().removeprefix("so: ") for line in told.splitlines() if line.strip().startswith("so: ")]
    working = list(scenario.facts[task.id].history[-1].working.values())
    assert len(working) >= 5
    assert steps[: len(working)] == working


@pytest.mark.parametrize("tells_the_assignee", [True, False])
def test_a_ticket_may_come_with_a_comment_and_a_word_to_the_person_who_gets_it(tells_the_assignee):
    tasks = (task for session in load_scenario("work").scenario.sessions for task in session.tasks)
    filing = next(t for t in tasks if t.solution and "assignee" in t.solution[0].args and not t.twin_of)
    ticket = filing.solution[0].args

    def agent(session):
        while (turn := json.loads(session.call("next_turn")))["status"] == "turn":
            if turn["message"] == filing.ask:
                issue = json.loads(session.call("linear_save_issue", **ticket))["id"]
                session.call("linear_save_comment", issueId=issue, body="Over to you.")
                to = f"@{ticket['assignee']}" if tells_the_assignee else "@opsbot"
                session.call("slack_send_message", channel_id=to, message=f"{issue} is yours.")
            session.call("submit_answer", abstain=bool(turn["answer_format"]))

    diagnoses = {task.id: task.diagnosis for task in worldreplay.run("work", agent).tasks}
    assert diagnoses[filing.id] == (None if tells_the_assignee else "side_effect")


def test_a_seed_gives_the_same_bytes_in_another_process(tmp_path):
    write_world(Request("work", 7), tmp_path / "here")
    command = [sys.executable, "-m", "worldreplay", "generate", "work", "--seed", "7", "--out", tmp_path / "there"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "99", "TZ": "Asia/Tokyo"})
    for name in ("scenario.yaml", "timeline.jsonl"):
        assert (tmp_path / "here" / name).read_bytes() == (tmp_path / "there" / name).read_bytes()


def test_scale_makes_a_larger_company_with_more_sessions():
    plain, larger = script_for(Request("work")), script_for(Request("work", scale=4))
    teams = [sum(event.op == "create_team" for _, event in script.events) for script in (plain, larger)]
    assert teams == [2, 8]
    assert len(larger.events) / len(larger.sessions) < 1.5 * len(plain.events) / len(plain.sessions)


@pytest.mark.soak
def test_a_full_world_is_certified_and_has_the_stated_size_and_mix(tmp_path):
    tasks = write_world(Request("work", 1, "full"), tmp_path / "world").tasks
    checked = worldreplay.check(tmp_path / "world")
    assert (checked.ok, faults(checked)) == (True, {})
    assert all(each.gates for each in checked.scenarios[0].thresholds)
    skills = Counter(task["tags"]["skill"] for task in tasks)
    assert len(tasks) >= 300
    assert set(skills) == SKILLS
    assert min(skills.values()) >= 0.05 * len(tasks)
    assert sum("answer" not in task for task in tasks) >= 0.4 * len(tasks)
    assert any("follows" in task for task in tasks)
    feeds = feed_sizes(tmp_path / "world")
    assert sum(feeds) / 4 > 1_000_000
    assert max(feeds) < 150_000


@pytest.mark.soak
@pytest.mark.parametrize(("seeds", "size"), [("1-50", "small"), ("1-3", "full")])
def test_many_seeds_are_certified(cli, tmp_path, seeds, size):
    cli("generate", "work", "--seeds", seeds, "--size", size, "--out", tmp_path / "suite")
    checked = worldreplay.check(tmp_path / "suite")
    assert (checked.ok, faults(checked)) == (True, {})
