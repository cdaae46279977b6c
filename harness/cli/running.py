"""`worldreplay run`."""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from worldreplay.cli.parameters import Apps, AsJson, Suite
from worldreplay.cli.score_text import say_score
from worldreplay.cli.terminal import fail, tell

if TYPE_CHECKING:
    from worldreplay.agents.visit import Agent
    from worldreplay.environments.log.tables import Stop


def run(
    scenario: Suite,
    agent: Annotated[str | None, Option(metavar="NAME", help="A built-in agent; see `list`.")] = None,
    agent_cmd: Annotated[str | None, Option(metavar="CMD", help="A program, started once a session.")] = None,
    agent_dir: Annotated[Path | None, Option(metavar="DIR", help="Start it here, not in a new empty folder.")] = None,
    memory: Annotated[str, Option(metavar="KIND", help="files, or none to carry nothing between sessions.")] = "files",
    repeat: Annotated[int, Option(metavar="K", help="Run each scenario this many times.")] = 1,
    jobs: Annotated[int, Option(metavar="N", help="Run this many at once.")] = 1,
    out: Annotated[Path | None, Option(metavar="RUN", help="A new folder for the run. Default: under runs/.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the run in --out.")] = False,
    until: Annotated[str | None, Option(metavar="WHEN", help="Stop after the sessions up to this instant.")] = None,
    checkpoints: Annotated[str | None, Option(metavar="A,B", help="Ask tasks only at these.")] = None,
    sample: Annotated[int | None, Option(metavar="N", help="Ask N tasks, the same for every agent.")] = None,
    start_from: Annotated[
        str | None, Option("--from", metavar="RUN@WHEN", help="Start from the memory that a run had built by then.")
    ] = None,
    apps: Apps = None,
    timeout: Annotated[float, Option(metavar="SECONDS", help="The time limit of each session.")] = 1800,
    max_calls: Annotated[int, Option(metavar="N", help="The call limit of each session.")] = 2000,
    as_json: AsJson = False,
) -> None:
    """Wake an agent afresh for each session of a scenario, then score it."""
    from worldreplay.running.options import Options
    from worldreplay.running.suite import prepare, run_suite
    from worldreplay.scorer.scoring import score_folder

    if resume and out is None:
        fail("--resume needs --out, the folder of the run to go on with.", 2)
    woken = _agent(agent, agent_cmd, agent_dir)
    options = Options.of(
        memory=memory,
        repeat=repeat,
        until=until,
        checkpoints=checkpoints,
        sample=sample,
        apps=apps,
        start_from=start_from,
        timeout=timeout,
        max_calls=max_calls,
    )
    stages = prepare(scenario)
    out = out or unused_folder(stages[0].scenario.name if len(stages) == 1 else Path(scenario).resolve().name)
    try:
        run_suite(stages, woken, options, out, jobs=jobs, resume=resume, progress=tell_progress)
    except KeyboardInterrupt:
        fail(f"interrupted. To go on, run the same command with --out {out} --resume.", 1)
    say_score(score_folder(out), as_json)
    tell(f"\nSaved in {out}")


def unused_folder(name: str) -> Path:
    from worldreplay.environments.log.folder import slug

    folders = (Path("runs") / f"{slug(name)}-{number}" for number in itertools.count(1))
    return next(folder for folder in folders if not folder.exists())


def tell_progress(scenario: str, session: str, stop: "Stop", detail: str | None) -> None:
    from worldreplay.running.troubles import trouble

    tell(trouble(scenario, session, stop, detail) or f"{scenario}, session {session}: done")


def _agent(name: str | None, command: str | None, folder: Path | None) -> "Agent":
    from worldreplay.agents.built_in import built_in
    from worldreplay.agents.command import CommandAgent

    if command is not None and name is None:
        return CommandAgent(command, folder)
    if name is None or command is not None:
        fail('name one agent: --agent keyword, say, or --agent-cmd "python agent.py".', 2)
    if folder:
        fail("--agent-dir goes with --agent-cmd.", 2)
    return built_in(name)
