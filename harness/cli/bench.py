"""`worldreplay bench`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

import worldreplay
from worldreplay.api.arguments import BenchArguments
from worldreplay.cli.out_folder import saving
from worldreplay.cli.parameters import AsJson, Estimating, spread
from worldreplay.cli.terminal import say, say_json, say_table, tell
from worldreplay.formatting import dollars

if TYPE_CHECKING:
    from worldreplay.studies.bench.results import Bench, BenchEstimate, Planned


@spread
def bench(
    suite: Annotated[str, Argument(metavar="SUITE", help="smoke-1, standard-1, full-1, or scenarios of your own.")],
    given: BenchArguments,
    estimate: Estimating = False,
    as_json: AsJson = False,
) -> None:
    """Rank memories, models and agents beside the baselines. With no model or agent, it needs no key."""
    if estimate:
        planned = worldreplay.estimate_bench(suite, **vars(given))
        say_json(planned) if as_json else _say_estimate(planned)
        return
    with saving(given, lambda: f"bench-{Path(suite).resolve().name}") as out:
        found = worldreplay.bench(suite, **vars(replace(given, out=out)))
    _say_bench(found, as_json)
    tell(f"\nSaved in {out}, with ranking.md, ranking.csv, ranking.json and report.html")


def _say_bench(found: "Bench", as_json: bool) -> None:
    from worldreplay.studies.bench import tables

    for name, warning in tables.warnings(found):
        (tell if as_json else say)(f"{name}: {warning}")
    if as_json:
        say_json(found)
        return
    say(tables.title(found))
    for track, table in found.tracks.items():
        header, *rows = tables.cells(found, table)
        say(f"\n{tables.heading(track, table)}")
        say_table(header, rows)
        say(table.verdict)
    say()
    for name, cause in found.open_only.items():
        say(f"{name} is open only: {cause}")
    say("\n".join(tables.footnotes(found)))


def _say_estimate(planned: "BenchEstimate") -> None:
    def figures(used: "Planned | BenchEstimate") -> list[str]:
        costs = (dollars(cost if used.input_tokens else 0) for cost in (used.cost_usd, used.cached_cost_usd))
        return [f"{used.input_tokens:,}", f"{used.uncached_input_tokens:,}", *costs]

    rows = [*([run.name, run.track, *figures(run)] for run in planned.runs), ["all", "", *figures(planned)]]
    say_table(["run", "track", "input tokens", "uncached", "cost", "with prompt caching"], rows)
    say("\nThis is for a plain agent that makes no needless call. Searching and reasoning add to it.")
    if unseen := dict.fromkeys(run.name for run in planned.runs if run.memory_tokens is None):
        say(f"So do any model calls of the memory's own in: {', '.join(unseen)}.")
