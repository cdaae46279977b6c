"""All the runs of one command: their folder, made or resumed, and running them side by side."""

import fcntl
import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from threading import Event
from typing import Any

from worldreplay.agents.protocol import Agent
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import MANIFEST, Manifest, RunEntry, file_name
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.kinds import kind_of
from worldreplay.memory.sizes import folder_bytes
from worldreplay.programs.sandbox import Sandbox
from worldreplay.run_notes import notes_for, write_notes
from worldreplay.running.cluster.client import MOST_AT_ONCE, open_cluster
from worldreplay.running.loop import run_sessions
from worldreplay.running.options import Options
from worldreplay.running.resume import bring_up_to_date, resumed_manifest, sessions_left
from worldreplay.running.runner import check_fit, open_runner
from worldreplay.running.selection import Selection, Selections, select
from worldreplay.running.setup import Setup
from worldreplay.running.start_from import inheritance
from worldreplay.scorer.checks.own import OwnChecks
from worldreplay.scorer.scoring import apply_checks
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import load_suite
from worldreplay.timelines.writing import new_folder, require_unused

RunOne = Callable[[Selection, Path, str], None]


def prepare(source: str | Path) -> list[CompiledScenario]:
    """Compile and key every scenario, so that a fault in any is found before an agent is paid for."""
    scenarios = [CompiledScenario(file) for file in load_suite(source)]
    for compiled in scenarios:
        _ = compiled.key, compiled.file.memory
    return scenarios


def run_suite(
    scenarios: list[CompiledScenario], agent: Agent, options: Options, out: Path, setup: Setup | None = None
) -> None:
    """Raises `Halted` if the runs had to stop, after which they can be resumed."""
    for compiled in scenarios:
        compiled.toolbox(options.apps)
        if not compiled.scenario.sessions:
            advice = "Write some, add them with `generate work --into`, or use `serve --at`."
            raise compiled.file.error(("sessions",), f"there are no sessions to run. {advice}")
        agent.check(compiled)
        _check_starting_memory(compiled, options)
    repeats = range(1, options.repeat + 1)
    selections = {(each.compiled.scenario.name, n): each for each in select(scenarios, options) for n in repeats}
    run_selections(selections, agent, options, out, setup or Setup())


def _check_starting_memory(compiled: CompiledScenario, options: Options) -> None:
    budget, folder = options.budget_for(compiled), compiled.file.memory
    if budget and folder and kind_of(options.memory).remembers and (size := folder_bytes(folder)) > budget > 0:
        cause = f"--memory-budget is {budget:,} bytes, and this scenario starts the agent with {size:,}."
        raise InputError(f"{cause} Give a larger one.", folder)


def run_selections(selections: Selections, agent: Agent, options: Options, out: Path, setup: Setup) -> None:
    setup = replace(setup, sandbox=_hiding(setup.sandbox, selections, out))
    check_fit(agent, options, setup)
    named = {name for each in selections.values() for task in each.compiled.key.tasks for name in task.checks}
    named = set() if options.context else named
    OwnChecks(setup.check).require(sorted(named))
    metered, resumes = agent.is_metered(setup.wants_meter), setup.resume and (out / MANIFEST).exists()
    resumed = resumed_manifest(out, agent, options, selections, metered) if resumes else None
    spent_usd = spent_in(out) if resumed and setup.budget_usd else 0
    with _executor(agent, options, setup, spent_usd) as (run_one, halt, jobs):
        manifest = resumed or _created(out, agent, options, selections, metered, setup.suite)
        left = (sessions_left(selections[entry.which], saved) for entry, saved in manifest.saved(out))
        setup.progress.expect(sum(map(len, left)))
        with _locked(out), ThreadPoolExecutor(jobs) as pool:
            bring_up_to_date(out, manifest, selections)
            try:
                runs = [pool.submit(run_one, selections[e.which], out / e.file, e.run_id) for e in manifest.runs]
                for each in as_completed(runs):
                    each.result()
            finally:
                halt.set()
                pool.shutdown(cancel_futures=True)
    if named:
        apply_checks(out, setup.check)


def _hiding(sandbox: Sandbox, selections: Selections, out: Path) -> Sandbox:
    files = {selection.compiled.scenario.name: selection.compiled.file for selection in selections.values()}.values()
    scenarios = (*sandbox.scenarios, *(file.document.path for file in files))
    timelines = (file.source.path for file in files)
    return replace(sandbox, scenarios=scenarios, hidden=(*sandbox.hidden, out, *timelines))


@contextmanager
def _executor(agent: Agent, options: Options, setup: Setup, spent_usd: float) -> Iterator[tuple[RunOne, Event, int]]:
    """What takes a run through its sessions, what stops it, and how many runs it takes at once."""
    if setup.scheduler is None:
        with open_runner(agent, options, setup, spent_usd) as runner:
            yield partial(run_sessions, runner), runner.halt, setup.jobs
    else:
        with open_cluster(agent, options, setup) as cluster:
            yield cluster.run_sessions, cluster.halt, MOST_AT_ONCE


def spent_in(out: Path) -> float:
    """What a folder's runs have taken of a budget, leaving out the user's model and what `--from` took over."""
    costs = [
        row.cost_usd
        for _, saved in Manifest.read(out).saved(out)
        for row in saved.usage
        if row.source == "metered" and row.purpose != "user"
        if row.attempt is None or row.attempt > saved.notes.get("inherited", 0)
    ]
    if None in costs:
        raise InputError("--budget-usd cannot be kept: this run has made model calls whose price is unknown.", out)
    return sum(filter(None, costs))


def _created(
    out: Path, agent: Agent, options: Options, selections: Selections, metered: bool, suite: str | None
) -> Manifest:
    require_unused(out, "Name a new folder, or add --resume to go on with that run.")
    manifest = Manifest(agent=agent.name, scripted=agent.scripted, options=options.saved(), runs=[])
    manifest.release, manifest.suite = version("worldreplay"), suite
    numbers = {name: number for number, name in enumerate(dict.fromkeys(name for name, _ in selections), start=1)}
    with new_folder(out) as folder:
        for (name, repeat), selection in selections.items():
            file = file_name(numbers[name], name, repeat)
            manifest.runs.append(RunEntry(scenario=name, repeat=repeat, file=file, run_id=secrets.token_hex(8)))
            own = {"metered": metered, "world": selection.compiled.digest}
            own |= {
                "memory_budget": options.budget_for(selection.compiled),
                **options.model_dump(include={"context"}, exclude_none=True),
            }
            with closing(RunLog(folder / file)) as log:
                write_notes(log, _begin(log, selection, options, repeat) | own)
        manifest.write(folder)
    return manifest


def _begin(log: RunLog, selection: Selection, options: Options, repeat: int) -> dict[str, Any]:
    if options.start_from is None:
        return notes_for(selection.compiled, selection.plan)
    inherited = inheritance(options, selection, repeat)
    inherited.copy_into(log, selection.compiled.world)
    return notes_for(selection.compiled, inherited.remaining) | {"inherited": inherited.last_attempt}


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    with (out / MANIFEST).open("rb") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError("another command is running this run now.", out) from None
        yield
