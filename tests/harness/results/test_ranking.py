import pytest

import worldreplay
from tests.reported_runs import MUDDLED
from worldreplay.results.ranking import rank
from worldreplay.results.scored import Scored


def ranked(baseline=None, **folders):
    return rank({name: Scored(folder) for name, folder in folders.items()}, baseline)


def test_runs_are_in_order_of_correctness_and_paired_as_compare_pairs_them(quiz):
    ranking = ranked("poor", poor=quiz / "12", best=quiz / "0", good=quiz / "2")
    best, good, poor = ranking.rows
    assert [(row.rank, row.name, row.correctness) for row in ranking.rows] == [
        (1, "best", 1),
        (2, "good", 0.95),
        (3, "poor", 0.7),
    ]
    assert (best.over_next.against, best.over_next.points, best.over_next.beyond_chance) == ("good", "+5.0", False)
    assert (good.over_baseline.points, good.over_baseline.beyond_chance) == ("+25.0", True)
    assert best.over_baseline.interval == worldreplay.compare(quiz / "12", quiz / "0").correctness.interval
    assert poor.over_next is poor.over_baseline is None


@pytest.mark.parametrize(
    ("wrong", "start", "end"),
    [
        ("12", "a is ahead of b by 30.0 points (95% interval +", "on 40 tasks), which is more than chance."),
        ("2", "a is ahead of b by 5.0 points (95% interval -", "on 40 tasks), which could be chance."),
        ("0", "a is level with b (95% interval -", "on 40 tasks)."),
    ],
)
def test_the_verdict_holds_the_first_against_the_second(quiz, wrong, start, end):
    ranking = ranked(a=quiz / "0", b=quiz / wrong)
    assert ranking.verdict.startswith(start) and ranking.verdict.endswith(end)
    assert [row.rank for row in ranking.rows] == [1, 1 if wrong == "0" else 2]


def test_a_run_whose_score_would_mislead_has_no_rank(muddled, sharp, oracle, unfinished, quiz):
    rows = ranked("muddled", muddled=muddled, oracle=oracle, cut=unfinished, other=quiz / "0", sharp=sharp).rows
    assert {row.name: row.rank or row.unranked.partition(":")[0] for row in rows} == {
        "sharp": 1,
        "muddled": 2,
        "oracle": "It reads the answer key.",
        "other": "Not comparable with muddled",
        "cut": "Its correctness is not known.",
    }
    assert next(row for row in rows if row.name == "other").over_baseline is None
    assert rows[0].cost_per_task_usd == pytest.approx(0.3)
    assert ranked(muddled=muddled, oracle=oracle).verdict.startswith("oracle is ahead of muddled by 60.0 points")
    assert ranked(muddled=muddled, cut=unfinished).verdict == "Only muddled can be ranked."


def test_the_baseline_is_the_run_with_no_memory_and_only_an_enforced_budget_bounds(refunds, run_with, tmp_path):
    worldreplay.run(refunds, "keyword", memory_budget="4KB", out=tmp_path / "bounded")
    worldreplay.run(refunds, "keyword", memory="none", out=tmp_path / "none")
    ranking = ranked(bounded=tmp_path / "bounded", none=tmp_path / "none", loose=run_with(MUDDLED, memory_budget="4KB"))
    assert ranking.baseline == "none"
    assert {row.name: row.track for row in ranking.rows} == {"bounded": "bounded", "none": "open", "loose": "open"}
