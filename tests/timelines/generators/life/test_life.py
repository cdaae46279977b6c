import os
import re
import subprocess
import sys
from collections import Counter
from datetime import datetime

import pytest

import worldreplay
from tests.timelines.generators.kit.replaying import assert_just_enough
from tests.timelines.generators.work.test_work import faults, feed_sizes
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kinds import script_for, write_world
from worldreplay.timelines.generators.kit import writing
from worldreplay.timelines.generators.kit.scenes import read_scenes
from worldreplay.timelines.generators.life.household import HOME, table
from worldreplay.timelines.generators.request import Request

SKILLS = {"oblique", "authority", "chain", "whole", "as_of", "pattern", "prospective", "standing", "decline", "silent"}
CHANGES = {"modify", "add", "remove", "acquire", "adjust", "drop", "shift", "refine", "unchanged", "unknown"}
SCENES = {path: read_scenes(path) for path in (HOME / "scenes").rglob("*.txt")}


@pytest.fixture(scope="module")
def small():
    """A script, and the exam that was drawn for it."""
    exams, exam = [], writing.Exam
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(writing, "Exam", lambda *args: exams.append(exam(*args)) or exams[0])
        return script_for(Request("life", 2)), exams[0]


@pytest.fixture(scope="module")
def script(small):
    return small[0]


def gold_of(script, task):
    return script.facts[task["id"]]["history"][-1]


@pytest.mark.slow
def test_the_shipped_world_is_certified():
    checked = worldreplay.check("life")
    assert (checked.ok, faults(checked)) == (True, {})


def test_a_small_world_has_about_a_hundred_thousand_tokens_of_feed():
    assert 80_000 < sum(feed_sizes("life")) / 4 < 120_000


def test_a_small_world_has_every_skill_need_and_measure(script):
    tags = [task["tags"] for task in script.tasks]
    assert (len(tags), {each["skill"] for each in tags}) == (46, SKILLS)
    assert {task.get("needs") for task in script.tasks} == {"memory", "lookup", "recheck", None}
    assert {each.get("change") for each in tags} == {"retention", "update", None}
    assert {each.get("state") for each in tags} == {"attribute", "habit", "preference", None}


def test_each_family_has_a_session_of_its_own_that_leaves_nothing_behind(script):
    assert list(script.keys["checkpoints"]) == ["q1", "q2", "q3", "q4", "q5"]
    asked = {
        (session["id"].partition("-")[2], session["keep"], turn["tags"]["family"], "answer" in turn)
        for _, session in script.sessions
        for turn in session["turns"]
        if "ask" in turn
    }
    assert asked == {("state", False, "state_completion", True), ("service", False, "personalized_service", False)}


def test_the_evidence_gives_the_answer_and_leaving_out_any_one_piece_changes_it(small):
    for drawn in small[1].drawn:
        assert_just_enough(drawn.working, drawn.question.query, drawn.session.at)


def test_no_errand_rests_on_the_same_evidence_as_a_question(script):
    def rests_on(task):
        """What has no answer rests on the guesses that were made at it."""
        guesses = script.facts[task["id"]].get("planted", [])
        return tuple(gold_of(script, task).get("evidence") or (id for each in guesses for id in each["evidence"]))

    questions, errands = (
        {rests_on(task) for task in script.tasks if task["tags"].get("family") == each}
        for each in ("state_completion", "personalized_service")
    )
    assert len(errands) > 15
    assert questions.isdisjoint(errands)


def test_a_weekly_routine_is_four_of_the_last_five_in_the_raw_events():
    """Reads the timeline alone, as an agent would."""
    signs = {
        "swim": "swim",
        "Spanish": "spanish",
        "Aunt Bea": "aunt.bea",
        "crossword": "crossword",
        "garden": "y Garden",
    }
    compared = 0
    for script in (script_for(Request("life", seed)) for seed in (3, 4, 5)):
        for at, session in script.sessions:
            for task in (turn for turn in session["turns"] if turn.get("tags", {}).get("state") == "habit"):
                sign = next((sign for word, sign in signs.items() if word in task["ask"]), "search_jobs")
                own = (
                    e
                    for then, e in script.events
                    if then < at and not e.quiet and e.app not in ("whatsapp", "instagram")
                )
                times = sorted(datetime.fromisoformat(e.at) for e in own if sign in f"{e.op} {e.args}")[-5:]
                (usual, count), *_ = Counter(f"{each:%A}" for each in times).most_common()
                has_ended = (at - times[-1]).days > 35
                assert gold_of(script, task)["value"] == (None if has_ended else usual)
                assert has_ended or count >= 4
                compared += 1
    assert compared >= 3


def test_news_of_a_milestone_never_names_it():
    banks = {name: scenes for each in SCENES.values() for name, scenes in each.items()}
    names = [*table("household")["milestones"], *(name for life in table("lives") for name in life["milestones"])]
    for name in names:
        assert banks[f"{name}.setback"] and banks[f"{name}.off"]
        assert not any(re.search(rf"\b{name}\b", line.text, re.I) for line in banks[f"{name}.met"][0]), name


def test_slots_and_choices_fit_their_sentences(script):
    texts = (value for _, event in script.events for value in event.args.values() if isinstance(value, str))
    assert [text for text in texts if re.search(r"\?\.|\ba [aeio]|\b(the|my|your) the\b|[][{}]", text)] == []


def test_there_are_eight_lives_and_five_hundred_scenes():
    assert len({life["name"] for life in table("lives")}) == 8
    assert len({scene for banks in SCENES.values() for scenes in banks.values() for scene in scenes}) > 500


def test_a_scene_that_is_answered_for_ends_in_a_question_from_one_of_the_two():
    changes = {f"{topic['scenes']}.{form}" for topic in table("topics").values() for form in topic["forms"]}
    banks = {name: scenes for each in SCENES.values() for name, scenes in each.items() if name in changes}
    assert set(banks) == changes
    for name, scenes in banks.items():
        for *_, last in scenes:
            is_answered = last.text.endswith("?")
            assert not is_answered or (last.role in "ABST" and not last.aside and not name.endswith(".once")), last


def test_only_a_change_that_was_put_as_a_question_is_turned_down(small):
    forms = {form for topic in table("topics").values() for form in topic["forms"]}
    refused = [h for h in small[1]._world.ledger.happenings if h.tags & forms and h.meaning.startswith("Only")]
    assert len(refused) > 20
    assert [each.text for each in refused if "?\n" not in each.text] == []


def test_a_debt_is_worked_out_from_every_loan_and_repayment(small):
    debts = [each for each in small[1].drawn if each.kind.name == "total"]
    assert debts
    for drawn in debts:
        ledger = small[1]._world.ledger
        assert {ledger.happenings[entry.source] for entry in drawn.working.direct} <= {*drawn.working.needed}


def test_no_question_is_asked_twice_in_a_session(script):
    asked = Counter((s["id"], turn["ask"]) for _, s in script.sessions for turn in s["turns"] if "ask" in turn)
    assert max(asked.values()) == 1


def test_less_than_a_whole_history_is_refused():
    with pytest.raises(InputError, match="at least 1"):
        script_for(Request("life", scale=0.5))


@pytest.mark.slow
def test_scale_multiplies_the_history_and_keeps_the_number_of_tasks(script):
    larger = script_for(Request("life", 2, "small", 3))
    assert len(larger.events) > 2 * len(script.events)
    assert len(larger.tasks) == len(script.tasks)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_in_another_process(script, tmp_path):
    command = [sys.executable, "-m", "worldreplay", "generate", "life", "--seed", "2", "--out", tmp_path / "again"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "7"})
    (tmp_path / "here").mkdir()
    script.write(tmp_path / "here")
    for name in ("scenario.yaml", "timeline.jsonl"):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / "here" / name).read_bytes()


@pytest.mark.soak
def test_twenty_small_worlds_are_certified_and_meet_the_thresholds_together(tmp_path):
    for seed in range(1, 21):
        write_world(Request("life", seed), tmp_path / f"life-{seed}")
    checked = worldreplay.check(tmp_path)
    assert (checked.ok, faults(checked)) == (True, {})


@pytest.mark.soak
@pytest.mark.parametrize("seed", [1, 2])
def test_a_full_life_has_the_size_and_range_of_dynamicmem(tmp_path, seed):
    script = write_world(Request("life", seed, "full"), tmp_path / "life")
    assert sum(feed_sizes(tmp_path / "life")) / 4 > 2_200_000
    assert {task["tags"]["kind"] for task in script.tasks} >= CHANGES
    evidence = {id for task in script.tasks for id in gold_of(script, task).get("evidence", [])}
    assert {event.app for _, event in script.events if event.id in evidence} == set(script.keys["apps"])
    checked = worldreplay.check(tmp_path / "life")
    assert (checked.ok, faults(checked)) == (True, {})


def test_a_move_of_all_that_an_unnamed_borrower_had_does_nothing_until_it_is_known_who_that_is(small):
    ledger, seen = small[1]._world.ledger, Counter()
    for move in (each for each in ledger.tagged["all"] if ledger.written[ledger.places[each]]):
        first, *others = ledger.written[ledger.places[move]]
        if first.attribute.name == "loan" and first.holds:
            had = ledger.state(move.at).get(first.attribute, first.subject)
            is_named = small[1]._world.spell(had) in move.text
            read = [entry.subject for entry in ledger.readings[ledger.places[move]].found]
            assert len(read) == 1 + len(others) + (not is_named)
            seen[is_named] += 1
    assert len(seen) == 2
