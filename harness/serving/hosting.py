"""The runs that `worldreplay serve` keeps open."""

import secrets
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.run import Run
from worldreplay.run_notes import write_notes
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.results import Score
from worldreplay.scorer.scoring import score_runs
from worldreplay.servers.gateway.control import OpenRun
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.http import Address, Gateway
from worldreplay.serving.served_run import SERVED, open_served, served_notes
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.loading import find_scenarios, shipped
from worldreplay.timelines.times import iso

MAX_OPEN_RUNS = 20_000


class _Hosted(NamedTuple):
    compiled: CompiledScenario
    run: Run
    address: Address


class ServedRuns:
    """The control API's runs. It reads only the served scenario, the shipped ones, and those under `folders`."""

    def __init__(self, gateway: Gateway, compiled: CompiledScenario, folders: Sequence[Path] = ()) -> None:
        self._gateway = gateway
        self._folders = [folder.resolve() for folder in folders]
        served = compiled.file.document.path.resolve()
        self._named = {**shipped(), compiled.scenario.name: served}
        self._stages = {served: compiled}
        self._loading: dict[Path, threading.Lock] = {}
        self._runs: dict[str, _Hosted] = {}

    def add(self, compiled: CompiledScenario, run: Run) -> OpenRun:
        if len(self._runs) >= MAX_OPEN_RUNS:
            raise InputError(f"{MAX_OPEN_RUNS:,} runs are open, which is the limit. Delete one first.")
        id = secrets.token_hex(8)
        self._runs[id] = _Hosted(compiled, run, self._gateway.open(Endpoint(run)))
        return self._described(id)

    def has(self, id: str) -> bool:
        return id in self._runs

    def open(self, scenario: str, at: str | None) -> OpenRun:
        path = self.permitted(scenario)
        if path not in self._stages:
            with self._loading.setdefault(path, threading.Lock()):  # A long compile holds up no other scenario.
                self._stages[path] = self._stages.get(path) or CompiledScenario.load(path)
        return self.add(self._stages[path], open_served(self._stages[path], at))

    def advance(self, id: str, at: str) -> OpenRun:
        compiled, run, _ = self._runs[id]
        if not run.free_use:
            raise InputError("this run's sessions set its clock. Fork it, or open one with `at`.")
        run.advance(compiled.file.instant(at))
        return self._described(id)

    def fork(self, id: str) -> OpenRun:
        compiled, run, _ = self._runs[id]
        return self.add(compiled, run.fork())

    def score(self, id: str) -> Score:
        compiled, run, _ = self._runs[id]
        with run.lock:
            write_notes(run.log, served_notes(compiled, run))
            return score_runs(SERVED, [GradedRun(SavedRun.of(run.log))], Judgements())

    def close(self, id: str) -> None:
        if hosted := self._runs.pop(id, None):
            self._gateway.close(hosted.address)
            hosted.run.close()

    def close_all(self) -> None:
        for id in list(self._runs):
            self.close(id)

    def _described(self, id: str) -> OpenRun:
        _, run, address = self._runs[id]
        return OpenRun(id=id, mcp_url=address.mcp_url, app_urls=address.app_urls, now=iso(run.now))

    def permitted(self, scenario: str) -> Path:
        if scenario in self._named:
            return self._named[scenario].resolve()
        places = (
            base / scenario for base in [*self._folders, Path.cwd()] if len(scenario) < 250 and "\0" not in scenario
        )
        for path in (place.resolve() for place in places):
            for served in self._stages:
                if path in (served, served.parent):
                    return served
            if self._is_allowed(path) and path.exists():
                files = [file.resolve() for file in find_scenarios(path)]
                if len(files) == 1 and self._is_allowed(files[0]):
                    return files[0]
        known = suggest(scenario, self._named)
        raise InputError(f"{scenario[:100]!r} is no scenario that this server may read.{known} See `serve --allow`.")

    def _is_allowed(self, path: Path) -> bool:
        return any(path.is_relative_to(folder) for folder in self._folders)
