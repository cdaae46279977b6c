"""`worldreplay run`."""

from dataclasses import replace
from typing import TYPE_CHECKING

import worldreplay
from worldreplay.api.arguments import RunArguments
from worldreplay.cli.out_folder import name_for, saving
from worldreplay.cli.parameters import AsJson, Estimating, Suite, spread
from worldreplay.cli.score_text import say_score
from worldreplay.cli.terminal import say, tell

if TYPE_CHECKING:
    from worldreplay.studies.estimate import Estimate


@spread
def run(
    scenario: Suite,
    given: RunArguments,
    estimate: Estimating = False,
    as_json: AsJson = False,
) -> None:
    """Wake an agent afresh for each session of a scenario, then score it."""
    if estimate:
        say_estimate(worldreplay.estimate(scenario, **vars(given)), as_json)
        return
    with saving(given, lambda: name_for(scenario)) as out:
        score = worldreplay.run(scenario, **vars(replace(given, out=out)))
    say_score(score, as_json)
    tell(f"\nSaved in {out}")


def say_estimate(estimate: "Estimate", as_json: bool) -> None:
    from worldreplay.studies.estimate import estimate_text

    say(estimate.model_dump_json(indent=2) if as_json else estimate_text(estimate))
