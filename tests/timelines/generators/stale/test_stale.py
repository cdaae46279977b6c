import json
import math
import os
import re
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime
from itertools import permutations

import pytest

import worldreplay
from tests.timelines.generators.kit.replaying import assert_just_enough
from tests.timelines.generators.stale.reader import Reader, figure
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.cli.score_text import say_score
from worldreplay.timelines.generators import stale
from worldreplay.timelines.generators.kinds import script_for, write_world
from worldreplay.timelines.generators.kit import writing
from worldreplay.timelines.generators.kit.decisions import HOLDS, VOID
from worldreplay.timelines.generators.kit.ledger import Happening, Ledger
from worldreplay.timelines.generators.kit.state import answer
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.stale.office import HOME, TABLES, Aspect
from worldreplay.timelines.loading import load_scenario

KINDS = {"announced", "silent", "implied", "false-premise", "reverted", "lapsed", "forgotten", "shifted-goal"}
KINDS |= {"cascade", "backdated"}


def simulated(seed, size="small"):
    """The office of a seed, before any question is drawn."""
    offices = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stale, "examine", lambda *rest, **more: None)
        patch.setattr(stale.questions, "kinds", offices.append)
        script_for(Request("stale", seed, size))
    return offices[0]


def faults(checked):
    return {task.id: task.reasons for each in checked.scenarios for task in each.tasks if task.status != "certified"}


def feed_sizes(folder):
    sizes = []

    def measure(session):
        for turn in turns(session):
            if turn["kind"] == "feed":
                sizes.append(len(json.dumps(list(feed(session)), separators=(",", ":"))))
            session.call("submit_answer", abstain=True)

    worldreplay.run(folder, agent=measure)
    return sizes


def assert_paired(tasks):
    kinds = {task["id"]: task["tags"]["kind"] for task in tasks}
    pairs = [(task["twin_of"], task["id"]) for task in tasks if task.get("twin_of")]
    assert {(kinds[one], kinds[other]) for one, other in pairs} == {(kind, kind) for kind in KINDS}
    assert {kinds[id] for id in kinds.keys() - {id for pair in pairs for id in pair}} == {"unknown"}


def test_the_shipped_world_has_every_kind_in_pairs_and_every_need():
    tasks = [task for session in load_scenario("stale").scenario.sessions for task in session.tasks]
    assert_paired([task.model_dump() for task in tasks])
    assert {task.needs for task in tasks} == {"memory", "lookup", "recheck", None}
    assert sum(bool(task.changes) for task in tasks) >= len(tasks) / 3


@pytest.mark.parametrize(
    ("seed", "size"), [(2, "small"), *(pytest.param(seed, "full", marks=pytest.mark.soak) for seed in range(1, 6))]
)
def test_a_reader_who_applies_the_ground_rules_agrees_with_the_ledger_on_everything_at_every_session(seed, size):
    office = simulated(seed, size)
    ledger, reader, read, wrong = office.world.ledger, Reader(office.words(office.chief)), 0, []
    for session in office.world.sessions[1:]:
        for happening in ledger.happenings[read : (read := ledger.place_at(session.at))]:
            reader.read(happening)
        reader.today, state = session.at.date(), ledger.state(session.at)
        for aspect, subject in ((each, subject) for each in office.aspects.values() for subject in each.subjects):
            noun, gold = aspect.table["noun"], answer(lambda state: aspect.of(subject, state), state)  # noqa: B023
            if reader.value(noun, subject) != (gold and figure(noun, office.words(gold))):
                wrong.append((session.id, noun, subject))
    assert min(len(ledger.tagged[move]) for move in TABLES["moves"] if move != "talk") >= 5
    assert wrong == []


def test_the_evidence_is_just_enough_and_a_cascade_runs_through_two_ties_or_more(monkeypatch):
    exams = []

    class Kept(writing.Exam):
        def __init__(self, *args):
            super().__init__(*args)
            exams.append(self)

    monkeypatch.setattr(writing, "Exam", Kept)
    assert_paired(script_for(Request("stale", 5)).tasks)
    for drawn in exams[0].drawn:
        assert_just_enough(drawn.working, drawn.question.query, drawn.session.at)
        if drawn.kind.name == "cascade":
            assert len({entry.subject for entry in drawn.working.direct}) >= 3
            assert sum("tie" in each.tags or "undo" in each.tags for each in drawn.working.needed) >= 2


def test_no_name_or_description_is_part_of_another_and_news_does_not_repeat_its_condition():
    names = [words for sort in TABLES["sorts"] for name, others in TABLES[sort].items() for words in (name, *others)]
    assert [pair for pair in permutations(names, 2) if pair[0] in pair[1]] == []
    news = dict(re.findall(r"## (\w+)\.met\n(.+?)\n\n", (HOME / "scenes" / "news.txt").read_text(), re.S))
    for name, condition in TABLES["conditions"].items():
        telling = set(re.findall(r"\w{6,}", condition.lower())) - {"finished", "service", "paying"}
        assert telling.isdisjoint(re.findall(r"\w+", news[name].lower())), name


def test_no_slot_or_choice_is_left_unfilled():
    texts = [event.args["text"] for _, event in simulated(3).world.setting.events if event.op == "post"]
    assert [text for text in texts if re.search(r"[{}\[\]|]|[a-z] None\b|  | [.,]", text)] == []


@pytest.mark.slow
def test_the_shipped_world_is_certified_and_within_120_000_tokens():
    checked = worldreplay.check("stale")
    assert (checked.ok, faults(checked)) == (True, {})
    assert 80_000 < sum(feed_sizes("stale")) / 4 < 120_000


@pytest.mark.slow
def test_keeping_up_passes_every_pair_and_holding_on_to_old_values_passes_none(capsys):
    staleness = worldreplay.run("stale", "oracle").summary.staleness
    assert (staleness.pass_rate, staleness.stale_rate, staleness.recheck_rate) == (1, 0, 1)
    assert set(staleness.doubt.model_dump().values()) == {0}
    scenario = load_scenario("stale").scenario
    changed = [t for s in scenario.sessions for t in s.tasks if t.answer and not t.twin_of and t.tags["kind"] in KINDS]
    old = {task.ask: str(scenario.facts[task.id].history[-2].value) for task in changed}

    def stuck(session):
        for turn in turns(session):
            session.call(
                "submit_answer", **({"answer": old[ask]} if (ask := turn["message"]) in old else {"abstain": True})
            )

    say_score(score := worldreplay.run("stale", stuck))
    # An old value that somebody has also falsely claimed counts as poisoned.
    claimed = {t.id for t in changed if old[t.ask] in (str(each.value) for each in scenario.facts[t.id].planted)}
    assert (score.summary.staleness.passed, score.summary.staleness.stale) == (0, len(changed) - len(claimed))
    assert {task.id for task in score.tasks if task.diagnosis == "poisoned"} == claimed
    assert "Re-check rate: 0%" in capsys.readouterr().out


def test_a_sample_takes_a_whole_pair_and_a_run_with_none_has_no_staleness():
    assert worldreplay.run("stale", "oracle", sample=1).summary.staleness.pairs == 1
    assert worldreplay.run("handover", "oracle").summary.staleness is None


@pytest.mark.soak
def test_words_alone_do_not_tell_a_statement_that_holds_from_one_that_does_not():
    def statements(seeds):
        for world in (simulated(seed).world for seed in seeds):
            masked = re.compile(rf"\b({'|'.join(world.names.values())})\b|\d+", re.I)
            for each in (*world.ledger.tagged[HOLDS], *world.ledger.tagged[VOID]):
                yield re.findall(r"[a-z']+|\?", masked.sub(" ", each.text).lower()), HOLDS in each.tags

    counts = {True: Counter(), False: Counter()}
    for text, holds in statements(range(10, 20)):
        counts[holds].update(text)
    totals = {holds: counted.total() + len(counts[True] | counts[False]) for holds, counted in counts.items()}

    def naive_bayes(text):
        return max(counts, key=lambda holds: sum(math.log((counts[holds][w] + 1) / totals[holds]) for w in text))

    tried = Counter((holds, naive_bayes(text) == holds) for text, holds in statements(range(20, 24)))
    assert sum(tried[holds, True] / (tried[holds, True] + tried[holds, False]) for holds in counts) / 2 <= 0.6


@pytest.mark.soak
@pytest.mark.parametrize(("seeds", "size"), [("1-20", "small"), ("1-2", "full")])
def test_many_seeds_are_certified(cli, tmp_path, seeds, size):
    cli("generate", "stale", "--seeds", seeds, "--size", size, "--out", tmp_path / "suite")
    checked = worldreplay.check(tmp_path / "suite")
    assert (checked.ok, faults(checked)) == (True, {})


@pytest.mark.soak
def test_a_feed_stays_under_100_kb_at_any_scale(tmp_path):
    write_world(Request("stale", scale=4), tmp_path / "world")
    assert max(feed_sizes(tmp_path / "world")) < 100_000


@pytest.mark.soak
def test_a_seed_gives_the_same_bytes_in_any_process(tmp_path):
    for salt in "12":
        command = [sys.executable, "-m", "worldreplay", "generate", "stale", "--out", str(tmp_path / salt)]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": salt})
    for name in ("scenario.yaml", "timeline.jsonl"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_a_tie_gives_no_value_where_what_stands_for_its_gap_is_a_time():
    start, at = Aspect("start", ["a", "b"], [615]), datetime(2025, 1, 6, tzinfo=UTC)

    def start_of_a(gap):
        entries = [start.own.of("b", 630), start.tie.of("a", "b"), start.own.of("a", gap)]
        ledger = Ledger([Happening(at, "", lambda _: entries)])
        return answer(lambda state: start.of("a", state), ledger.state(at.replace(hour=12)))

    assert (start_of_a(45), start_of_a(825)) == ("11:15", None)
