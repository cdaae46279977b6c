"""The options that name an agent and shape its runs. `run`, `probe`, `ablate` and `doctor` share them."""

import itertools
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Option

from worldreplay.cli.parameters import Apps, Host, PublicUrl
from worldreplay.cli.terminal import fail

if TYPE_CHECKING:
    from worldreplay.agents.protocol import Agent
    from worldreplay.running.options import Options
    from worldreplay.running.own_store import OwnStore
    from worldreplay.running.setup import Setup


def _text(metavar: str, help: str) -> Any:
    return Option(metavar=metavar, help=help)


@dataclass(frozen=True)
class AgentFlags:
    """Who the agent is, and what it remembers with."""

    agent: Annotated[str | None, _text("NAME", "A built-in agent; see `list`.")] = None
    model: Annotated[str | None, _text("PROVIDER:NAME", "The model of --agent llm, or the one to --estimate.")] = None
    agent_cmd: Annotated[str | None, _text("CMD", "A program, started once a session.")] = None
    agent_dir: Annotated[Path | None, _text("DIR", "Start it here, not in a new empty folder.")] = None
    agent_url: Annotated[str | None, _text("URL", "A running service, woken by a POST for each session.")] = None
    writer_cmd: Annotated[str | None, _text("CMD", "A program that writes memory for the agent to read.")] = None
    writer_timeout: Annotated[float, _text("SECONDS", "The time limit of each of the writer's sessions.")] = 600
    reset_cmd: Annotated[str | None, _text("CMD", "Empties the agent's own store for {run_id}.")] = None
    snapshot_cmd: Annotated[str | None, _text("CMD", "Saves that store into {snapshot_dir}.")] = None
    restore_cmd: Annotated[str | None, _text("CMD", "Makes that store what {snapshot_dir} holds.")] = None
    memory: Annotated[str, _text("KIND", "none, files, full, search, rag, mem0, zep or mcp:URL_OR_COMMAND.")] = "files"
    memory_mode: Annotated[Literal["tools", "auto"], Option(help="auto stores and retrieves for the agent.")] = "tools"
    memory_model: Annotated[str | None, _text("PROVIDER:NAME", "The memory's own model. Default: --model.")] = None
    embedder: Annotated[str | None, _text("MODEL", "The memory's embedding model.")] = None
    meter: Annotated[bool, Option("--meter", help="Measure the agent's model calls as they pass.")] = False
    prices: Annotated[Path | None, _text("FILE", "Your own prices for models.")] = None
    budget_usd: Annotated[float | None, _text("USD", "Halt, to be resumed, once this much is spent.")] = None
    timeout: Annotated[float, _text("SECONDS", "The time limit of each session.")] = 1800
    max_calls: Annotated[int, _text("N", "The call limit of each session.")] = 2000
    host: Host = "127.0.0.1"
    port: Annotated[int, _text("N", "The port that MCP is served on. Default: any free one.")] = 0
    public_url: PublicUrl = None

    def chosen(self) -> "Agent":
        from worldreplay.agents.command import CommandAgent
        from worldreplay.agents.pair import Pair

        if self.writer_cmd is None:
            return self._named()
        return Pair(CommandAgent(self.writer_cmd, option="--writer-cmd"), self._named(), self.writer_timeout)

    def _named(self) -> "Agent":
        from worldreplay.agents.choosing import named_agent
        from worldreplay.agents.command import CommandAgent
        from worldreplay.agents.service import ServiceAgent

        if [self.agent, self.agent_cmd, self.agent_url].count(None) != 2:
            fail('name one agent: --agent keyword, say, or --agent-cmd "python agent.py", or --agent-url URL.', 2)
        if self.agent_cmd is not None:
            return CommandAgent(self.agent_cmd, self.agent_dir)
        if self.agent_dir:
            fail("--agent-dir goes with --agent-cmd.", 2)
        if self.agent_url is not None:
            return ServiceAgent(self.agent_url)
        return named_agent(self.agent or "", self.model, self.prices)

    def options(self, **others: Any) -> "Options":
        from worldreplay.running.options import Options

        shaping = {name: value for name, value in asdict(self).items() if name in Options.model_fields}
        return Options.of(**shaping | {"memory_model": self.memory_model or self.model} | others)

    def setup(self, **others: Any) -> "Setup":
        from worldreplay.running.setup import Setup

        names = ("meter", "prices", "budget_usd", "host", "port", "public_url")
        return Setup(**{name: getattr(self, name) for name in names}, store=self._store(), **others)

    def _store(self) -> "OwnStore | None":
        from worldreplay.programs.program import Program
        from worldreplay.running.own_store import OwnStore

        given = {"reset": self.reset_cmd, "snapshot": self.snapshot_cmd, "restore": self.restore_cmd}
        commands = {
            name: Program(line, f"--{name}-cmd", Path.cwd()) for name, line in given.items() if line is not None
        }
        return OwnStore(**commands) if commands or self.agent_url else None


@dataclass(frozen=True)
class RunFlags(AgentFlags):
    """And which sessions it goes through, how often, and where that is saved."""

    repeat: Annotated[int, _text("K", "Run each scenario this many times.")] = 1
    jobs: Annotated[int, _text("N", "Run this many at once.")] = 1
    scheduler: Annotated[str | None, _text("ADDRESS", "Run on the Dask cluster of this scheduler.")] = None
    out: Annotated[Path | None, _text("RUN", "A new folder for the run. Default: under runs/.")] = None
    resume: Annotated[bool, Option("--resume", help="Go on with the run in --out.")] = False
    until: Annotated[str | None, _text("WHEN", "Stop after the sessions up to this instant.")] = None
    checkpoints: Annotated[str | None, _text("A,B", "Ask tasks only at these.")] = None
    sample: Annotated[int | None, _text("N", "Ask N tasks, the same for every agent.")] = None
    start_from: Annotated[
        str | None, Option("--from", metavar="RUN@WHEN", help="Start from the memory that a run had built by then.")
    ] = None
    apps: Apps = None
    kill_agent: Annotated[bool, Option("--kill-agent", help="Kill and restart it once in each session.")] = False
    user_model: Annotated[str | None, _text("MODEL", "Have this model word the simulated user's lines.")] = None

    def folder(self, name: str) -> Path:
        if self.resume and self.out is None:
            fail("--resume needs --out, the folder of the run to go on with.", 2)
        return self.out or unused_folder(name)

    @contextmanager
    def running(self, out: Path) -> Iterator["Setup"]:
        """Shows progress, and says how to go on if the runs are cut short."""
        from worldreplay.cli.progress import session_bar
        from worldreplay.environments.errors import Halted

        try:
            with session_bar() as progress:
                yield self.setup(jobs=self.jobs, scheduler=self.scheduler, resume=self.resume, progress=progress)
        except (Halted, KeyboardInterrupt, OSError, sqlite3.OperationalError) as error:
            cause = str(error).rstrip(".") or "interrupted"
            fail(f"{cause}. To go on, run the same command with --out {out} --resume.", 1)


def unused_folder(name: str) -> Path:
    from worldreplay.environments.log.folder import slug

    folders = (Path("runs") / f"{slug(name)}-{number}" for number in itertools.count(1))
    return next(folder for folder in folders if not folder.exists())
