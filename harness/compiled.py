"""A scenario made ready: its world compiled, and every name in it checked."""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from worldreplay.environments.app import App
from worldreplay.environments.cache import open_world
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.records import Person
from worldreplay.environments.run import Run
from worldreplay.environments.session_tools import session
from worldreplay.environments.store.overlay import Overlay
from worldreplay.environments.toolbox import Toolbox
from worldreplay.environments.view import Setting, View
from worldreplay.scorer.key import AnswerKey
from worldreplay.scorer.keying import build_key
from worldreplay.servers.catalog import InstalledApps
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.loading import ScenarioFile, load_scenario

CATALOG = InstalledApps()


class CompiledScenario:
    """Any number of runs can be opened on one."""

    def __init__(self, file: ScenarioFile) -> None:
        self.file = file
        self.scenario = file.scenario
        self._check_app_names()
        self.setting = Setting(self.scenario.user, self.scenario.zone, self.scenario.retention)
        self.world = open_world(file.source, self.setting, CATALOG)
        self._check_user()

    @classmethod
    def load(cls, source: str | Path) -> Self:
        return cls(load_scenario(source))

    def toolbox(self, apps: Sequence[str] | None = None, extra: Iterable[App] = ()) -> Toolbox:
        """The scenario's tools, or only those of `apps`, with the session tools."""
        for name in apps or ():
            if name not in CATALOG.served():
                raise InputError(f"unknown app {name!r}.{suggest(name, CATALOG.served())}")
        names = [name for name in self.scenario.apps if apps is None or name in apps]
        return Toolbox([session, *extra, *map(CATALOG.app, names)])

    def open_run(self, at: datetime, log: RunLog | None = None, tools: Toolbox | None = None) -> Run:
        overlay = Overlay(self.world.history, at)
        return Run(self.world, self.setting, tools or self.toolbox(), overlay, log or RunLog())

    def view(self, at: datetime) -> View:
        """What the user can see at an instant, with no agent's writes."""
        return View(Overlay(self.world.history, at), self.setting, at)

    @cached_property
    def key(self) -> AnswerKey:
        return build_key(self.file, self.world, self.toolbox())

    @cached_property
    def digest(self) -> str:
        return digest_of(self.file)

    def _check_app_names(self) -> None:
        named: list[tuple[tuple[str, str | int], str]] = [
            *((("apps", index), name) for index, name in enumerate(self.scenario.apps)),
            *((("retention", name), name) for name in self.scenario.retention),
        ]
        for location, name in named:
            if name not in CATALOG.served() and (location[0], name) != ("apps", "people"):
                raise self.file.error(location, f"unknown app {name!r}.{suggest(name, CATALOG.served())}")

    def _check_user(self) -> None:
        view = self.view(self.world.end().at)
        if view.get(Person, self.scenario.user) is None:
            known = suggest(self.scenario.user, (person.key for person in view.find(Person)))
            cause = f"the timeline adds nobody with the handle {self.scenario.user!r}. Add them with people.add."
            raise self.file.error(("user",), cause + known)


def digest_of(file: ScenarioFile) -> str:
    """Of its timeline, and of all in the scenario that can change a score. A later release's new keys do not."""
    stated = file.scenario.model_dump_json(exclude={"description", "timeline"}, exclude_defaults=True, warnings=False)
    return hashlib.sha256(f"{file.source.digest()} {stated}".encode()).hexdigest()
