"""The five figures that lead a report, each with its 95% interval."""

from typing import NamedTuple

from worldreplay.formatting import counted, dollars, percent, seconds, size, span
from worldreplay.results.scored import Scored
from worldreplay.scorer.comparison import cost_per_task
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.metrics import clustered
from worldreplay.scorer.results import Interval, Retrieval, Summary
from worldreplay.scorer.statistics import mean_interval, median_interval, positive_mean_interval


class Figure(NamedTuple):
    name: str
    value: str
    interval: str
    """Empty where there is too little to give one."""
    basis: str


def headline(scored: Scored) -> list[Figure]:
    summary = scored.score.summary
    if summary.retrieval:
        return _retrieval(scored, summary.retrieval)
    efficient = f"on {counted(summary.efficiency_tasks, 'solved task')}"
    repeated = f"{summary.redundant_calls:,} of {counted(summary.tool_calls, 'app call')}"
    timed = [task for task in scored.score.tasks if task.latency_s is not None]
    latency = median_interval(clustered(timed, lambda task: task.latency_s or 0))
    slowest = f"p95 {seconds(summary.latency_p95_s)}" if timed else "no task was answered"
    return [
        _correctness(summary),
        Figure("Efficiency", percent(summary.efficiency), span(summary.efficiency_interval), efficient),
        Figure("Redundancy", percent(summary.redundancy), span(_redundancy_interval(scored)), repeated),
        _cost(scored),
        Figure("Median latency", seconds(summary.latency_p50_s), span(latency, seconds), slowest),
    ]


def _retrieval(scored: Scored, found: Retrieval) -> list[Figure]:
    rates = [
        ("Recall", found.recall, found.recall_interval, found.tasks),
        ("Complete", found.complete, found.complete_interval, found.tasks),
        ("Stale first", found.stale_first, found.stale_first_interval, found.stale_first_tasks),
    ]
    return [
        *(
            Figure(name, percent(rate), span(interval), f"on {counted(tasks, 'task')}")
            for name, rate, interval, tasks in rates
        ),
        _cost(scored),
        Figure("Median latency", seconds(found.search_p50_s), "", f"of a search; p95 {seconds(found.search_p95_s)}"),
    ]


def _correctness(summary: Summary) -> Figure:
    passed = f"{summary.passed:,} of {summary.tasks:,} passed"
    apart = {
        "on a read-back": summary.passed_on_read_back,
        "unsettled": summary.unsettled,
        "malformed": summary.malformed,
    }
    passed += "".join(f", {count:,} {how}" for how, count in apart.items() if count)
    if summary.not_scored and summary.correctness_bounds:
        return Figure(
            "Correctness", span(summary.correctness_bounds), "", f"{passed}, {summary.not_scored:,} not scored"
        )
    return Figure("Correctness", percent(summary.correctness), span(summary.correctness_interval), passed)


def _redundancy_interval(scored: Scored) -> Interval | None:
    """The calls of one scenario go together, and within a single scenario so do those of one turn."""
    calls = ((run, call) for run in scored.runs for call in run.calls if call.in_world)
    several = len(scored.families) > 1
    clusters = grouped(calls, lambda made: made[0].key.family if several else made[1].exchange)
    return mean_interval([[call.id in run.redundant for run, call in cluster] for cluster in clusters.values()])


def _cost(scored: Scored) -> Figure:
    name, summary = "Cost per task", scored.score.summary
    if (each := cost_per_task(scored.score)) is None:
        if summary.cost_usd is not None:
            return Figure(name, "unknown", "", "the run is unfinished" if summary.tasks else "")
        value = "no model" if scored.score.scripted and not summary.cost else "unknown"
        output = f"{size(summary.calls.output_bytes / summary.tasks)} of tool output per task" if summary.tasks else ""
        return Figure(name, value, "", output)
    # The feed's cost belongs to no one task, so only whole runs can be drawn again.
    several = len(scored.families) > 1
    draws = grouped(scored.runs, lambda run: run.key.family if several else run.repeat).values()
    totals = [(sum(map(_spent, runs)), sum(len(run.key.tasks) for run in runs)) for runs in draws]
    interval = positive_mean_interval([[cost / tasks] * tasks for cost, tasks in totals if tasks])
    sources = " and ".join(sorted({spend.source for spend in summary.cost if spend.purpose not in ("user", "judge")}))
    return Figure(name, dollars(each), span(interval, dollars), f"{sources}, over {counted(summary.tasks, 'task')}")


def _spent(run: GradedRun) -> float:
    return sum(row.cost_usd or 0 for row in run.saved.usage if run.is_own(row.attempt) and row.purpose != "user")
