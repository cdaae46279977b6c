"""Two runs side by side, paired on the tasks that both reached. `compare --json` prints the result."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from pydantic import BaseModel

from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.metrics import clustered, efficiency
from worldreplay.scorer.results import Diagnosis, Interval, Score, TaskScore
from worldreplay.scorer.statistics import difference_interval, pass_k, percentile
from worldreplay.timelines.errors import InputError

Finding = Literal["regression", "improvement", "no_difference", "too_small"]

NOTABLE = 0.1
"""Runs are too small to tell if their interval spans zero and also a difference of this size."""


class Difference(BaseModel):
    a: float
    b: float
    difference: float
    """B less A."""
    interval: Interval | None
    tasks: int


class Sides(BaseModel):
    a: float | None
    b: float | None


class Moved(BaseModel):
    """A task whose mean score over its repeats differs."""

    scenario: str
    id: str
    a: float
    b: float
    diagnosis: Diagnosis | None
    """Of the first failure in the run that did worse."""


class RunComparison(BaseModel):
    format: int = 1
    finding: Finding
    correctness: Difference
    efficiency: Difference | None
    """On the answerable tasks that both passed."""
    left_out: int
    """Tasks that either run was not asked, or has no score for."""
    gained: list[Moved]
    lost: list[Moved]
    pass_k: dict[int, Sides]
    cost_per_task_usd: Sides
    """Over each whole run, since what was spent on the feed and on memory belongs to no one task."""
    latency_p50_s: Sides
    latency_p95_s: Sides


class _Pair(NamedTuple):
    """The repeats of one task in each run."""

    a: list[TaskScore]
    b: list[TaskScore]


def mismatch(a: Sequence[GradedRun], b: Sequence[GradedRun]) -> str | None:
    """Why two folders' runs are not on the same scenarios, if they are not."""
    if len({"context" in run.saved.notes for run in (*a, *b)}) > 1:
        return "only one of them is a run of `retrieve`"
    ours, theirs = ({run.key.scenario: run.key for run in runs} for runs in (a, b))
    if apart := sorted(ours.keys() ^ theirs.keys()):
        return f"only one of them has {', '.join(map(repr, apart[:3]))}{' and more' if apart[3:] else ''}"
    for name, key in ours.items():
        other = theirs[name]
        if key.timeline != other.timeline:
            return f"the timeline of {name!r} differs"
        if changed := next((task for task in key.tasks if other.by_id.get(task.id, task) != task), None):
            return f"the task {changed.id!r} of {name!r} differs"
    worlds = ({run.key.scenario: run.saved.notes.get("world") for run in runs} for runs in (a, b))
    if other_world := _first_difference(*worlds):
        return f"the sessions or facts of {other_world!r} differ"
    return None


def _first_difference(ours: dict[str, str | None], theirs: dict[str, str | None]) -> str | None:
    return next((name for name, world in ours.items() if world and theirs[name] not in (None, world)), None)


def compare_scores(a: Score, b: Score) -> RunComparison:
    pairs = _pairs(a, b)
    correctness = _difference(pairs, _score)
    if correctness is None:
        raise InputError("these runs have no scored task in common, so there is nothing to compare.")
    passed = [_Pair(*([t for t in tries if t.shows_efficiency] for tries in pair)) for pair in pairs]
    moved = [task for task in map(_moved, pairs) if abs(task.a - task.b) > 1e-9]
    fewest = min(len(tries) for pair in pairs for tries in pair)
    return RunComparison(
        finding=finding(correctness.interval),
        correctness=correctness,
        efficiency=None if a.summary.retrieval else _difference([p for p in passed if p.a and p.b], efficiency),
        left_out=len({(task.scenario, task.id) for task in (*a.tasks, *b.tasks)}) - len(pairs),
        gained=[task for task in moved if task.b > task.a],
        lost=[task for task in moved if task.b < task.a],
        pass_k={k: _pass_k(pairs, k) for k in range(1, fewest + 1)},
        cost_per_task_usd=Sides(a=cost_per_task(a), b=cost_per_task(b)),
        latency_p50_s=_latency(pairs, 0.5),
        latency_p95_s=_latency(pairs, 0.95),
    )


def paired_correctness(a: Score, b: Score) -> Difference | None:
    return _difference(_pairs(a, b), _score)


def finding(interval: Interval | None) -> Finding:
    low, high = interval or (-1, 1)
    if high < 0 or low > 0:
        return "regression" if high < 0 else "improvement"
    return "too_small" if max(-low, high) >= NOTABLE else "no_difference"


def cost_per_task(score: Score) -> float | None:
    """Tasks that an unfinished run never came to would make it look cheap."""
    cost = score.summary.cost_usd
    return cost / len(score.tasks) if cost is not None and score.tasks and score.finished else None


def _score(task: TaskScore) -> float:
    return task.score or 0


def _tries(score: Score) -> dict[tuple[str, str], list[TaskScore]]:
    return grouped((task for task in score.tasks if task.status != "not_scored"), lambda task: (task.scenario, task.id))


def _pairs(a: Score, b: Score) -> list[_Pair]:
    ours, theirs = _tries(a), _tries(b)
    return [_Pair(tries, theirs[name]) for name, tries in ours.items() if name in theirs]


def _difference(pairs: list[_Pair], value: Callable[[TaskScore], float]) -> Difference | None:
    if not pairs:
        return None
    means = [(fmean(map(value, pair.a)), fmean(map(value, pair.b))) for pair in pairs]
    gaps = {(pair.a[0].scenario, pair.a[0].id): b - a for pair, (a, b) in zip(pairs, means, strict=True)}
    a, b = map(fmean, zip(*means, strict=True))
    interval = difference_interval(clustered([pair.a[0] for pair in pairs], lambda task: gaps[task.scenario, task.id]))
    return Difference(a=a, b=b, difference=b - a, interval=interval, tasks=len(pairs))


def _moved(pair: _Pair) -> Moved:
    a, b = (fmean(map(_score, tries)) for tries in pair)
    diagnosis = next((task.diagnosis for task in (pair.b if b < a else pair.a) if task.diagnosis), None)
    return Moved(scenario=pair.a[0].scenario, id=pair.a[0].id, a=a, b=b, diagnosis=diagnosis)


def _pass_k(pairs: list[_Pair], k: int) -> Sides:
    def rate(tries: list[TaskScore]) -> float:
        return pass_k(sum(task.status == "passed" for task in tries), len(tries), k)

    return Sides(a=fmean(rate(pair.a) for pair in pairs), b=fmean(rate(pair.b) for pair in pairs))


def _latency(pairs: list[_Pair], share: float) -> Sides:
    a, b = ([t.latency_s for pair in pairs for t in pair[side] if t.latency_s is not None] for side in (0, 1))
    return Sides(a=percentile(a, share) if a else None, b=percentile(b, share) if b else None)
