"""Sessions that are not kept all start from the same state, so under `--jobs` a row of them runs at once."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from worldreplay.environments.log.merging import last_ids, merge
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.sessions import PlannedSession
from worldreplay.running.runner import Runner

Stretch = list[PlannedSession]
GoThrough = Callable[[Stretch, Path], None]


def can_run_side_by_side(runner: Runner) -> bool:
    """Only where each session can be given a copy of all that the agent keeps."""
    is_plain = not (runner.options.kill_agent or runner.options.start_from or runner.agent.is_service)
    is_copied = runner.setup.store is None and runner.setup.sandbox.isolates and runner.memory.is_isolated
    return runner.setup.jobs > 1 and is_plain and is_copied


def stretches(plan: Stretch) -> list[tuple[Stretch, bool]]:
    """The plan in parts, each with whether its sessions go side by side."""
    rows = [list(row) for _, row in groupby(plan, lambda planned: planned.session.keep)]
    parts = groupby(rows, lambda row: len(row) > 1 and not row[0].session.keep)
    return [([planned for row in group for planned in row], at_once) for at_once, group in parts]


def run_side_by_side(runner: Runner, sessions: Stretch, path: Path, go_through: GoThrough) -> None:
    """A few at a time, since each has a copy of the run's file, and a kill loses what has not been merged."""
    size = 2 * runner.setup.jobs
    for start in range(0, len(sessions), size):
        if not runner.halt.is_set():
            _run_batch(runner, sessions[start : start + size], path, go_through)


def _run_batch(runner: Runner, sessions: Stretch, path: Path, go_through: GoThrough) -> None:
    """The copies lie beside the file, where no agent can read them. They are merged in order, after a halt too."""
    with TemporaryDirectory(prefix=".copies-", dir=path.parent) as scratch:
        copies = [Path(scratch, f"{number}.db") for number in range(len(sessions))]
        with closing(RunLog(path)) as source:
            shared = last_ids(source.connection)
            for copy in copies:
                with closing(RunLog(copy)) as log:
                    log.copy(source.connection)
        try:
            with ThreadPoolExecutor(runner.setup.jobs) as pool:
                work = [pool.submit(go_through, [each], copy) for each, copy in zip(sessions, copies, strict=True)]
                for each in as_completed(work):
                    if each.exception():
                        runner.halt.set()
                        each.result()
        finally:
            for copy in copies:
                merge(path, copy, shared)
