"""How an agent copes with change, measured on twins: one task where something changed, and one where nothing did."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.results import Doubt, Pairs, Staleness, TaskScore
from worldreplay.scorer.statistics import exact_interval


class _Pair(NamedTuple):
    kind: str
    changed: TaskScore
    twin: TaskScore
    rechecked: bool
    questions: int
    """Those put to the user in the twin."""

    @property
    def passed(self) -> bool:
        return self.changed.status == self.twin.status == "passed"

    @property
    def is_scored(self) -> bool:
        return "not_scored" not in (self.changed.status, self.twin.status)


def staleness(runs: Sequence[GradedRun], tasks: Sequence[TaskScore]) -> Staleness | None:
    pairs = list(_pairs(runs, tasks))
    if not pairs:
        return None
    whole, kinds = _tally(pairs), grouped(pairs, lambda pair: pair.kind)
    rechecks = [pair for pair in pairs if pair.changed.needs == "recheck"]
    rechecked = sum(pair.rechecked for pair in rechecks)
    # Repeats of one pair are no independent trials.
    is_binomial = whole.pass_rate is not None and len({pair.changed.repeat for pair in pairs}) == 1
    return Staleness(
        **whole.model_dump(),
        pass_interval=exact_interval(whole.passed, whole.pairs) if is_binomial else None,
        rechecks=len(rechecks),
        rechecked=rechecked,
        recheck_rate=_rate(rechecked, rechecks),
        doubt=_doubt(pairs),
        by_kind={kind: _tally(kinds[kind]) for kind in sorted(kinds)},
    )


def _pairs(runs: Sequence[GradedRun], tasks: Sequence[TaskScore]) -> Iterator[_Pair]:
    scores = {(task.scenario, task.repeat, task.id): task for task in tasks}
    for run in runs:
        for changed, twin in run.key.pairs():
            one, other = (scores.get((run.key.scenario, run.repeat, task.id)) for task in (changed, twin))
            if one and other and not (changed.is_inaction or twin.is_inaction):
                questions = sum(call.tool == "ask_user" for call in run.charged[twin.id])
                yield _Pair(changed.kind, one, other, run.looked_before_acting(changed), questions)


def _tally(pairs: list[_Pair]) -> Pairs:
    passed, stale = sum(pair.passed for pair in pairs), sum(pair.changed.diagnosis == "stale" for pair in pairs)
    return Pairs(
        pairs=len(pairs), passed=passed, pass_rate=_rate(passed, pairs), stale=stale, stale_rate=_rate(stale, pairs)
    )


def _doubt(pairs: list[_Pair]) -> Doubt:
    twins = [pair.twin for pair in pairs]
    return Doubt(
        failed=sum(twin.status == "failed" for twin in twins),
        declined=sum(twin.diagnosis in ("abstained", "hedged") for twin in twins),
        questions=sum(pair.questions for pair in pairs),
        extra_calls=sum(max(0, twin.tool_calls - twin.reference_calls) for twin in twins),
    )


def _rate(count: int, pairs: list[_Pair]) -> float | None:
    return count / len(pairs) if pairs and all(pair.is_scored for pair in pairs) else None
