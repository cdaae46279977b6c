"""`worldreplay.run`."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from worldreplay.agents.built_in import built_in
from worldreplay.agents.function import AgentFunction, FunctionAgent
from worldreplay.running.options import DEFAULT_MAX_CALLS, DEFAULT_TIMEOUT_S, Options
from worldreplay.running.suite import prepare, run_suite
from worldreplay.running.troubles import warn_of_trouble
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import score_folder
from worldreplay.timelines.errors import InputError


def run(
    scenario: str | Path,
    agent: AgentFunction | str,
    *,
    out: str | Path | None = None,
    resume: bool = False,
    memory: str = "files",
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
    of `worldreplay run`. The run is saved only if `out` is given.
    """
    if resume and out is None:
        raise InputError("resume needs `out`, the folder of the run to go on with.")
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
    woken = built_in(agent) if isinstance(agent, str) else FunctionAgent(agent)
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        folder = Path(scratch if out is None else out)
        run_suite(prepare(scenario), woken, options, folder, jobs=jobs, resume=resume, progress=warn_of_trouble)
        return score_folder(folder)
