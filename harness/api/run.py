"""Running an agent: `run`, `retrieve`, `ablate`, `doctor` and `estimate`. Their options are those of the commands."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldreplay.agents.function import AgentFunction
from worldreplay.agents.protocol import Agent
from worldreplay.agents.scripted.retriever import Retriever
from worldreplay.api.arguments import AgentArguments, RetrieveArguments, RunArguments, takes
from worldreplay.api.from_arguments import agent_of, folder_of, options_of, setup_of, shown_setup
from worldreplay.api.named_suites import open_scenarios
from worldreplay.compiled import CompiledScenario
from worldreplay.running.options import Options
from worldreplay.running.suite import run_suite
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import score_folder

if TYPE_CHECKING:
    from worldreplay.studies.ablation.results import Ablation
    from worldreplay.studies.doctor import Checkup
    from worldreplay.studies.estimate import Estimate

_DOCTOR_TIMEOUT_S = 120
"""Its sessions are a turn or two long."""


@takes(RunArguments)
def run(scenario: str | Path, agent: AgentFunction | str | None = None, **options: Any) -> Score:
    """Wake an agent for each session of a scenario or suite, and score it.

    `agent` is a function of one `Session`, sync or async, or the name of a built-in agent. A program goes in
    `agent_cmd`, and a service in `agent_url`. The run is saved only if `out` is given. An outage or a spent budget
    raises `Halted`, after which a saved run can be resumed.
    """
    given = RunArguments(agent=agent, **options)
    return _scored_run(scenario, agent_of(given), options_of(given), given)


@takes(RunArguments)
def ablate(scenario: str | Path, agent: AgentFunction | str | None = None, **options: Any) -> "Ablation":
    """Measure what an agent's memory is worth, whether it causes the passes, and at which stage it fails."""
    from worldreplay.studies import ablation

    given = RunArguments(agent=agent, **options)
    woken, shaping = agent_of(given), options_of(given)
    with open_scenarios(scenario) as (scenarios, suite), folder_of(given) as out, shown_setup(given, suite) as setup:
        return ablation.ablate(scenarios, woken, shaping, out, setup)


@takes(AgentArguments)
def doctor(agent: AgentFunction | str | None = None, **options: Any) -> "Checkup":
    """Check that an agent connects, follows the protocol, remembers, and carries nothing between runs.

    Given a `memory` and no agent, it checks that memory alone.
    """
    from worldreplay.studies.doctor import Checkup, examine

    if options.get("timeout") in (None, AgentArguments.timeout):
        options["timeout"] = _DOCTOR_TIMEOUT_S
    given = AgentArguments(agent=agent, **options)
    is_alone = [given.agent, given.agent_cmd, given.agent_url].count(None) == 3 and given.memory != "files"
    findings = examine(None if is_alone else agent_of(given), options_of(given), setup_of(given))
    return Checkup(ok=all(finding.status != "failed" for finding in findings), checks=findings)


@takes(RunArguments)
def estimate(scenario: str | Path, **options: Any) -> "Estimate":
    """What a plain tool-using agent would use on a scenario. It calls no model."""
    with open_scenarios(scenario) as (scenarios, _):
        return estimate_for(scenarios, RunArguments(**options))


def estimate_for(scenarios: list[CompiledScenario], given: RunArguments) -> "Estimate":
    from worldreplay.studies import estimate as estimating

    return estimating.estimate(scenarios, options_of(given), given.model, setup_of(given))


@takes(RetrieveArguments)
def retrieve(scenario: str | Path, **options: Any) -> Score:
    """Score a memory alone, with no model: feed it, search it with each task's words, and grade what comes back."""
    shared = vars(RetrieveArguments(**options))
    context, given = shared.pop("context"), RunArguments(**shared, memory_mode="auto")
    return _scored_run(
        scenario, Retriever(), Options.of(**options_of(given).model_dump() | {"context": context}), given
    )


def _scored_run(scenario: str | Path, agent: Agent, options: Options, given: RunArguments) -> Score:
    with open_scenarios(scenario) as (scenarios, suite), folder_of(given) as out:
        with shown_setup(given, suite) as setup:
            run_suite(scenarios, agent, options, out, setup)
        return score_folder(out)
