"""From a caller's arguments to what the runner takes: an agent, the options that shape its score, and a set-up."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from worldreplay.agents.choosing import named_agent
from worldreplay.agents.command import CommandAgent
from worldreplay.agents.function import FunctionAgent
from worldreplay.agents.pair import Pair
from worldreplay.agents.protocol import Agent
from worldreplay.agents.service import ServiceAgent
from worldreplay.api.arguments import AgentArguments, RunArguments, as_path, as_paths
from worldreplay.programs.program import Program
from worldreplay.programs.sandbox import Sandbox
from worldreplay.running.options import Options
from worldreplay.running.own_store import OwnStore
from worldreplay.running.progress import ShownProgress
from worldreplay.running.setup import Setup
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import find_scenarios
from worldreplay.timelines.progress import working


def agent_of(given: AgentArguments) -> Agent:
    if [given.agent, given.agent_cmd, given.agent_url].count(None) != 2:
        raise InputError('name one agent: --agent keyword, say, or --agent-cmd "python agent.py", or --agent-url URL.')
    agent: Agent
    if given.agent_cmd is not None:
        agent = CommandAgent(given.agent_cmd, as_path(given.agent_dir))
    elif given.agent_dir:
        raise InputError("--agent-dir goes with --agent-cmd.")
    elif given.agent_url is not None:
        agent = ServiceAgent(given.agent_url)
    elif callable(given.agent):
        agent = FunctionAgent(given.agent)
    else:
        agent = named_agent(given.agent or "", given.model, as_path(given.prices))
    if given.writer_cmd is None:
        return agent
    return Pair(CommandAgent(given.writer_cmd, option="--writer-cmd"), agent, given.writer_timeout)


def options_of(given: AgentArguments) -> Options:
    shaping = {name: value for name, value in vars(given).items() if name in Options.model_fields}
    shaping["memory_map"] = given.memory_map and str(given.memory_map)
    return Options.of(**shaping | {"memory_model": given.memory_model or given.model})


def setup_of(given: AgentArguments) -> Setup:
    lines = {"reset": given.reset_cmd, "snapshot": given.snapshot_cmd, "restore": given.restore_cmd}
    commands = {name: Program(line, f"--{name}-cmd", Path.cwd()) for name, line in lines.items() if line is not None}
    named: dict[str, Any] = {each.name: vars(given)[each.name] for each in fields(Setup) if each.name in vars(given)}
    named["prices"] = as_path(given.prices)
    named["check"] = as_paths(named.get("check"))
    store = OwnStore(**commands) if commands or given.agent_url else None
    return Setup(**named, store=store, sandbox=_sandbox_of(given))


def _sandbox_of(given: AgentArguments) -> Sandbox:
    other_run = (getattr(given, "start_from", None) or "").rpartition("@")[0]
    runs = tuple(as_paths(list(filter(None, [getattr(given, "out", None), other_run]))))
    source = getattr(given, "scenario", None)
    return Sandbox(
        enabled=not given.no_sandbox,
        allow_read=tuple(path.absolute() for path in as_paths(given.allow_read)),
        allow_write=tuple(path.absolute() for path in as_paths(given.allow_write)),
        home=as_path(given.agent_home),
        scenarios=tuple(find_scenarios(source)) if source else (),
        hidden=(*runs, *as_paths(getattr(given, "check", None))),
    )


@contextmanager
def shown_setup(given: RunArguments, suite: str | None = None) -> Iterator[Setup]:
    """A set-up whose sessions move the progress bar, and whose troubles are logged."""
    with working("Sessions") as work:
        yield replace(setup_of(given), progress=ShownProgress(work), suite=suite)


@contextmanager
def folder_of(given: RunArguments) -> Iterator[Path]:
    """`out`, or else a folder that lasts as long as the block."""
    if given.resume and given.out is None:
        raise InputError("resume needs `out`, the folder of the run to go on with.")
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        yield as_path(given.out) or Path(scratch)
