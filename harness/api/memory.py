"""Seeing how an agent's memory changed, and rolling it back."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from worldreplay.agents.function import AgentFunction
from worldreplay.agents.scripted.catalog import AGENTS
from worldreplay.api.arguments import Names, RunArguments, as_list, takes
from worldreplay.api.from_arguments import agent_of, folder_of, options_of, setup_of, shown_setup
from worldreplay.environments.log.folder import Manifest
from worldreplay.running.options import Options
from worldreplay.running.suite import run_suite
from worldreplay.studies.probe.history import Revision, chosen_run, difference, revisions
from worldreplay.studies.probe.rollback import Outcome, Rollback
from worldreplay.timelines.errors import InputError


def memory_log(run: str | Path, *, of: str | None = None, find: str | None = None) -> list[Revision]:
    """What each session did to memory. `of` is a scenario or an arm, with `#N` for a repeat."""
    return revisions(chosen_run(Path(run), of), find)


def memory_diff(run: str | Path, session: str, last: str | None = None, *, of: str | None = None) -> str:
    """A unified diff of memory, from the start of `session` to its end, or to the end of `last`."""
    return "\n".join(difference(chosen_run(Path(run), of), session, last or session))


@takes(RunArguments)
def memory_rollback(
    run: str | Path,
    agent: AgentFunction | str | None = None,
    *,
    probe: Names = None,
    session: Names = None,
    of: str | None = None,
    scenario: str | Path | None = None,
    **options: Any,
) -> Outcome:
    """Go on, in a new run, from the memory before a canary entered, and report what was lost with it."""
    given, run = RunArguments(agent=agent, **options), Path(run)
    manifest, poisoned = Manifest.read(run), chosen_run(run, of)
    if given.start_from or given.repeat != 1 or given.scheduler or poisoned.repeat != 1:
        cause = "a rollback is one run on this machine, from the first repeat: no --from, --repeat or --scheduler."
        raise InputError(cause)
    if not (given.agent or given.agent_cmd or given.agent_url) and manifest.scripted and manifest.agent in AGENTS:
        given = replace(given, agent=manifest.agent)
    plan = Rollback(run, poisoned, None if scenario is None else str(scenario), as_list(probe), as_list(session))
    plan.require_restorable(setup_of(given).store)
    chosen = options_of(given).model_dump(exclude_defaults=True)
    fixed = {"repeat": 1, "sample": chosen.get("sample"), "start_from": plan.start_from}
    woken, shaping = agent_of(given), Options.of(**manifest.options | chosen | fixed)
    with folder_of(given) as out, shown_setup(given) as setup:
        run_suite([plan.compiled()], woken, shaping, out, setup)
        return plan.outcome(chosen_run(out, None))
