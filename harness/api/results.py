"""Reading saved runs: `score`, `compare` and `report`."""

import logging
from pathlib import Path

from worldreplay.api.arguments import File, Files, as_paths
from worldreplay.environments.errors import Halted
from worldreplay.results.exports.files import check_target, write_file
from worldreplay.results.exports.scores import score_csv, score_junit, score_markdown
from worldreplay.results.scored import Scored
from worldreplay.scorer.chat import ChatFailed
from worldreplay.scorer.comparison import RunComparison, compare_scores, mismatch
from worldreplay.scorer.judge import Judge
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import apply_checks
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.progress import tracked

_logger = logging.getLogger("worldreplay")


def score(
    run: str | Path,
    *,
    judge: str | None = None,
    judge_url: str | None = None,
    check: Files = None,
    csv: File = None,
    junit: File = None,
    markdown: File = None,
) -> Score:
    """Score a saved run, from its folder alone. A judge's outage raises `Halted`."""
    forms = ((csv, score_csv), (junit, score_junit), (markdown, score_markdown))
    files = [(Path(path), form) for path, form in forms if path]
    if len({path.resolve() for path, _ in files}) < len(files):
        raise InputError("--csv, --junit and --markdown each need a file of their own.")
    for path, _ in files:
        check_target(path)
    if check:
        apply_checks(Path(run), as_paths(check))
    try:
        scored = Scored(Path(run), Judge(judge, judge_url) if judge else None)
    except ChatFailed as error:
        raise Halted(f"{error}. The verdicts so far are saved, so the same command goes on from here.") from None
    for path, form in files:
        write_file(path, [form(scored)])
    return scored.score


def compare(a: str | Path, b: str | Path) -> RunComparison:
    """Compare two saved runs of the same scenarios, task by task. Differences are B's less A's."""
    sides = Scored(Path(a)), Scored(Path(b))
    for side in sides:
        for caveat in side.caveats():
            _logger.warning("%s: %s", side.folder, caveat)
    return compare_scored(*sides)


def compare_scored(a: Scored, b: Scored) -> RunComparison:
    if cause := mismatch(a.runs, b.runs):
        cause = f"{a.folder} and {b.folder} are not runs of the same scenarios: {cause}."
        raise InputError(f"{cause} Run both agents on the same ones.")
    return compare_scores(a.score, b.score)


def report(*runs: str | Path, out: str | Path = "report.html") -> Path:
    """Draw saved runs side by side in one HTML file that works offline, and return its path."""
    from worldreplay.results.report.page import report_html

    if not runs:
        raise InputError("name at least one run to report on.")
    check_target(page := Path(out))
    folders = {Path(run).resolve(): Path(run) for run in runs}
    scored = [Scored(run) for run in tracked(folders.values(), "Scoring")]
    write_file(page, report_html(scored))
    for each in scored:
        if not each.score.finished:
            _logger.warning("%s: this run is unfinished.", each.folder)
    return page
