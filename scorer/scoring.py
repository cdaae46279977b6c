"""Scoring a folder of saved runs."""

from collections.abc import Sequence
from pathlib import Path

from worldreplay.environments.log.folder import Manifest
from worldreplay.scorer.checks.own import OwnChecks
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judge, Judgements
from worldreplay.scorer.memory_budget import is_enforced
from worldreplay.scorer.metrics import summarise
from worldreplay.scorer.provenance import is_memory_unused, provenance
from worldreplay.scorer.results import Score, Summary, TaskScore
from worldreplay.scorer.retrieval import retrieval, searches


def graded_runs(folder: Path, checks: OwnChecks | None = None) -> tuple[Manifest, list[GradedRun]]:
    manifest, checks = Manifest.read(folder), checks or OwnChecks(folder=folder)
    return manifest, [GradedRun(saved, entry.repeat, checks=checks) for entry, saved in manifest.saved(folder)]


def apply_checks(folder: Path, files: Sequence[Path]) -> None:
    """Run the checks that the folder's scenarios name, and save their verdicts in it."""
    checks = OwnChecks(files, folder)
    runs, settle = graded_runs(folder, checks)[1], Judgements(folder).settle
    checked = [(run, task) for run in runs for task in run.key.tasks if task.checks]
    checks.require(name for _, task in checked for name in task.checks)
    for run, task in checked:
        run.score(task, settle)
    checks.save()


def score_folder(folder: Path, judge: Judge | None = None) -> Score:
    """With no judge this reads the folder and nothing else. A judge's verdicts are saved in it."""
    return score_runs(*graded_runs(folder), Judgements(folder, judge))


def score_runs(manifest: Manifest, runs: Sequence[GradedRun], judgements: Judgements) -> Score:
    tasks, summary = _scored(manifest, runs, judgements)
    is_built_in = manifest.scripted or manifest.agent.startswith(
        "llm "
    )  # For a run that was served, or is of format 1.
    unnoted = {"sandboxed": None if is_built_in else False, "enforced": is_built_in}
    confinements = [run.saved.notes.get("confinement", unnoted) for run in runs if run.saved.attempts] or [unnoted]
    sandboxed = [each["sandboxed"] for each in confinements]
    rolled_back = all(run.saved.notes.get("isolated", True) for run in runs)
    return Score(
        agent=manifest.agent,
        scripted=manifest.scripted,
        finished=all(run.finished for run in runs),
        fresh_contexts=manifest.fresh_contexts,
        sandboxed=False if False in sandboxed else True if True in sandboxed else None,
        rolled_back=rolled_back,
        isolated=rolled_back and all(each["enforced"] for each in confinements),
        budget_enforced=is_enforced(runs),
        memory_unused=is_memory_unused(manifest, runs),
        provenance=provenance(manifest, runs, summary),
        summary=summary,
        tasks=tasks,
    )


def _scored(manifest: Manifest, runs: Sequence[GradedRun], judgements: Judgements) -> tuple[list[TaskScore], Summary]:
    if (context := manifest.options.get("context")) is None:
        tasks = [run.score(task, judgements.settle) for run in runs for task in run.key.tasks]
        return tasks, summarise(runs, tasks, judgements.usage(), scripted=manifest.scripted)
    searched = searches(runs, context)
    tasks = [each.task for each in searched if each.is_scored]
    summary = summarise(runs, tasks, scripted=True, acts=False)
    summary.retrieval = retrieval(runs, searched, context, summary)
    return tasks, summary
