"""Reading saved runs: `score`, `compare`, `report`, `why` and `export`."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from worldreplay.api.arguments import File, Files, as_paths
from worldreplay.environments.errors import Halted
from worldreplay.results.exports.csv import score_csv
from worldreplay.results.exports.files import check_target, write_file
from worldreplay.results.exports.jsonl import log_lines
from worldreplay.results.exports.junit import score_junit
from worldreplay.results.exports.markdown import score_markdown
from worldreplay.results.exports.tce import tce_results
from worldreplay.results.scored import Scored
from worldreplay.results.why.story import Story, Teller
from worldreplay.results.why.text import story_text
from worldreplay.scorer.chat import ChatFailed
from worldreplay.scorer.comparison import RunComparison, compare_scores, mismatch
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judge
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import apply_checks, graded_runs
from worldreplay.timelines.errors import InputError, suggest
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


@dataclass(frozen=True)
class Explanation:
    """`print` shows it as `worldreplay why` does."""

    story: Story
    caveats: list[str]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def why(run: str | Path, task: str) -> Explanation:
    """What was true, what the agent was shown, and what it did, in the task `[SCENARIO/]ID[#REPEAT]`."""
    scored = Scored(Path(run))
    story, caveats = Teller(scored).tell(scored.find(task)), list(scored.caveats())
    leading = int(bool(scored.score.memory_unused))
    lines = [*caveats[:leading], story_text(story), "", f"Agent: {scored.description}", *caveats[leading:]]
    return Explanation(story, caveats, "\n".join(lines))


def export(
    run: str | Path,
    *,
    format: Literal["jsonl", "tce"] = "jsonl",
    out: File = None,
    scenario: str | None = None,
    repeat: int | None = None,
) -> list[dict[str, Any]]:
    """The lines of a run's log, or as `tce` the one object that DynamicMem's scorer reads. `out` also writes them."""
    if format not in ("jsonl", "tce"):
        raise InputError(f"--format is jsonl or tce, not {format!r}.")
    manifest, runs = graded_runs(folder := Path(run))
    runs = _chosen_runs(runs, folder, scenario, (repeat or 1) if format == "tce" else repeat)
    records = [tce_results(runs, folder)] if format == "tce" else list(log_lines(manifest, runs))
    if out:
        write_file(Path(out), export_text(records, format))
    if not all(each.finished for each in runs):
        _logger.warning("This run is unfinished.")
    return records


def export_text(records: list[dict[str, Any]], format: str) -> Iterator[str]:
    return (json.dumps(record, indent=2 if format == "tce" else None) + "\n" for record in records)


def _chosen_runs(runs: list[GradedRun], folder: Path, scenario: str | None, repeat: int | None) -> list[GradedRun]:
    """None stands for all."""
    names = {run.key.scenario for run in runs}
    if scenario is not None and scenario not in names:
        raise InputError(f"this run has no scenario {scenario!r}.{suggest(scenario, names)}", folder)
    chosen = [run for run in runs if scenario in (None, run.key.scenario) and repeat in (None, run.repeat)]
    if repeat is not None and not chosen:
        raise InputError(f"this run has no repeat {repeat}.", folder)
    return chosen
