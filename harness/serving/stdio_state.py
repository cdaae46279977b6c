"""A served run that outlasts its process, for stdio clients that start a new one for every call.

Calls are deterministic, so a process reaches the run's state by making its writing calls again, off the record.
"""

import fcntl
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.errors import ToolError
from worldreplay.environments.log.folder import MANIFEST, Manifest
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.run import Reply
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.serving.served_run import open_served, served_notes
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.times import iso

_START = "stdio"
_NEW_FOLDER = "Name a new folder with --out."


class SavedEndpoint(Endpoint):
    """Several processes may hold one at a time. They take turns, and each catches up with the others."""

    def __init__(self, compiled: CompiledScenario, at: str | None, out: Path, apps: Sequence[str] | None) -> None:
        super().__init__(open_served(compiled, at, apps=apps))
        self._compiled, self._at, self._out, self._apps = compiled, at, out, apps
        self._writes = 0
        start = {"instant": at and iso(self.run.now), "apps": self.run.tools.world_apps()}
        try:
            out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot keep a run here: {error.strerror}. {_NEW_FOLDER}", out) from None
        with self._alone():
            if not (out / MANIFEST).exists():
                open_served(compiled, at, out, apps, {_START: start}).close()
            self._file = self._checked_file(start)
            self._catch_up()

    def call(self, tool: str, arguments: Mapping[str, Any], app: str | None = None) -> Reply:
        with self._alone():
            if self.run.log.noted(_write(self._writes)):
                self._catch_up()
            writes = self._can_write(tool)
            if writes:  # The note is committed with the call's own entry, or not at all.
                self.run.log.note(_write(self._writes), json.dumps([tool, arguments]))
            reply = super().call(tool, arguments)
            self._writes += writes
            return reply

    def close(self) -> None:
        with self._alone():
            self.run.close()

    def _catch_up(self) -> None:
        self.run.close()
        run, notes = open_served(self._compiled, self._at, apps=self._apps), SavedRun.open(self._file).notes
        self._writes = 0
        while made := notes.get(_write(self._writes)):
            run.call(*json.loads(made))
            self._writes += 1
        run.log.close()
        run.log.path, self.run = self._file, run

    def _checked_file(self, start: dict[str, Any]) -> Path:
        entry, saved = Manifest.read(self._out).saved(self._out)[0]
        if _START not in saved.notes:
            raise InputError(f"this holds a run that `serve --stdio` did not begin. {_NEW_FOLDER}", self._out)
        if saved.notes[_START] != start:
            raise InputError(f"this run was begun with another scenario, --at or --apps. {_NEW_FOLDER}", self._out)
        if any(saved.notes.get(name) != value for name, value in served_notes(self._compiled, self.run).items()):
            cause = f"this run is of {entry.scenario!r} as it was then, and the scenario is now another."
            raise InputError(f"{cause} {_NEW_FOLDER}", self._out)
        assert saved.path
        return saved.path

    def _can_write(self, tool: str) -> bool:
        with suppress(ToolError):
            return self.run.tools.find(tool).writes
        return False

    @contextmanager
    def _alone(self) -> Iterator[None]:
        folder = os.open(self._out, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)


def _write(number: int) -> str:
    return f"stdio write {number}"
