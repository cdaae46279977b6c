"""Several scored runs in order of correctness, each paired with the next and with a baseline."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from worldreplay.formatting import counted
from worldreplay.results.scored import Scored
from worldreplay.scorer.comparison import Finding, cost_per_task, finding, mismatch, paired_correctness
from worldreplay.scorer.results import Interval


class Gap(BaseModel):
    """One run's correctness less another's, paired by task."""

    against: str
    difference: float
    interval: Interval | None
    finding: Finding
    beyond_chance: bool
    """Whether the interval leaves out zero. It is not widened for the number of pairs in a ranking."""
    tasks: int

    @property
    def points(self) -> str:
        return _points(self.difference)

    @property
    def span(self) -> str:
        return " to ".join(map(_points, self.interval or ()))


class Ranked(BaseModel):
    rank: int | None
    """Equal scores share one. None where `unranked` says why."""
    name: str
    unranked: str | None
    correctness: float | None
    interval: Interval | None
    tasks: int
    over_next: Gap | None
    over_baseline: Gap | None
    track: Literal["open", "bounded"]
    """Bounded only where a memory budget was set and enforced."""
    budget_bytes: int | None
    cost_per_task_usd: float | None
    latency_p50_s: float | None
    latency_p95_s: float | None
    scripted: bool
    caveats: list[str]


class Ranking(BaseModel):
    format: int = 1
    verdict: str
    """The first against the second, in one sentence."""
    baseline: str | None
    rows: list[Ranked]
    """The best first, and the unranked last."""


def rank(runs: Mapping[str, Scored], baseline: str | None = None) -> Ranking:
    """Rank runs, given by name, on the first one's tasks. The baseline is by default the first that had no memory."""
    first = next(iter(runs))
    unlike = {name: cause for name, run in runs.items() if (cause := difference_in_tasks(runs[first], run))}
    left_out = _left_out(runs, {name: f"Not comparable with {first}: {cause}." for name, cause in unlike.items()})
    order = sorted(runs, key=lambda name: (name in left_out, -(runs[name].score.summary.correctness or 0)))
    scores = {name: round(runs[name].score.summary.correctness or 0, 9) for name in order if name not in left_out}
    following = dict(zip(scores, list(scores)[1:], strict=False))
    baseline = baseline or next((name for name, run in runs.items() if name in scores and run.memory == "none"), None)

    def gap(name: str, other: str | None) -> Gap | None:
        return None if other is None or other == name or {name, other} & unlike.keys() else _gap(runs, name, other)

    rows = [
        _row(name, runs[name], left_out.get(name), gap(name, following.get(name)), gap(name, baseline))
        for name in order
    ]
    for row in rows[: len(scores)]:
        row.rank = 1 + sum(score > scores[row.name] for score in scores.values())
    return Ranking(verdict=_verdict(rows[0]), baseline=baseline, rows=rows)


def folder_names(folders: Sequence[Path]) -> list[str]:
    """No more of each path than tells it from the others, since a ranking is made to be shared."""
    paths = [folder.resolve().parts for folder in folders]

    def name(parts: tuple[str, ...]) -> str:
        alone = (n for n in range(1, len(parts)) if sum(other[-n:] == parts[-n:] for other in paths) == 1)
        return "/".join(parts[-next(alone, 1) :])

    return list(map(name, paths))


def difference_in_tasks(first: Scored, other: Scored) -> str | None:
    """Why their scores cannot be held against each other, if they cannot."""
    ours, theirs = ({(task.scenario, task.id) for task in scored.score.tasks} for scored in (first, other))
    return mismatch(first.runs, other.runs) or ("it was set other tasks" if ours != theirs else None)


def _left_out(runs: Mapping[str, Scored], unlike: dict[str, str]) -> dict[str, str]:
    """A control that reads the key would win every ranking, so it takes part only as another run's sole rival."""
    unknown = [name for name, run in runs.items() if run.score.summary.correctness is None]
    causes = dict.fromkeys(unknown, "Its correctness is not known.") | unlike
    readers = [name for name, run in runs.items() if run.reads_the_key]
    has_rivals = len(runs.keys() - causes.keys() - set(readers)) > 1
    return dict.fromkeys(readers if has_rivals else (), "It reads the answer key.") | causes


def _gap(runs: Mapping[str, Scored], name: str, other: str) -> Gap | None:
    if (paired := paired_correctness(runs[other].score, runs[name].score)) is None:
        return None
    found = finding(paired.interval)
    return Gap(
        against=other,
        difference=paired.difference,
        interval=paired.interval,
        finding=found,
        beyond_chance=found in ("improvement", "regression"),
        tasks=paired.tasks,
    )


def _row(name: str, run: Scored, unranked: str | None, over_next: Gap | None, over_baseline: Gap | None) -> Ranked:
    summary = run.score.summary
    budget = summary.memory.budget if summary.memory and run.score.budget_enforced else None
    return Ranked(
        rank=None,
        name=name,
        unranked=unranked,
        correctness=summary.correctness,
        interval=summary.correctness_interval,
        tasks=summary.tasks,
        over_next=over_next,
        over_baseline=over_baseline,
        track="open" if budget is None else "bounded",
        budget_bytes=budget,
        cost_per_task_usd=cost_per_task(run.score),
        latency_p50_s=summary.latency_p50_s,
        latency_p95_s=summary.latency_p95_s,
        scripted=run.score.scripted,
        caveats=list(run.caveats()),
    )


def _verdict(best: Ranked) -> str:
    if (gap := best.over_next) is None:
        return f"Only {best.name} can be ranked." if best.rank else "None of these runs can be ranked."
    lead = f"is ahead of {gap.against} by {100 * gap.difference:.1f} points"
    basis = f"{f'95% interval {gap.span}' if gap.interval else 'no interval'}, paired on {counted(gap.tasks, 'task')}"
    if gap.difference < 1e-9:
        return f"{best.name} is level with {gap.against} ({basis})."
    meaning = "is more than chance" if gap.beyond_chance else "could be chance"
    return f"{best.name} {lead} ({basis}), which {meaning}."


def _points(share: float) -> str:
    return f"{round(100 * share, 1) + 0.0:+.1f}"
