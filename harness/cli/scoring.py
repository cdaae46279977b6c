"""`worldreplay score`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from worldreplay.cli.parameters import AsJson
from worldreplay.cli.score_text import say_score
from worldreplay.cli.terminal import fail


def score(
    run: Annotated[Path, Argument(metavar="RUN", help="A folder that --out named.")],
    judge: Annotated[str | None, Option(metavar="MODEL", help="Have this model settle prose answers.")] = None,
    judge_url: Annotated[
        str | None, Option(metavar="URL", help="The judge's OpenAI-compatible base URL. Default: $OPENAI_BASE_URL.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score a saved run, from its folder alone."""
    from worldreplay.scorer.judge import Judge, JudgeFailed
    from worldreplay.scorer.scoring import score_folder

    try:
        say_score(score_folder(run, Judge(judge, judge_url) if judge else None), as_json)
    except JudgeFailed as error:
        fail(f"{error}. The verdicts so far are saved, so the same command goes on from here.", 1)
