import shutil

import pytest

import worldreplay
from tests.reported_runs import scripted


@pytest.mark.parametrize(
    ("a", "b", "finding", "code"),
    [(0, 12, "regression", 1), (12, 0, "improvement", 0), (0, 2, "too_small", 0), (2, 2, "no_difference", 0)],
)
def test_the_gate_fails_only_on_a_drop_beyond_the_noise(cli, quiz, a, b, finding, code):
    printed = cli("compare", quiz / str(a), quiz / str(b), "--fail-on-regression", "--json")
    assert (printed.json()["finding"], printed.code) == (finding, code)
    assert printed.json()["correctness"]["difference"] == pytest.approx((a - b) / 40)


def test_without_the_gate_a_regression_is_only_reported(cli, quiz):
    code, out, _ = cli("compare", quiz / "0", quiz / "12")
    assert code == 0
    assert "-30.0 points" in out and "12 lost" in out and "A regression" in out


def test_tasks_are_paired_whatever_the_repeats(cli, muddled, sharp):
    found = cli("compare", muddled, sharp, "--json").json()
    assert found["correctness"] | {"interval": 0} == {"a": 0.4, "b": 1, "difference": 0.6, "tasks": 5, "interval": 0}
    assert [(task["id"], task["diagnosis"]) for task in found["gained"]] == [
        ("who", "stale"),
        ("timeout", "stale"),
        ("file-bug", "stale"),
    ]
    assert found["lost"] == []
    assert found["pass_k"] == {"1": {"a": 0.4, "b": 1}}
    assert found["cost_per_task_usd"] == pytest.approx({"a": 0.3 / 5, "b": 1.5 / 5})
    assert found["latency_p50_s"]["a"] > 0


def test_efficiency_is_compared_on_the_tasks_that_both_passed(cli, muddled, oracle):
    efficiency = cli("compare", oracle, muddled, "--json").json()["efficiency"]
    assert (efficiency["tasks"], efficiency["a"], efficiency["b"]) == (1, 1, pytest.approx(2 / 3))


def test_pass_k_goes_as_far_as_both_runs_repeats(cli, sharp):
    assert list(cli("compare", sharp, sharp, "--json").json()["pass_k"]) == ["1", "2"]


def test_small_runs_are_called_too_small(cli, muddled, sharp):
    code, out, _ = cli("compare", sharp, muddled, "--fail-on-regression")
    assert code == 0
    assert "too small to tell" in out


def test_an_unfinished_run_is_compared_on_what_it_reached_and_says_so(cli, sharp, unfinished):
    printed = cli("compare", sharp, unfinished, "--json")
    assert (printed.json()["correctness"]["tasks"], printed.json()["left_out"]) == (1, 4)
    assert printed.json()["cost_per_task_usd"]["b"] is None
    assert "B: This run is unfinished." in printed.err


def test_runs_of_other_scenarios_are_refused(cli, muddled, quiz):
    code, _, err = cli("compare", muddled, quiz / "0")
    assert code == 2
    assert "only one of them has 'refunds'" in err


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [("scenario.yaml", "Who handles", "Who owns", "the task 'who'"), ("timeline.jsonl", "twice", "2x", "the timeline")],
)
def test_runs_of_a_scenario_that_has_changed_are_refused(cli, refunds, muddled, tmp_path, file, old, new, cause):
    path = shutil.copytree(refunds, tmp_path / "changed") / file
    path.write_text(path.read_text().replace(old, new))
    worldreplay.run(path.parent, scripted({}), out=tmp_path / "run")
    code, _, err = cli("compare", muddled, "run")
    assert code == 2
    assert cause in err


def test_runs_with_no_task_in_common_are_refused(cli, muddled, run_with):
    run_with({}, until="reorg")
    assert "no scored task in common" in cli("compare", muddled, "run").err
