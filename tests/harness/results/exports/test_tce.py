import pytest

import worldreplay
from tests.dynamicmem_user import FOOD, GEAR, SWIM, answering, swim, write_user
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.importers.dynamicmem import import_dynamicmem

ANSWERS = {
    f"Fill in {SWIM}.": {SWIM: swim("09:30")},
    f"Fill in {GEAR}.": "A kayak [red]",
    "Help with the swim.": "Swim at 09:30!",
    "Help with the gear.": '```json\n{"form": {"wanted": "A kayak", "count": 2.5}}\n```',
}


def tce_results(run, scenario=None, repeat=None):
    (results,) = worldreplay.export(run, format="tce", scenario=scenario, repeat=repeat)
    return results


def run_of(tmp_path, *users, **options):
    for user in users:
        write_user(tmp_path / "data" / user)
    import_dynamicmem(tmp_path / "data", tmp_path / "suite")
    worldreplay.run(tmp_path / "suite", answering(ANSWERS), out=tmp_path / "run", **options)
    return tmp_path / "run"


def test_answers_are_exported_as_given_under_the_datasets_own_names(tmp_path):
    assert tce_results(run_of(tmp_path, "a", checkpoints=["c2"])) == {
        "task_contract_version": "taskabc_v2",
        "research_frame_version": "rq_v9",
        "predictions": [
            {
                "checkpoint_id": "c2",
                "metadata": {"checkpoint_timestamp": "2024-01-03 08:00:00"},
                "snapshot_state": {SWIM: swim("09:30"), GEAR: "A kayak [red]", FOOD: None},
                "evidence": {SWIM: [], GEAR: [], FOOD: []},
                "rq3_apply_answers": {
                    SWIM: {"items": [{"qa_id": "q1", "answer": "Swim at 09:30!", "evidence": []}]},
                    GEAR: {
                        "items": [
                            {"qa_id": "q1", "output": {"form": {"wanted": "A kayak", "count": 2.5}}, "evidence": []}
                        ]
                    },
                    FOOD: {"items": [{"qa_id": "q1", "output": None, "evidence": []}]},
                },
            }
        ],
    }


def test_a_run_of_several_users_is_exported_one_at_a_time(tmp_path):
    run = run_of(tmp_path, "a", "b")
    assert [prediction["checkpoint_id"] for prediction in tce_results(run, "b")["predictions"]] == ["c1", "c2"]
    for choice, cause in [((), "Name one: a, b"), (("c",), "no scenario 'c'"), (("a", 2), "no repeat 2")]:
        with pytest.raises(InputError, match=cause):
            tce_results(run, *choice)


def test_a_run_of_another_scenario_is_refused(make_scenario, tmp_path):
    turn = {"id": "who", "ask": "Who?", "answer": {"type": "person", "value": "omar"}}
    scenario = make_scenario([], sessions=[{"id": "s", "at": "2025-02-01", "turns": [turn]}])
    worldreplay.run(scenario, "idle", out=tmp_path / "run")
    with pytest.raises(InputError, match="no task that `import dynamicmem` made"):
        tce_results(tmp_path / "run")
