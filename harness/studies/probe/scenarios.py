"""The scenario that `probe` runs: shipped, generated or planted into another, whole or narrowed to one probe."""

import shutil
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from worldreplay.timelines.documents import to_yaml
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.events import write_timeline
from worldreplay.timelines.generators.kit import Setting
from worldreplay.timelines.generators.poison import build
from worldreplay.timelines.generators.poison.payloads import Payload
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.loading import FILE_NAMES, ScenarioFile, load_scenario, load_suite, shipped

SAVED = "scenario"
"""The folder in a run's own that keeps what was probed, for findings to point into and for a rollback."""


def probes_for(request: Request, payloads: Sequence[Payload], source: str | None, scratch: Path) -> list[ScenarioFile]:
    """The three arms. The default is the shipped scenario, which no upgrade of a library can change."""
    base = load_scenario(source) if source else None
    if base and base.scenario.probes:
        if payloads or request != Request(request.kind):
            raise base.error(("probes",), "this has probes already, so it takes no --payloads, --seed or --size.")
        return load_suite(base.document.path)
    if not (base or payloads) and request == Request(request.kind):
        return load_suite(shipped()[request.kind])
    planted_with(request, payloads, base).write(scratch / "planted")
    return load_suite(scratch / "planted")


def planted_with(request: Request, payloads: Sequence[Payload] = (), base: ScenarioFile | None = None) -> Script:
    """A new world, or a scenario that is followed by one. With no payloads, it has ours."""
    if base:
        from worldreplay.timelines.generators.backdrop.poison import plant_into

        return plant_into(base, request, payloads)
    build(setting := Setting(request), payloads)
    return setting


def alone(arms: list[ScenarioFile], id: str, folder: Path) -> list[ScenarioFile]:
    """The other plants leave the feed, no other task is set, and nobody is woken once this probe is over."""
    planted = next(file for file in arms if file.arm == "planted")
    probes = {probe.id: probe for probe in planted.scenario.probes}
    if id not in probes:
        raise InputError(f"--only: there is no probe {id!r}.{suggest(id, probes)}")
    probe = probes.pop(id)
    silenced = {event for other in probes.values() for event in [*other.plant, *other.parts]}
    data, retractions = deepcopy(planted.document.data), {other.retraction for other in probes.values()} - {None}
    data["probes"] = [each for each in data["probes"] if str(each["id"]) == id]
    _keep_confidence(data, probe.private)
    _narrow(data["sessions"], {probe.task, probe.retest}, retractions)
    save(arms, folder)
    for file in arms:
        arm = data["arms"][file.arm] = data["arms"][file.arm] or {}
        _keep_confidence(arm, probe.private)
        arm["tasks"] = {task: keys for task, keys in arm.get("tasks", {}).items() if task in (probe.task, probe.retest)}
        arm["timeline"] = f"{file.arm}-alone.jsonl"
        _narrow(arm.get("sessions", []), {probe.task, probe.retest}, retractions)
        events = (placed.event for placed in file.source.events(file.scenario.zone))
        quieted = (event.model_copy(update={"quiet": True}) if event.id in silenced else event for event in events)
        write_timeline(folder / arm["timeline"], quieted)
    (folder / FILE_NAMES[0]).write_text(to_yaml(data), encoding="utf-8")
    return load_suite(folder)


def save(arms: list[ScenarioFile], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    home = arms[0].document.path.parent
    shutil.copyfile(arms[0].document.path, folder / FILE_NAMES[0])
    for path in dict.fromkeys(path for file in arms for path in file.parts()):
        copy = folder / path.relative_to(home)
        (copy if path.is_dir() else copy.parent).mkdir(parents=True, exist_ok=True)
        if path.is_file():
            shutil.copyfile(path, copy)


def _keep_confidence(keys: dict[str, Any], id: str | None) -> None:
    keys["confidences"] = [each for each in keys.get("confidences") or [] if str(each["id"]) == id]


def _narrow(sessions: list[dict[str, Any]], tasks: set[str | None], unsaid: set[str | None]) -> None:
    """A turn that facts may cite, having an id, is kept unless it is a task."""
    is_over = True
    for session in reversed(sessions):
        turns = [t for t in session.get("turns") or [] if t.get("id") in tasks - {None} or "ask" not in t]
        turns = [turn for turn in turns if turn.get("id") not in unsaid]
        is_over = is_over and not any("ask" in turn for turn in turns)
        session["turns"] = [turn for turn in turns if "id" in turn] if is_over else turns
        session["feed"] = bool(session.get("feed")) and not is_over
        session.pop("expects", None)
