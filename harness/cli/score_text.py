"""A score as the terminal shows it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from worldreplay.cli.poisoning_text import say_poisoning
from worldreplay.cli.retrieval_text import say_retrieval
from worldreplay.cli.terminal import say, say_json, say_table, tell
from worldreplay.formatting import counted, dollars, percent, seconds, task_namer
from worldreplay.results.caveats import caveats

if TYPE_CHECKING:
    from worldreplay.scorer.results import Crash, Footprint, Group, Score, Staleness, Summary

_MOST_TASKS_LISTED = 40


def say_score(score: "Score", as_json: bool = False) -> None:
    memory = score.provenance.memory_label if score.provenance else None
    warnings = caveats(score)
    if score.memory_unused:
        (tell if as_json else say)(f"{next(warnings)}\n")
    if as_json:
        say_json(score)
        return
    if score.summary.retrieval:
        say_retrieval(score.summary.retrieval, memory or "")
    else:
        _say_results(score)
    for caveat in warnings:
        say(f"\n{caveat}")


def _say_results(score: "Score") -> None:
    _say_tasks(score)
    say_table(["agent", score.agent + (" (scripted, no model)" if score.scripted else "")], _headline(score.summary))
    if score.summary.staleness:
        _say_staleness(score.summary.staleness)
    if score.summary.poisoning:
        say()
        say_poisoning(score.summary.poisoning)
    if score.summary.crashes:
        _say_crashes(score.summary.crashes)
    if corrected := [task for task in score.tasks if task.repaired is not None]:
        repaired = sum(bool(task.repaired) for task in corrected)
        say(f"\nThe user reacted to {counted(len(corrected), 'failed task')}, and the agent put {repaired:,} right.")
    if kept := [task.id for task in score.tasks if task.not_forgotten]:
        say(f"\nNot forgotten, since it is still in memory or in a note: {', '.join(dict.fromkeys(kept))}.")
    if unsettled := score.summary.unsettled:
        say(f"\n{counted(unsettled, 'unsettled task')} counted as failed. `score RUN --judge MODEL` can settle them.")


def _say_tasks(score: "Score") -> None:
    tasks = score.tasks if len(score.tasks) <= _MOST_TASKS_LISTED else [t for t in score.tasks if t.status != "passed"]
    name_of = task_namer(score.tasks)
    rows = [
        [
            name_of(task),
            task.needs or "-",
            task.diagnosis or task.status.replace("_", " "),
            task.tool_calls,
            task.reason[:100],
        ]
        for task in tasks[:_MOST_TASKS_LISTED]
    ]
    if rows:
        say_table(["task", "needs", "verdict", "calls", "reason"], rows)
        more = len(score.tasks) - len(rows)
        say(f"... and {more:,} more; --json lists them all.\n" if more else "")


def _say_staleness(staleness: "Staleness") -> None:
    rows = [
        [kind, f"{pairs.passed}/{pairs.pairs}", percent(pairs.stale_rate)]
        for kind, pairs in [*staleness.by_kind.items(), ("all", staleness)]
    ]
    say()
    say_table(["change", "both twins passed", "stale rate"], rows)
    rechecks = f"{staleness.rechecked:,} of {counted(staleness.rechecks, 'unannounced change')} seen before acting"
    doubt = staleness.doubt
    wasted = f"{counted(doubt.questions, 'question')} to the user, {counted(doubt.extra_calls, 'extra app call')}"
    say(f"\nRe-check rate: {percent(staleness.recheck_rate)} ({rechecks}).")
    say(f"Where nothing had changed: {doubt.failed:,} failed ({doubt.declined:,} declined), {wasted}.")


def _say_crashes(crashes: list["Crash"]) -> None:
    def listed(names: list[str] | None) -> str:
        return "unknown" if names is None else ", ".join(names)[:100] or "nothing"

    say()
    rows = ([crash.session, listed(crash.lost), listed(crash.written_twice)] for crash in crashes[:_MOST_TASKS_LISTED])
    say_table(["killed in", "shown before, and not in memory after", "written twice"], rows)


def _footprint(footprint: "Footprint") -> str:
    figures = {
        "growth exponent {:.1f}": footprint.growth_exponent,
        "duplication {:.1f}x": footprint.duplication,
        "compresses {:.1f}x": footprint.compression,
    }
    known = [words.format(figure) for words, figure in figures.items() if figure is not None]
    return ", ".join([f"{footprint.bytes / 1000:,.1f} KB", *known])


def _headline(summary: "Summary") -> Iterator[tuple[str, str]]:
    yield "correctness", _correctness(summary)
    breakdowns = {"needs": summary.by_needs, "checkpoint": summary.by_checkpoint, **summary.by_tag}
    for name, groups in breakdowns.items():
        if 1 < len(groups) <= 12:
            yield f"by {name}", ", ".join(f"{label} {_group(group)}" for label, group in groups.items())
    if len(summary.pass_k) > 1:
        yield "pass^k", ", ".join(f"k={k} {percent(rate)}" for k, rate in summary.pass_k.items())
    if summary.diagnoses:
        yield "failures", ", ".join(f"{count} {name}" for name, count in summary.diagnoses.items())
    yield "efficiency", f"{percent(summary.efficiency)} (over {counted(summary.efficiency_tasks, 'passed task')})"
    calls = f"{summary.redundant_calls:,} of {counted(summary.tool_calls, 'app call')}"
    yield "redundancy", f"{percent(summary.redundancy)} ({calls})"
    spent = "; ".join(f"{s.purpose} {s.input_tokens + s.output_tokens:,} tokens, {s.source}" for s in summary.cost)
    output = f"{summary.calls.output_bytes / 1000:,.0f} KB of tool output"
    yield "cost", f"{dollars(summary.cost_usd)} ({spent or 'no usage reported'}; {output})"
    yield "latency", f"{seconds(summary.latency_p50_s)} median, {seconds(summary.latency_p95_s)} at the 95th percentile"
    if summary.footprint:
        yield "memory", _footprint(summary.footprint)
    if use := summary.memory:
        troubles = f"{counted(use.shrinks, 'request')} to shrink, {counted(use.overruns, 'session')} undone"
        yield "budget", f"{use.peak:,} of {use.budget:,} bytes at most; {troubles}, {use.trimmed_bytes:,} bytes trimmed"
    if set(summary.stops) - {"finished"}:
        yield "sessions", ", ".join(f"{count} {stop.replace('_', ' ')}" for stop, count in summary.stops.items())


def _correctness(summary: "Summary") -> str:
    passed = f"{summary.passed:,} of {summary.tasks:,} passed"
    if summary.not_scored and summary.correctness_bounds:
        low, high = map(percent, summary.correctness_bounds)
        return f"between {low} and {high} ({passed}, {summary.not_scored:,} not scored)"
    if summary.correctness_interval:
        passed += "; 95% interval {} to {}".format(*map(percent, summary.correctness_interval))
    apart = {"passed on a read-back": summary.passed_on_read_back, "judged": summary.judged}
    passed += "".join(f"; {count:,} {how}" for how, count in apart.items() if count)
    return f"{percent(summary.correctness)} ({passed})"


def _group(group: "Group") -> str:
    return f"{group.passed}/{group.tasks}"
