"""`worldreplay compare`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from worldreplay.cli.parameters import AsJson
from worldreplay.cli.terminal import fail, say, say_json, say_table, tell
from worldreplay.formatting import counted, dollars, percent, seconds

if TYPE_CHECKING:
    from worldreplay.scorer.comparison import Difference, Moved, RunComparison

_MOST_LISTED = 20
_FINDINGS = {
    "regression": "A regression: B is worse than A by more than the noise.",
    "improvement": "An improvement: B is better than A by more than the noise.",
    "no_difference": "No difference beyond the noise, and none of 10 points or more.",
    "too_small": "These runs are too small to tell. Add tasks, scenarios or repeats.",
}


def compare(
    a: Annotated[Path, Argument(metavar="A", help="The run to compare against, such as the main branch's.")],
    b: Annotated[Path, Argument(metavar="B", help="The new run.")],
    fail_on_regression: Annotated[
        bool, Option("--fail-on-regression", help="Exit 1 if B's correctness is lower by more than the noise.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Compare two runs of the same scenarios, task by task."""
    from worldreplay.api.results import compare_scored
    from worldreplay.results.scored import Scored

    sides = {"A": Scored(a), "B": Scored(b)}
    comparison = compare_scored(sides["A"], sides["B"])
    measure = sides["A"].score.summary.measure
    for name, side in sides.items():
        for caveat in side.caveats():
            (tell if as_json else say)(f"{name}: {caveat}")
    if as_json:
        say_json(comparison)
    else:
        say("".join(f"{name}  {side.folder}: {side.description}\n" for name, side in sides.items()))
        _say_comparison(comparison, measure, several=len(sides["A"].scenarios) > 1)
    if fail_on_regression and comparison.finding == "regression":
        fail(f"{measure} fell by {-100 * comparison.correctness.difference:.1f} points.", 1)


def _say_comparison(comparison: "RunComparison", measure: str, *, several: bool) -> None:
    say_table(["", "A", "B", "B - A", "95% interval", "over"], _rows(comparison, measure))
    for heading, tasks in (("lost", comparison.lost), ("gained", comparison.gained)):
        if tasks:
            say()
            say_table(
                [f"{len(tasks):,} {heading}", "A", "B", "diagnosis"], (_moved(t, several) for t in tasks[:_MOST_LISTED])
            )
        if more := len(tasks[_MOST_LISTED:]):
            say(f"... and {more:,} more; --json lists them all.")
    say(f"\n{_FINDINGS[comparison.finding]}")
    if comparison.left_out:
        say(f"Left out: {counted(comparison.left_out, 'task')} that one of the runs has no score for.")


def _rows(comparison: "RunComparison", measure: str) -> Iterator[list[str]]:
    yield _difference(measure, comparison.correctness, "both reached")
    if comparison.efficiency:
        yield _difference("efficiency", comparison.efficiency, "both passed")
    rows = [
        *((f"pass^{k}", sides, percent) for k, sides in comparison.pass_k.items()),
        ("cost per task", comparison.cost_per_task_usd, dollars),
        ("median latency", comparison.latency_p50_s, seconds),
        ("95th percentile", comparison.latency_p95_s, seconds),
    ]
    yield from ([name, word(sides.a), word(sides.b), "", "", ""] for name, sides, word in rows)


def _difference(name: str, found: "Difference", which: str) -> list[str]:
    interval = " to ".join(f"{100 * end:+.1f}" for end in found.interval or ()) or "-"
    gap, over = f"{100 * found.difference:+.1f} points", f"{counted(found.tasks, 'task')} {which}"
    return [name, percent(found.a), percent(found.b), gap, interval, over]


def _moved(task: "Moved", several: bool) -> list[str]:
    return [
        f"{task.scenario}/{task.id}" if several else task.id,
        percent(task.a),
        percent(task.b),
        task.diagnosis or "",
    ]
