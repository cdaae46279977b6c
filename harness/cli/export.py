"""`worldreplay export`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

import worldreplay
from worldreplay.cli.parameters import Run


def export(
    run: Run,
    format: Annotated[Literal["jsonl", "tce"], Option(help="jsonl is the log. tce is DynamicMem's results.")] = "jsonl",
    out: Annotated[Path | None, Option(metavar="FILE", help="Write here. Default: standard output.")] = None,
    scenario: Annotated[str | None, Option(metavar="NAME", help="Only this scenario of a suite.")] = None,
    repeat: Annotated[
        int | None, Option(metavar="K", min=1, help="Only this repeat. For tce, the default is 1.")
    ] = None,
) -> None:
    """Write a run's log, or its answers, for other tools."""
    from worldreplay.api.results import export_text

    records = worldreplay.export(run, format=format, out=out, scenario=scenario, repeat=repeat)
    if not out:
        sys.stdout.writelines(export_text(records, format))
