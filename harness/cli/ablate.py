"""`worldreplay ablate`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import worldreplay
from worldreplay.api.arguments import RunArguments
from worldreplay.cli.out_folder import name_for, saving
from worldreplay.cli.parameters import AsJson, Suite, spread
from worldreplay.cli.terminal import say, say_json, say_table, tell
from worldreplay.formatting import counted, dollars, percent, task_namer

if TYPE_CHECKING:
    from worldreplay.studies.ablation.results import Ablation, AblationSummary, TaskAblation


@spread
def ablate(scenario: Suite, given: RunArguments, as_json: AsJson = False) -> None:
    """Measure what an agent's memory is worth, whether it causes the passes, and at which stage it fails."""
    with saving(given, lambda: f"{name_for(scenario)}-ablation") as out:
        found = worldreplay.ablate(scenario, **vars(replace(given, out=out)))
    if as_json:
        say_json(found)
    else:
        _say_ablation(found)
    tell(f"\nSaved in {out}, with a run for each arm")


def _say_ablation(found: "Ablation") -> None:
    studied = [task for task in found.tasks if task.rests_on_memory]
    if studied:
        name_of = task_namer(found.tasks)
        rows = ([name_of(task), *_row(task)] for task in studied)
        say_table(["task", "on", "off", "finding", "saved", "retrieved", "updated"], rows)
        say()
    say_table(["agent", found.agent + (" (scripted, no model)" if found.scripted else "")], _headline(found.summary))
    if not found.isolated:
        say("\nNot isolated: nothing kept one arm from learning from another.")


def _row(task: "TaskAblation") -> list[str]:
    cause = {True: "caused by memory", False: "passes without it", None: "cause not testable"}[task.caused]
    finding = f"fails at {task.stage.replace('_', ' ')}" if task.stage else cause if task.on == "passed" else "-"
    seen = task.evidence
    saved = seen and seen.saved + (f", in {seen.saved_in}" if seen.saved_in else "")
    return [task.on, task.off, finding, saved or "-", seen.retrieved if seen else "-", (seen and seen.updated) or "-"]


def _headline(summary: "AblationSummary") -> Iterator[tuple[str, str]]:
    sides = f"{percent(summary.on)} with memory, {percent(summary.off)} without, on {counted(summary.tasks, 'task')}"
    if summary.gain_interval:
        sides += "; 95% interval {:+.0f} to {:+.0f}".format(*(100 * end for end in summary.gain_interval))
    yield "gain", f"{'unknown' if summary.gain is None else f'{100 * summary.gain:+.0f} points'} ({sides})"
    passes = f"{summary.passed} of {counted(summary.memory_tasks, 'memory task')} passed"
    yield "cause", f"{summary.caused} of {summary.cause_tested} tested passes rest on the supporting memory ({passes})"
    if summary.altered:
        yield "altered", f"{summary.followed_altered} of {summary.altered} followed a value that was altered in memory"
    yield "failures", ", ".join(f"{n} at {stage.replace('_', ' ')}" for stage, n in summary.stages.items()) or "none"
    yield "sessions", f"{summary.sessions} run, and {summary.sessions_rerun} more for the arms"
    yield "cost", dollars(summary.cost_usd)
