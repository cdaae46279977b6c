"""`worldreplay.run`."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from worldreplay.agents.choosing import named_agent
from worldreplay.agents.function import AgentFunction, FunctionAgent
from worldreplay.running.options import DEFAULT_MAX_CALLS, DEFAULT_TIMEOUT_S, Options
from worldreplay.running.progress import LoggedProgress
from worldreplay.running.setup import Setup
from worldreplay.running.suite import prepare, run_suite
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import score_folder
from worldreplay.timelines.errors import InputError


def run(
    scenario: str | Path,
    agent: AgentFunction | str,
    *,
    out: str | Path | None = None,
    resume: bool = False,
    model: str | None = None,
    budget_usd: float | None = None,
    memory: str = "files",
    memory_mode: Literal["tools", "auto"] = "tools",
    memory_model: str | None = None,
    embedder: str | None = None,
    repeat: int = 1,
    jobs: int = 1,
    until: str | None = None,
    checkpoints: Sequence[str] | None = None,
    sample: int | None = None,
    apps: Sequence[str] | None = None,
    start_from: str | None = None,
    timeout: float = DEFAULT_TIMEOUT_S,
    max_calls: int = DEFAULT_MAX_CALLS,
) -> Score:
    """Wake an agent for each session of a scenario or suite, and score it.

    `agent` is a function of one `Session`, sync or async, or the name of a built-in agent. The options are those
    of `worldreplay run`. The run is saved only if `out` is given. An outage or a spent budget raises `Halted`,
    after which a saved run can be resumed.
    """
    if resume and out is None:
        raise InputError("resume needs `out`, the folder of the run to go on with.")
    options = Options.of(
        memory=memory,
        memory_mode=memory_mode,
        memory_model=memory_model or model,
        embedder=embedder,
        repeat=repeat,
        until=until,
        checkpoints=checkpoints,
        sample=sample,
        apps=apps,
        start_from=start_from,
        timeout=timeout,
        max_calls=max_calls,
    )
    woken = named_agent(agent, model) if isinstance(agent, str) else FunctionAgent(agent)
    setup = Setup(jobs=jobs, resume=resume, budget_usd=budget_usd, progress=LoggedProgress())
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        folder = Path(scratch if out is None else out)
        run_suite(prepare(scenario), woken, options, folder, setup)
        return score_folder(folder)
