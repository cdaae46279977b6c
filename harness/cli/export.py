"""`worldreplay export`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from worldreplay.cli.terminal import tell


def export(
    run: Annotated[Path, Argument(metavar="RUN", help="A folder that --out named.")],
    format: Annotated[Literal["jsonl", "tce"], Option(help="jsonl is the log. tce is DynamicMem's results.")] = "jsonl",
    out: Annotated[Path | None, Option(metavar="FILE", help="Write here. Default: standard output.")] = None,
    scenario: Annotated[str | None, Option(metavar="NAME", help="Only this scenario of a suite.")] = None,
    repeat: Annotated[
        int | None, Option(metavar="K", min=1, help="Only this repeat. For tce, the default is 1.")
    ] = None,
) -> None:
    """Write a run's log, or its answers, for other tools."""
    from worldreplay.results.exports.choosing import chosen_runs
    from worldreplay.results.exports.files import write_file
    from worldreplay.results.exports.log_lines import log_lines
    from worldreplay.results.exports.tce import tce_results
    from worldreplay.scorer.scoring import graded_runs

    manifest, runs = graded_runs(run)
    runs = chosen_runs(runs, run, scenario, repeat)
    parts: Iterable[str] = log_lines(manifest, runs)
    if format == "tce":
        parts = [json.dumps(tce_results(run, scenario, repeat or 1), indent=2), "\n"]
    if out:
        write_file(out, parts)
    else:
        sys.stdout.writelines(parts)
    if not all(each.finished for each in runs):
        tell("This run is unfinished.")
