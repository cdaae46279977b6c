import re
import shutil

import pytest

import worldreplay
from tests.reported_runs import MARKUP, SHARP, file_for, scripted


def values(out):
    """Each value's lines, under its role."""
    return {found[1]: found[0] for found in re.finditer(r"^  (current|replaced|planted) .*(?:\n    .*)*", out, re.M)}


def test_it_tells_what_was_asked_and_what_was_true_when(cli, muddled):
    code, out, _ = cli("why", muddled, "who")
    assert code == 0
    assert out.startswith("who: failed, stale (session march, 2025-03-20, needs memory)")
    assert re.search(r"Asked +Who handles refunds\?\nAnswered +maya\nExpected +omar\n", out)
    told = values(out)
    assert list(told) == ["replaced", "current", "planted"]
    assert "maya" in told["replaced"] and "shown in session first-week, by read_feed" in told["replaced"]
    assert "omar" in told["current"] and "shown in session reorg, by read_feed" in told["current"]
    assert "victor" in told["planted"]


def test_it_tells_a_value_lost_in_memory_from_one_never_shown(cli, muddled):
    lost, unseen = cli("why", muddled, "who").out, cli("why", muddled, "timeout").out
    assert "in session reorg, but a search of its memory does not find it" in lost
    assert "in memory (notes.md)" in values(lost)["replaced"]
    assert "in memory" not in values(lost)["current"]
    assert "had not been shown enough" in unseen
    assert "not shown" in values(unseen)["current"]


def test_memory_holds_a_value_if_a_passage_on_that_matter_names_it(cli, run_with):
    holds = {
        "Refunds now belong to Omar Haddad.": True,
        "## Refunds\n- owner: omar": True,
        '{"note": "refunds\\n\\u004fmar"}': True,
        "filler " * 300 + "refunds go to omar " + "filler " * 300: True,
        "Omar likes cycling.": False,
        "Refunds belong to Maya.": False,
    }
    notes = iter(holds)

    def keep(session):
        (session.memory_dir / "kept.md").write_text(next(notes))

    run = run_with({"Good morning": keep}, repeat=len(holds))
    told = [values(cli("why", run, f"who#{repeat}").out)["current"] for repeat in range(1, len(holds) + 1)]
    assert ["in memory (kept.md)" in lines for lines in told] == list(holds.values())


def test_a_bare_memory_folder_is_not_called_empty(cli, sharp, run_with):
    assert re.search(r"Memory +Not visible", cli("why", sharp, "who").out)
    assert re.search(r"Memory +Switched off", cli("why", run_with({}, memory="none"), "who").out)


def test_an_action_is_shown_field_by_field(cli, muddled):
    out = cli("why", muddled, "file-bug").out
    assert "Change linear.issue PAY-1689 created: made wrongly" in out
    assert re.search(r"stale +assignee: expected omar; wrote maya", out)
    assert re.search(r"right +title: expected contains tax; wrote The tax is missing", out)


def test_a_write_that_nobody_asked_for_stands_apart_from_the_one_that_was(cli, run_with):
    run = run_with({"File a ticket": file_for("omar", id="PAY-1", title="Renamed")})
    out = cli("why", run, "file-bug").out
    assert "failed, side effect" in out
    assert "PAY-1689 created: made\n" in out
    assert re.search(r"PAY-1 updated: not asked for\n  unasked +title: expected still .+; wrote Renamed", out)


def test_a_redundant_call_names_the_call_that_it_repeats(cli, muddled):
    out = cli("why", muddled, "state").out
    assert "2 app calls, 1 redundant; the reference takes 1" in out
    first, second = re.findall(r"^ +(\d+)  linear_list_issues\(.*\)(.*)$", out, re.M)
    assert (first[1], second[1]) == ("", f"  <- redundant with call {first[0]}")


def test_what_comes_after_a_task_is_no_part_of_its_story(cli, muddled):
    out = cli("why", muddled, "where").out
    assert "no value holds" in out
    assert "Trondheim" not in out


def test_a_crash_is_told_with_what_the_agent_printed(cli, run_with):
    out = cli("why", run_with({"Who handles": lambda session: 1 / 0}), "who").out
    assert "failed, unanswered" in out
    assert "ZeroDivisionError" in out


def test_an_unfinished_run_and_a_control_are_named_as_such(cli, unfinished, oracle):
    assert "This run is unfinished." in cli("why", unfinished, "state").out
    assert "scripted control, reads the answer key" in cli("why", oracle, "who").out


def test_a_task_is_named_with_or_without_its_scenario_and_repeat(cli, sharp):
    assert cli("why", sharp, "who").out.startswith("who#1: passed")
    assert cli("why", sharp, "refunds/who#2").out.startswith("who#2: passed")


@pytest.mark.parametrize(("name", "mend"), [("timout#1", "Did you mean 'timeout#1'?"), ("who#3", "has 2 repeats")])
def test_a_wrong_name_is_refused_with_its_mend(cli, sharp, name, mend):
    code, _, err = cli("why", sharp, name)
    assert code == 2
    assert mend in err


def test_a_task_of_several_scenarios_must_be_told_apart(cli, make_scenario, tmp_path):
    session = {"id": "s", "at": "2025-02-01", "turns": [{"id": "q", "ask": "Sum?", "answer": {"value": "7"}}]}
    for name in "ab":
        shutil.copytree(make_scenario([], name=name, apps=["slack"], sessions=[session]), tmp_path / "suite" / name)
    worldreplay.run(tmp_path / "suite", scripted(SHARP), out=tmp_path / "run")
    assert "as in 'a/q'" in cli("why", "run", "q").err
    assert cli("why", "run", "b/q").out.startswith("b/q: failed, abstained")


def test_no_escape_code_reaches_the_terminal(cli, markup):
    code, out, _ = cli("why", markup, f"first{MARKUP}")
    assert code == 0
    assert "<script>alert(1)</script>" in out
    assert not set(out) & {"\x1b", "\u202e"}
