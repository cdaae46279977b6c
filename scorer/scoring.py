"""Scoring a folder of saved runs."""

from collections.abc import Sequence
from pathlib import Path

from worldreplay.environments.log.folder import Manifest
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judge, Judgements
from worldreplay.scorer.metrics import summarise
from worldreplay.scorer.results import Score


def graded_runs(folder: Path) -> tuple[Manifest, list[GradedRun]]:
    manifest = Manifest.read(folder)
    return manifest, [GradedRun(saved, entry.repeat) for entry, saved in manifest.saved(folder)]


def score_folder(folder: Path, judge: Judge | None = None) -> Score:
    """With no judge this reads the folder and nothing else. A judge's verdicts are saved in it."""
    return score_runs(*graded_runs(folder), Judgements(folder, judge))


def score_runs(manifest: Manifest, runs: Sequence[GradedRun], judgements: Judgements) -> Score:
    tasks = [run.score(task, judgements.settle) for run in runs for task in run.key.tasks]
    return Score(
        agent=manifest.agent,
        scripted=manifest.scripted,
        finished=all(run.finished for run in runs),
        fresh_contexts=manifest.fresh_contexts,
        isolated=all(run.saved.notes.get("isolated", True) for run in runs),
        summary=summarise(runs, tasks, judgements.usage(), scripted=manifest.scripted),
        tasks=tasks,
    )
