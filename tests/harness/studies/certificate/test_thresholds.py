import shutil

import pytest

import worldreplay
from worldreplay.studies.certificate.thresholds import Threshold, pooled
from worldreplay.timelines.documents import YamlFile, to_yaml
from worldreplay.timelines.loading import load_scenario


def edited(name, folder, edit):
    shutil.copytree(load_scenario(name).document.path.parent, folder)
    edit(data := YamlFile(folder / "scenario.yaml").data)
    (folder / "scenario.yaml").write_text(to_yaml(data))
    return worldreplay.check(folder)


def failing(checked):
    return {each.name for each in checked.scenarios[0].thresholds if each.fails}


@pytest.mark.parametrize(("size", "ok"), [(None, True), ("small", True), ("full", False)])
def test_a_scenario_that_one_search_solves_fails_only_as_a_full_world(size, ok, tmp_path):
    checked = edited("handover", tmp_path / "s", lambda data: data.update(size=size))
    search = next(each for each in checked.scenarios[0].thresholds if each.name == "search")
    assert (search.value, search.is_met, checked.ok) == (1, False, ok)


def test_a_budget_that_holds_the_log_and_notes_that_lack_a_line_both_fail(tmp_path):
    def spoil(data):
        data["memory_budget"] = 1_000_000
        data["sessions"][1]["notes"].clear()
        for session in data["sessions"][2:]:
            session["notes"] = dict(list(session["notes"].items())[::2])

    checked = edited("work", tmp_path / "s", spoil)
    assert (failing(checked), checked.ok) == ({"compression", "notes"}, False)


def test_one_event_behind_four_tasks_and_a_budget_that_the_notes_fill_both_fail(tmp_path):
    def spoil(data):
        session = next(each for each in data["sessions"] if any("answer" in turn for turn in each["turns"]))
        task = next(turn for turn in session["turns"] if "answer" in turn)
        session["turns"] += [task | {"id": f"again-{n}"} for n in range(3)]
        session["notes"] = {"all": "x" * 90}
        data.update(size="small", memory_budget=100)

    assert {"reuse", "budget"} <= failing(edited("handover", tmp_path / "s", spoil))


def test_small_worlds_are_judged_together():
    easy, hard = ([Threshold(name="last", count=count, of=10, gates=False)] for count in (5, 0))
    assert pooled([easy]) == []
    assert [each.fails for each in pooled([easy, hard]) + pooled([easy, easy, hard])] == [False, True]
