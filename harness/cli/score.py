"""`worldreplay score`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import worldreplay
from worldreplay.cli.parameters import AsJson, CheckFiles, Run
from worldreplay.cli.score_text import say_score
from worldreplay.cli.terminal import fail
from worldreplay.formatting import counted

if TYPE_CHECKING:
    from worldreplay.scorer.results import Summary


def score(
    run: Run,
    judge: Annotated[str | None, Option(metavar="MODEL", help="Have this model settle prose answers.")] = None,
    judge_url: Annotated[
        str | None, Option(metavar="URL", help="The judge's OpenAI-compatible base URL. Default: $OPENAI_BASE_URL.")
    ] = None,
    check: CheckFiles = None,
    min_correctness: Annotated[
        float | None, Option(metavar="SHARE", help="Exit 1 if correctness is below this, from 0 to 1.")
    ] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Also write a row for each task.")] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Also write JUnit XML, for CI.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE", help="Also write a summary in Markdown.")] = None,
    as_json: AsJson = False,
) -> None:
    """Score a saved run, from its folder alone."""
    if min_correctness is not None and not 0 <= min_correctness <= 1:
        fail(f"--min-correctness is a share from 0 to 1, such as 0.8, not {min_correctness:g}.", 2)
    scored = worldreplay.score(
        run, judge=judge, judge_url=judge_url, check=check, csv=csv, junit=junit, markdown=markdown
    )
    say_score(scored, as_json)
    if min_correctness is not None:
        _hold_to(scored.summary, min_correctness)


def _hold_to(summary: "Summary", least: float) -> None:
    if summary.correctness_bounds is None:
        fail("this run has no task, so it cannot meet --min-correctness.", 1)
    elif (sure := summary.correctness_bounds[0]) < least - 1e-9:
        unscored = f", counting {counted(summary.not_scored, 'unscored task')} as 0" if summary.not_scored else ""
        fail(f"correctness is {sure:.4g}{unscored}, below --min-correctness {least:g}.", 1)
