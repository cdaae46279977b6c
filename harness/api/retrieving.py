"""`retrieve`."""

from pathlib import Path
from typing import Any

from worldreplay.agents.scripted.retriever import Retriever
from worldreplay.api.arguments import RetrieveArguments, RunArguments
from worldreplay.api.job import folder_of, options_of, shown_setup, takes
from worldreplay.api.suites import open_scenarios
from worldreplay.running.options import Options
from worldreplay.running.suite import run_suite
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import score_folder


@takes(RetrieveArguments)
def retrieve(scenario: str | Path, **options: Any) -> Score:
    """Score a memory alone, with no model: feed it, search it with each task's words, and grade what comes back."""
    given, shaping = _as_run(RetrieveArguments(**options))
    with open_scenarios(scenario) as (scenarios, suite), folder_of(given) as out:
        with shown_setup(given, suite) as setup:
            run_suite(scenarios, Retriever(), shaping, out, setup)
        return score_folder(out)


def _as_run(given: RetrieveArguments) -> tuple[RunArguments, Options]:
    run = RunArguments(**{name: value for name, value in vars(given).items() if name != "context"}, memory_mode="auto")
    return run, Options.of(**options_of(run).model_dump() | {"context": given.context})
