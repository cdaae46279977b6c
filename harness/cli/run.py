"""`worldreplay run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from worldreplay.cli.option_groups import spread
from worldreplay.cli.parameters import AsJson, Suite
from worldreplay.cli.run_options import RunFlags
from worldreplay.cli.score_text import say_score
from worldreplay.cli.terminal import say, tell

if TYPE_CHECKING:
    from worldreplay.compiled import CompiledScenario


@spread
def run(
    scenario: Suite,
    flags: RunFlags,
    estimate: Annotated[bool, Option("--estimate", help="Print what it would take, and call no model.")] = False,
    as_json: AsJson = False,
) -> None:
    """Wake an agent afresh for each session of a scenario, then score it."""
    from worldreplay.running.suite import prepare, run_suite
    from worldreplay.scorer.scoring import score_folder

    if estimate:
        say_estimate(prepare(scenario), flags, as_json)
        return
    agent, options, scenarios = flags.chosen(), flags.options(), prepare(scenario)
    names = {compiled.key.family for compiled in scenarios}
    out = flags.folder(names.pop() if len(names) == 1 else Path(scenario).resolve().name)
    with flags.running(out) as setup:
        run_suite(scenarios, agent, options, out, setup)
    say_score(score_folder(out), as_json)
    tell(f"\nSaved in {out}")


def say_estimate(scenarios: list["CompiledScenario"], flags: RunFlags, as_json: bool) -> None:
    from worldreplay.running.options import select
    from worldreplay.studies.estimate import estimate, estimate_text

    options = flags.options()
    estimated = estimate(select(scenarios, options), options.repeat, flags.model, flags.prices)
    say(estimated.model_dump_json(indent=2) if as_json else estimate_text(estimated))
