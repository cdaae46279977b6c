"""`worldreplay retrieve`."""

from dataclasses import replace

import worldreplay
from worldreplay.api.arguments import RetrieveArguments
from worldreplay.cli.out_folder import name_for, saving
from worldreplay.cli.parameters import AsJson, Suite, spread
from worldreplay.cli.score_text import say_score
from worldreplay.cli.terminal import tell


@spread
def retrieve(scenario: Suite, given: RetrieveArguments, as_json: AsJson = False) -> None:
    """Score a memory alone, with no model and no key, by the evidence that its searches return."""
    with saving(given, lambda: f"{name_for(scenario)}-retrieve") as out:
        score = worldreplay.retrieve(scenario, **vars(replace(given, out=out)))
    say_score(score, as_json)
    tell(f"\nSaved in {out}")
