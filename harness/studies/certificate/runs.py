"""The controls' runs through a scenario."""

import math
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from worldreplay.agents.protocol import Session, SessionContext
from worldreplay.agents.scripted.catalog import AGENTS
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.sessions import plan_sessions
from worldreplay.running.options import Options
from worldreplay.running.setup import Setup
from worldreplay.running.suite import run_suite
from worldreplay.scorer.checks.own import OwnChecks
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.scoring import graded_runs
from worldreplay.servers.gateway.endpoint import Endpoint


def oracle_run(compiled: CompiledScenario, out: Path, checks: Sequence[Path] = ()) -> GradedRun:
    """Through the runner and over MCP, as any agent goes."""
    run_suite([compiled], AGENTS["oracle"], Options(max_calls=10**9), out, Setup(check=list(checks)))
    return graded_runs(out)[1][0]


def lazy_run(compiled: CompiledScenario, name: str, memory_dir: Path, checks: Sequence[Path] = ()) -> GradedRun:
    """Straight at the dispatch, with no server, file or snapshot. Only its verdicts are wanted."""
    memory_dir.mkdir()
    plan = plan_sessions(compiled.scenario)
    with closing(compiled.open_run(plan[0].session.at)) as run:
        session = Session("", memory_dir, name, "", lambda tool, arguments: run.call(tool, arguments).unwrap())
        run.log.note("undone", [planned.session.id for planned in plan if not planned.session.keep])
        for planned in plan:
            live = run.wake(planned)
            AGENTS[name].script(
                session, SessionContext(session, Endpoint(run, live), live, compiled, math.inf, threading.Event())
            )
            run.sleep("finished", keep=planned.session.keep)
        return GradedRun(SavedRun.of(run.log), key=compiled.key, checks=OwnChecks(checks))
