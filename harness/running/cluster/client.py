"""The side of the command that was typed. It alone writes to the run's folder."""

import sqlite3
import threading
import zlib
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from worldreplay.agents.protocol import Agent
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.reader import SavedRun
from worldreplay.memory.kinds import kind_of
from worldreplay.programs.naming import outline
from worldreplay.running.cluster.worker import Order, Stretch, build, run_stretch, zip_of
from worldreplay.running.options import Options
from worldreplay.running.progress import Progress
from worldreplay.running.resume import sessions_left
from worldreplay.running.selection import Selection
from worldreplay.running.setup import Setup
from worldreplay.timelines.errors import InputError, missing_extra

STRETCH_S = 30.0
"""A worker that is lost takes this much work with it, and the session that was under way."""
MOST_AT_ONCE = 500

_CONNECT_S = 10


class Cluster:
    def __init__(self, client: Any, agent: Agent, options: Options, setup: Setup) -> None:
        from distributed.protocol.pickle import dumps

        self.halt = threading.Event()
        self._client, self._options, self._setup = client, options, setup
        self._agent_and_setup = dumps((agent, replace(setup, progress=Progress(), port=0)))
        self._orders: dict[str, Any] = {}
        self._ordering = threading.Lock()

    def run_sessions(self, selection: Selection, path: Path, run_id: str) -> None:
        while sessions_left(selection, SavedRun.open(path)):
            with closing(sqlite3.connect(path)) as run:  # Takes in what a killed command left in the journal.
                run.execute("PRAGMA journal_mode = DELETE")
            run_file = zlib.compress(path.read_bytes(), 1)
            stretch = self._result(
                self._client.submit(run_stretch, self._order(selection), run_file, run_id, pure=False)
            )
            if stretch is None:
                return
            (arrived := path.with_suffix(".arriving")).write_bytes(zlib.decompress(stretch.run_file))
            arrived.replace(path)
            for ended in stretch.ended:
                self._setup.progress.session_ended(*ended)
            if stretch.halted:
                raise Halted(stretch.halted)

    def _order(self, selection: Selection) -> Any:
        """A task, and not scattered data, so that the scheduler can make it again when its worker is lost."""
        name = selection.compiled.scenario.name
        with self._ordering:
            if name not in self._orders:
                folder = zip_of(selection.compiled.file, self._setup.prices)
                order = Order(build(), name, folder, selection.plan, self._options, self._agent_and_setup, STRETCH_S)
                self._orders[name] = self._client.submit(lambda: order, pure=False)
            return self._orders[name]

    def _result(self, future: Any) -> Stretch | None:
        from distributed import KilledWorker

        while not future.done():  # Dask's own timeout can cancel a fetch midway, and then raises a bare error.
            if self.halt.wait(0.05):
                future.cancel()
                return None
        try:
            stretch: Stretch = future.result()
        except KilledWorker:
            raise Halted("several workers in a row were lost on the same run") from None
        except CancelledError:
            raise Halted("the scheduler was lost") from None
        return stretch


@contextmanager
def open_cluster(agent: Agent, options: Options, setup: Setup) -> Iterator[Cluster]:
    _check_fit(options, setup)
    try:
        from distributed import Client
    except ImportError:
        raise missing_extra("--scheduler needs Dask", "cluster") from None
    try:
        client = Client(setup.scheduler, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {outline(setup.scheduler or '')}: {error}.") from None
    with closing(client):
        if not client.nthreads():
            setup.progress.warn("The scheduler has no workers yet. The runs wait for one.")
        yield Cluster(client, agent, options, setup)


def _check_fit(options: Options, setup: Setup) -> None:
    """When a worker is lost, its sessions are run again elsewhere, and what it did leaves no trace with us."""
    if setup.budget_usd is not None:
        raise InputError("--budget-usd cannot be kept on a cluster, where a lost worker's spending goes unseen.")
    if setup.store and not (setup.store.reset and setup.store.can_go_back):
        raise InputError("on a cluster, an agent's own store needs --reset-cmd, --snapshot-cmd and --restore-cmd.")
    if kind_of(options.memory).server:
        raise InputError("a memory server cannot be put back when a worker is lost, so it cannot go with --scheduler.")
