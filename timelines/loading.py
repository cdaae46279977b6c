"""Finding a scenario by name or path, and reading it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import partial
from pathlib import Path
from typing import Any, get_args
from unicodedata import normalize

from pydantic import BaseModel, ValidationError

from worldreplay.timelines.arms import SEPARATOR, Variant, variants
from worldreplay.timelines.documents import YamlFile
from worldreplay.timelines.errors import InputError, Location, explain, suggest
from worldreplay.timelines.events import Event, Placed, Timeline
from worldreplay.timelines.progress import tracked
from worldreplay.timelines.scalars import validated, with_typed_values
from worldreplay.timelines.scenario import FORMAT, Scenario
from worldreplay.timelines.times import parse_instant, zone_named

SHIPPED = Path(__file__).parent / "shipped"
STARTER = Path(__file__).parent / "starter.yaml"
FILE_NAMES = ("scenario.yaml", "scenario.yml")

_CODES = frozenset({
    "actor", "app", "apps", "arms", "at", "checkpoints", "created", "deleted", "evidence", "fact", "facts", "follows",
    "handle", "id", "memory", "needs", "op", "pool", "probes", "ref", "retention", "sessions", "timeline", "timezone",
    "tool", "turns", "twin_of", "type", "updated", "user",
})  # fmt: skip
"""The keys that never take free text."""


@dataclass(frozen=True)
class ScenarioFile:
    """A scenario, and the file to name when something in it turns out to be wrong."""

    scenario: Scenario
    document: YamlFile
    inline: list[Placed] | None = None
    arm: str | None = None
    arms: tuple[str, ...] = ()
    """All those of its file."""
    moved: dict[Location, Location] | None = None

    @property
    def address(self) -> str:
        """What loads this scenario again, and no other arm."""
        return f"{self.document.path}{SEPARATOR}{self.arm}" if self.arm else str(self.document.path)

    @property
    def source(self) -> Timeline:
        return Timeline(self.timeline) if self.inline is None else Timeline(self.document.path, self.inline)

    @property
    def timeline(self) -> Path:
        if self.inline is not None:
            raise self.error(("timeline",), "this needs the events in a file of their own. Name one under `timeline`.")
        return self._inside("timeline", self.scenario.timeline)

    @property
    def memory(self) -> Path | None:
        return self._inside("memory", self.scenario.memory) if self.scenario.memory else None

    def events(self, doing: str) -> Iterator[Placed]:
        """In order of time. `doing` labels the progress through them."""
        return tracked(self.source.events(self.scenario.zone), doing, partial(rough_length, self.source))

    def parts(self) -> list[Path]:
        """The files, beside its own, that the scenario is made of."""
        memory = sorted(self.memory.rglob("*")) if self.memory else []
        timeline = [self.timeline] if self.inline is None else []
        return [*timeline, *(path for path in [self.memory, *memory] if path and not path.is_symlink())]

    def error(self, location: Location, cause: str) -> InputError:
        return self.document.error(_in_file(location, self.moved), cause)

    def instant(self, when: str | datetime) -> datetime:
        """Resolve a checkpoint, a session id, or an ISO date or time. A bare date means the end of that day."""
        named = {session.id: session.at for session in self.scenario.sessions} | self.scenario.checkpoints
        if isinstance(when, str) and when in named:
            return named[when]
        try:
            return parse_instant(str(when), self.scenario.zone, end_of_day=True)
        except ValueError:
            cause = f"{when!r} is no checkpoint, session or ISO time of {self.scenario.name!r}."
            raise InputError(cause + suggest(str(when), named)) from None

    def _inside(self, key: str, name: str) -> Path:
        folder = self.document.path.parent
        spellings = [folder / normalize(form, name.replace("\\", "/")) for form in ("NFC", "NFD")]  # As macOS does.
        path = next((each for each in spellings if os.path.lexists(each)), folder / name.replace("\\", "/"))
        if "\0" in name or not path.resolve().is_relative_to(folder.resolve()):
            raise self.error((key,), f"{key}: {name!r} is outside the scenario's folder. Move it inside.")
        if not (path.is_dir() if key == "memory" else path.is_file()):
            beside = (entry.name for entry in folder.iterdir())
            raise self.error((key,), f"{key}: there is no {name!r} beside this file.{suggest(name, beside)}")
        return path


def rough_length(timeline: Timeline) -> int:
    """Good enough for a progress bar: a blank line counts as an event."""
    if timeline.inline is not None:
        return len(timeline.inline)
    try:
        with timeline.path.open("rb") as file:
            return sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))
    except OSError:
        return 0  # Reading the events says what is wrong.


def shipped() -> dict[str, Path]:
    return {file.parent.name: file for file in _files_under(SHIPPED)}


def find_scenarios(source: str | Path) -> list[Path]:
    """The scenario files that `source` names: a shipped name, a YAML file, a folder, or a suite of folders."""
    source, _ = _without_arm(source)
    path = Path(source)
    if path.is_file():
        return [path]
    if path.is_dir() and (files := _files_in(path) or _files_under(path)):
        return files
    if str(source) in (names := shipped()):
        return [names[str(source)]]
    if path.is_dir():
        raise InputError(f"there is no {FILE_NAMES[0]} in this folder, nor in the folders in it.", path)
    raise InputError(f"{str(source)!r} is no file, folder or shipped scenario.{suggest(str(source), names)}")


def load_scenario(source: str | Path) -> ScenarioFile:
    """Of a scenario with arms, the one that `source` names, or else the first."""
    first, *others = find_scenarios(source)
    if others:
        raise InputError(f"this is a suite. Name one scenario in it, such as {first.parent}.", Path(source))
    return _read(first, _without_arm(source)[1])[0]


def load_suite(source: str | Path) -> list[ScenarioFile]:
    """Each arm is a scenario of its own."""
    files: dict[str, ScenarioFile] = {}
    for file in (file for path in find_scenarios(source) for file in _read(path, _without_arm(source)[1])):
        if (first := files.setdefault(file.scenario.name, file)) is not file:
            raise file.error(("name",), f"{first.document.path} has the same name. Rename one of them.")
    return list(files.values())


def _without_arm(source: str | Path) -> tuple[str | Path, str | None]:
    """A path that exists is taken whole, whatever is in its name."""
    rest, _, arm = str(source).rpartition(SEPARATOR)
    return (rest, arm) if rest and arm.isidentifier() and not Path(source).exists() else (source, None)


def _files_in(folder: Path) -> list[Path]:
    return [folder / name for name in FILE_NAMES if (folder / name).is_file()][:1]


def _files_under(suite: Path) -> list[Path]:
    folders = (entry for entry in sorted(suite.iterdir()) if entry.is_dir() and entry.name[0] != ".")
    return [file for folder in folders for file in _files_in(folder)]


def _read(path: Path, arm: str | None) -> list[ScenarioFile]:
    document = YamlFile(path, _CODES)
    data = document.data
    if not isinstance(data, dict):
        raise InputError("a scenario is a mapping with format, name, apps, user and timeline.", path, 1)
    data = {key: value for key, value in data.items() if value is not None}  # A key left empty is a key left out.
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        cause = f"format {data['format']} is newer than this worldreplay reads ({FORMAT}). Upgrade it."
        raise document.error(("format",), cause)
    try:
        zone = zone_named(str(data.get("timezone", "UTC")))
    except ValueError as error:
        raise document.error(("timezone",), str(error)) from None
    files = [_validated(variant, document, zone) for variant in variants(document, data)]
    arms = tuple(file.arm for file in files if file.arm)
    if arm is not None and arm not in arms:
        raise document.error(("arms",), f"this scenario has no arm {arm!r}.{suggest(arm, arms)}")
    return [replace(file, arms=arms) for file in files if arm in (None, file.arm)]


def _validated(variant: Variant, document: YamlFile, zone: tzinfo) -> ScenarioFile:
    data, inline = dict(variant.data), None
    if isinstance(events := data.get("timeline"), list):
        home = _in_file(("timeline",), variant.moved)
        inline = [_placed(event, (*home, index), document, zone) for index, event in enumerate(events)]
        data["timeline"] = document.path.name
    try:
        scenario = validated(Scenario, with_typed_values(data), {"zone": zone})
    except ValidationError as error:
        location, cause = explain(error, _keys_at(explain(error)[0][:-1]))
        raise document.error(_in_file(location, variant.moved), cause) from None
    if variant.arm:
        scenario = scenario.model_copy(update={"name": f"{scenario.name}{SEPARATOR}{variant.arm}"})
    return ScenarioFile(scenario, document, inline, variant.arm, moved=variant.moved)


def _in_file(location: Location, moved: dict[Location, Location] | None) -> Location:
    for length in range(len(location), 0, -1):
        if moved and location[:length] in moved:
            return (*moved[location[:length]], *location[length:])
    return location


def _placed(given: object, location: Location, document: YamlFile, zone: tzinfo) -> Placed:
    """An event of the scenario's own file, where `op: slack.post` may stand for its app and op."""
    if isinstance(given, dict) and "app" not in given and "." in str(given.get("op")):
        given = given | dict(zip(("app", "op"), str(given["op"]).split(".", 1), strict=True))
    try:
        event = Event.model_validate(given)
        return Placed(event, parse_instant(event.at, zone).astimezone(UTC), document.line(location))
    except ValidationError as error:
        within, cause = explain(error, Event.model_fields)
        raise document.error((*location, *within), cause) from None
    except ValueError as error:
        raise document.error((*location, "at"), f"at: {error}.") from None


def _keys_at(location: Location) -> list[str]:
    """The keys that the schema allows in the mapping at `location`."""
    model: type[BaseModel] = Scenario
    for step in location:
        if field := model.model_fields.get(str(step)):
            model = _model_in(field.annotation) or model
    return [field.alias or name for name, field in model.model_fields.items()] + ["arms"] * (not location)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
