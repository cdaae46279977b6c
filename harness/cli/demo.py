"""`worldreplay demo`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Option

from worldreplay.cli.out_folder import unused_folder
from worldreplay.cli.terminal import say, say_table, tell
from worldreplay.formatting import percent, seconds

SCENARIO = "quarter"

_CAST = [("keyword", "files"), ("keyword", "none"), ("oracle", "files"), ("idle", "files")]


def demo(
    out: Annotated[Path | None, Option(metavar="DIR", help="A new folder for the runs. Default: under runs/.")] = None,
) -> None:
    """Take the baselines through a shipped scenario over MCP. It needs no network and no key."""
    from worldreplay.agents.scripted.catalog import AGENTS
    from worldreplay.results.exports.files import write_file
    from worldreplay.results.report.page import report_html
    from worldreplay.results.scored import Scored
    from worldreplay.running.options import Options
    from worldreplay.running.suite import prepare, run_suite
    from worldreplay.timelines.loading import shipped
    from worldreplay.timelines.writing import require_unused

    out = out or unused_folder("demo")
    require_unused(out)
    (compiled,) = prepare(shipped()[SCENARIO])
    world, key = compiled.world, compiled.key
    size = f"{world.end().event} events, {len(compiled.scenario.sessions)} sessions, {len(key.tasks)} tasks"
    say(f"{SCENARIO}: {compiled.scenario.description.strip()}\n{size}\n")
    rows, runs = [], []
    for name, memory in _CAST:
        label = name if memory == "files" else f"{name}-no-memory"
        tell(f"Running {label} ...")
        run_suite([compiled], AGENTS[name], Options.of(memory=memory), out / label)
        runs.append(Scored(out / label))
        summary = runs[-1].score.summary
        rates = map(percent, (summary.correctness, summary.efficiency, summary.redundancy))
        failures = ", ".join(f"{count} {diagnosis}" for diagnosis, count in summary.diagnoses.items())
        rows.append([label, AGENTS[name].role, *rates, summary.tool_calls, seconds(summary.latency_p50_s), failures])
    say_table(["agent", "role", "correctness", "efficiency", "redundancy", "calls", "latency", "failures"], rows)
    say("\nAll four are scripts, not models, and the oracle is given the answers.")
    write_file(out / "report.html", report_html(runs))
    example = max(runs[0].score.tasks, key=lambda task: (task.diagnosis == "stale", task.status == "failed"))
    say(f"Why a task failed:  worldreplay why {shlex.quote(str(runs[0].folder))} {example.id}")
    say(f'Your own agent:     worldreplay run {SCENARIO} --agent-cmd "python agent.py"')
    say(f"The report:         {out / 'report.html'}")
