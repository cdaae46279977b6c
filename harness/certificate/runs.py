"""The controls' runs through a scenario."""

import math
import threading
from contextlib import closing
from pathlib import Path

from worldreplay.agents.built_in import AGENTS
from worldreplay.agents.visit import Session, Visit
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.sessions import plan_sessions
from worldreplay.running.options import Options
from worldreplay.running.suite import run_suite
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.scoring import graded_runs
from worldreplay.servers.gateway.door import Door
from worldreplay.stage import Stage


def oracle_run(stage: Stage, out: Path) -> GradedRun:
    """Through the runner and over MCP, as any agent goes."""
    run_suite([stage], AGENTS["oracle"], Options(max_calls=10**9), out)
    return graded_runs(out)[1][0]


def lazy_run(stage: Stage, name: str, memory_dir: Path) -> GradedRun:
    """Straight at the dispatch, with no server, file or snapshot. Only its verdicts are wanted."""
    memory_dir.mkdir()
    plan = plan_sessions(stage.scenario)
    with closing(stage.open_run(plan[0].session.at)) as run:
        session = Session("", memory_dir, name, "", lambda tool, arguments: run.call(tool, arguments).unwrap())
        run.log.note("undone", [planned.session.id for planned in plan if not planned.session.keep])
        for planned in plan:
            waking = run.wake(planned)
            AGENTS[name].script(session, Visit(session, Door(run, waking), waking, stage, math.inf, threading.Event()))
            run.sleep("finished", keep=planned.session.keep)
        return GradedRun(SavedRun.of(run.log), key=stage.key)
