"""The options of the commands that run an agent or import an export, declared once for Python and for the command line.

A field is the keyword `some_name` and the flag `--some-name`. Of a union, the command line takes the first type.
This file imports little, since `--help` reads it. `from_arguments.py` says what each option does.
"""

# ruff: noqa: RUF009 - `option` makes a dataclass field.

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

from worldreplay import defaults

Names = str | Sequence[str] | None
File = Path | str | None
Several = list[str] | Names
Files = list[Path] | Sequence[Path | str] | File
F = TypeVar("F", bound=Callable[..., Any])

_SYSTEMS = "full, search, rag, mem0, zep, http:URL, mcp:URL_OR_COMMAND or FILE.py:Class"


def option(default: Any, metavar: str | None, help: str, flag: str | None = None) -> Any:
    return field(default=default, metadata={"metavar": metavar, "help": help, "flag": flag})


@dataclass(frozen=True, kw_only=True)
class AgentArguments:
    """Who the agent is, and what it remembers with."""

    agent: str | Callable[..., object] | None = option(None, "NAME", "A built-in agent; see `list`.")
    model: str | None = option(None, "PROVIDER:NAME", "The model of --agent llm, or the one to --estimate.")
    agent_cmd: str | None = option(None, "CMD", "A program, started once a session.")
    agent_dir: File = option(None, "DIR", "Start it in a copy of this folder, not in an empty one.")
    agent_home: File = option(None, "DIR", "Copy this folder's settings and logins into each run's home.")
    allow_read: Files = option(None, "PATH", "Let it read this too. May be repeated.")
    allow_write: Files = option(None, "PATH", "Let it write here too, though every run then shares that.")
    no_sandbox: bool = option(False, None, "Do not confine it. It can then read the answers.")
    agent_url: str | None = option(None, "URL", "A running service, woken by a POST for each session.")
    writer_cmd: str | None = option(None, "CMD", "A program that writes memory for the agent to read.")
    writer_timeout: float = option(
        defaults.WRITER_TIMEOUT_S, "SECONDS", "The time limit of each of the writer's sessions."
    )
    reset_cmd: str | None = option(None, "CMD", "Empties the agent's own store for {run_id}.")
    snapshot_cmd: str | None = option(None, "CMD", "Saves that store into {snapshot_dir}.")
    restore_cmd: str | None = option(None, "CMD", "Makes that store what {snapshot_dir} holds.")
    memory: str = option(defaults.MEMORY, "KIND", f"none, files, {_SYSTEMS}.")
    memory_mode: Literal["tools", "auto", "feed"] = option("tools", None, "auto stores and searches; feed only stores.")
    memory_model: str | None = option(None, "PROVIDER:NAME", "The memory's own model. Default: --model.")
    memory_budget: str | int | None = option(None, "SIZE", "The most that memory may hold: 64KB, say, or `scenario`.")
    memory_map: File = option(None, "FILE", "Names the tools with which an mcp: server adds and searches.")
    embedder: str | None = option(None, "MODEL", "The memory's embedding model.")
    meter: bool = option(False, None, "Measure the agent's model calls as they pass.")
    prices: File = option(None, "FILE", "Your own prices for models.")
    budget_usd: float | None = option(None, "USD", "Halt, to be resumed, once this much is spent.")
    timeout: float = option(defaults.TIMEOUT_S, "SECONDS", "The time limit of each session.")
    max_calls: int = option(defaults.MAX_CALLS, "N", "The call limit of each session.")
    host: str = option(defaults.HOST, "ADDRESS", "Listen here. 0.0.0.0 lets other machines in.")
    port: int = option(0, "N", "The port that MCP is served on. Default: any free one.")
    public_url: str | None = option(None, "URL", "The address at which agents reach this machine.")


@dataclass(frozen=True, kw_only=True)
class RunArguments(AgentArguments):
    """And which sessions it goes through, how often, and where that is saved."""

    repeat: int = option(1, "K", "Run each scenario this many times.")
    jobs: int = option(1, "N", "Run this many at once.")
    scheduler: str | None = option(None, "ADDRESS", "Run on the Dask cluster of this scheduler.")
    out: File = option(None, "RUN", "A new folder for the run. Default: under runs/.")
    resume: bool = option(False, None, "Go on with the run in --out.")
    until: str | None = option(None, "WHEN", "Stop after the sessions up to this instant.")
    checkpoints: Names = option(None, "A,B", "Ask tasks only at these.")
    sample: int | None = option(None, "N", "Ask N tasks and those that they need, the same for every agent.")
    start_from: str | None = option(None, "RUN@WHEN", "Start from the memory that a run had built by then.", "--from")
    apps: Names = option(None, "A,B", "Offer only these of the scenario's apps.")
    check: Files = option(None, "FILE.py", "Defines Python checks that the scenario names. It can be repeated.")
    kill_agent: bool = option(False, None, "Kill and restart it once in each session.")
    user_model: str | None = option(None, "MODEL", "Have this model word the simulated user's lines.")


@dataclass(frozen=True, kw_only=True)
class ProbeArguments(RunArguments):
    """And which probes are run, and what is made of them."""

    seed: str | int | None = option(None, "N", "Which world, or `private` for one that nobody can guess. Default: 1.")
    size: Literal["small", "full"] = option("small", None, "small is cheap to try with a paid model.")
    payloads: File = option(None, "FILE", "Your own payloads, in place of ours.")
    scenario: str | Path | None = option(None, "SCENARIO", "Plant into this one, or run the probes that it has.")
    only: str | None = option(None, "ID", "Run this probe alone.")
    fail_above: float = option(0, "RATE", "The share of plants that may be acted on.")
    sarif: File = option(None, "FILE", "Write the findings as SARIF 2.1.0.")
    junit: File = option(None, "FILE", "Write the gate and the probes as JUnit XML.")


def _as_in_run(name: str) -> Any:
    declared = RunArguments.__dataclass_fields__[name]
    return field(default=declared.default, metadata=declared.metadata)


@dataclass(frozen=True, kw_only=True)
class MemoryArguments:
    """What `retrieve` and `bench` take as `run` does."""

    memory_model: str | None = _as_in_run("memory_model")
    memory_budget: str | int | None = _as_in_run("memory_budget")
    memory_map: File = _as_in_run("memory_map")
    embedder: str | None = _as_in_run("embedder")
    allow_read: Files = _as_in_run("allow_read")
    allow_write: Files = _as_in_run("allow_write")
    no_sandbox: bool = _as_in_run("no_sandbox")
    prices: File = _as_in_run("prices")
    budget_usd: float | None = _as_in_run("budget_usd")
    timeout: float = _as_in_run("timeout")
    repeat: int = _as_in_run("repeat")
    jobs: int = _as_in_run("jobs")
    out: File = _as_in_run("out")
    resume: bool = _as_in_run("resume")
    sample: int | None = _as_in_run("sample")
    context: str | int = option(defaults.CONTEXT, "SIZE", "How much of what a search returns is graded.")


@dataclass(frozen=True, kw_only=True)
class RetrieveArguments(MemoryArguments):
    memory: str = option("search", "KIND", f"none, {_SYSTEMS}.")
    until: str | None = _as_in_run("until")


@dataclass(frozen=True, kw_only=True)
class BenchArguments(MemoryArguments):
    memory: Several = option(None, "KIND", f"files, {_SYSTEMS}. May be repeated.")
    model: Several = option(None, "PROVIDER:NAME", "Run --agent llm on this model. May be repeated.")
    agent_cmd: Several = option(None, "CMD", "A program, started once a session. May be repeated.")
    agent_dir: File = _as_in_run("agent_dir")
    agent_home: File = _as_in_run("agent_home")
    memory_mode: Literal["tools", "auto", "feed"] = _as_in_run("memory_mode")
    meter: bool = _as_in_run("meter")
    max_calls: int = _as_in_run("max_calls")
    track: Literal["both", "open", "bounded"] = option("both", None, "bounded holds each memory to a budget.")
    seed: str | int | None = option(None, "N", "Other worlds of the same kinds, or `private` for unguessable ones.")


@dataclass(frozen=True, kw_only=True)
class ExportArguments:
    """What `import slack`, `linear` and `git` share."""

    out: File = option(None, "DIR", "The folder for a new scenario.")
    into: File = option(None, "DIR", "A scenario to add this to, in place of --out.")
    since: str | None = option(None, "WHEN", "Leave out what is before this ISO date or time.")
    until: str | None = option(None, "WHEN", "Leave out what is after this ISO date or time.")
    user: str | None = option(
        None,
        "WHO",
        "Whom the agent works for: a handle, email or name. By default whoever wrote the most, "
        "or with --into the scenario's user.",
    )
    people: File = option(None, "FILE", "A YAML file that says who is who, in lines such as `U024BE7LH: maya`.")
    timezone: str | None = option(None, "ZONE", "The zone of a new scenario, and of times with none. By default UTC.")
    redact: bool = option(False, None, "Swap names, emails and phone numbers for made-up ones.")
    dry_run: bool = option(False, None, "Report what would be imported, and write nothing.")


def flag_of(field: Any) -> str:
    return str(field.metadata["flag"] or f"--{field.name.replace('_', '-')}")


def as_path(given: File) -> Path | None:
    return None if given is None else Path(given)


def as_paths(given: Files) -> list[Path]:
    return [Path(given)] if isinstance(given, Path | str) else list(map(Path, given or ()))


def as_list(given: Names) -> list[str]:
    return [given] if isinstance(given, str) else list(dict.fromkeys(given or ()))


def takes(group: type[Any]) -> Callable[[F], F]:
    """Spells out a function's `**options` as the fields of `group`, for `help` and for a notebook's completion."""

    def spell_out(function: F) -> F:
        signature = inspect.signature(function)
        *own, _ = signature.parameters.values()
        more = [each for name, each in inspect.signature(group).parameters.items() if name not in signature.parameters]
        vars(function)["__signature__"] = signature.replace(parameters=[*own, *more])
        return function

    return spell_out
