"""The runs of a folder that `--scenario` and `--repeat` name."""

from pathlib import Path

from worldreplay.scorer.grading import GradedRun
from worldreplay.timelines.errors import InputError, suggest


def chosen_runs(runs: list[GradedRun], folder: Path, scenario: str | None, repeat: int | None) -> list[GradedRun]:
    """None stands for all."""
    names = {run.key.scenario for run in runs}
    if scenario is not None and scenario not in names:
        raise InputError(f"this run has no scenario {scenario!r}.{suggest(scenario, names)}", folder)
    chosen = [run for run in runs if scenario in (None, run.key.scenario) and repeat in (None, run.repeat)]
    if repeat is not None and not chosen:
        raise InputError(f"this run has no repeat {repeat}.", folder)
    return chosen
