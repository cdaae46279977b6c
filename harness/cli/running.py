"""`worldreplay run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from worldreplay.cli.parameters import AsJson, Suite
from worldreplay.cli.run_options import RunFlags
from worldreplay.cli.score_text import say_score
from worldreplay.cli.spreading import spread
from worldreplay.cli.terminal import say, tell

if TYPE_CHECKING:
    from worldreplay.stage import Stage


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
    agent, options, stages = flags.chosen(), flags.options(), prepare(scenario)
    names = {stage.key.family for stage in stages}
    out = flags.folder(names.pop() if len(names) == 1 else Path(scenario).resolve().name)
    with flags.running(out) as setup:
        run_suite(stages, agent, options, out, setup)
    say_score(score_folder(out), as_json)
    tell(f"\nSaved in {out}")


def say_estimate(stages: list["Stage"], flags: RunFlags, as_json: bool) -> None:
    from worldreplay.metering.estimate import estimate, estimate_text
    from worldreplay.running.options import select

    options = flags.options()
    estimated = estimate(select(stages, options), options.repeat, flags.model, flags.prices)
    say(estimated.model_dump_json(indent=2) if as_json else estimate_text(estimated))
