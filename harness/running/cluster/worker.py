"""What a worker does: a stretch of one run's sessions. Doing it twice is harmless, as only one result is kept."""

import io
import pickle
import tempfile
import threading
import time
import zipfile
import zlib
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.errors import Halted
from worldreplay.environments.log.tables import Stop
from worldreplay.environments.sessions import PlannedSession
from worldreplay.running.loop import run_sessions
from worldreplay.running.options import Options
from worldreplay.running.progress import Progress
from worldreplay.running.runner import check_programs, open_runner
from worldreplay.running.selection import Selection
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.loading import FILE_NAMES, ScenarioFile, load_suite

PRICES_NAME = ".prices"

SessionEnd = tuple[str, str, Stop, str | None]


class Order(NamedTuple):
    """What is the same for every stretch of a scenario's runs."""

    build: str
    scenario: str
    folder: bytes
    """A zip of the scenario's files."""
    plan: list[PlannedSession]
    options: Options
    agent_and_setup: bytes
    """Pickled apart, so that a command which a worker lacks is an error of the task, and not of Dask's."""
    stretch_s: float


class Stretch(NamedTuple):
    run_file: bytes
    """Compressed."""
    ended: list[SessionEnd]
    halted: str | None


def build() -> str:
    return f"{version('worldreplay')} {CATALOG.fingerprint()[:8]}"


def zip_of(file: ScenarioFile, prices: Path | None) -> bytes:
    home, packed = file.document.path.parent, io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.write(file.document.path, FILE_NAMES[0])
        for path in file.parts():
            archive.write(path, path.relative_to(home))
        if prices:
            archive.write(prices, PRICES_NAME + prices.suffix)
    return packed.getvalue()


def run_stretch(order: Order, run_file: bytes, run_id: str) -> Stretch:
    if order.build != build():
        raise InputError(f"a worker has worldreplay {build()}, and this is {order.build}. Install the same on both.")
    agent, setup = pickle.loads(order.agent_and_setup)
    check_programs(agent, order.options, setup)
    with tempfile.TemporaryDirectory(prefix="worldreplay-") as scratch:
        folder, path, halted = Path(scratch) / "scenario", Path(scratch) / "run.db", None
        zipfile.ZipFile(io.BytesIO(order.folder)).extractall(folder)
        path.write_bytes(zlib.decompress(run_file))
        compiled = CompiledScenario(next(file for file in load_suite(folder) if file.scenario.name == order.scenario))
        timer = _Timer(order.stretch_s)
        setup = replace(setup, progress=timer, prices=next(folder.glob(f"{PRICES_NAME}*"), None))
        with open_runner(agent, order.options, setup) as runner:
            try:
                run_sessions(replace(runner, halt=timer.is_up), Selection(compiled, order.plan), path, run_id)
            except Halted as error:
                halted = str(error)
        return Stretch(zlib.compress(path.read_bytes(), 1), timer.ended, halted)


class _Timer(Progress):
    """Ends the stretch between two sessions, once its time is up."""

    def __init__(self, seconds: float) -> None:
        self.ended: list[SessionEnd] = []
        self.is_up = threading.Event()
        self._deadline = time.monotonic() + seconds

    def session_ended(self, scenario: str, session: str, stop: Stop, detail: str | None) -> None:
        self.ended.append((scenario, session, stop, detail))
        if time.monotonic() >= self._deadline:
            self.is_up.set()
