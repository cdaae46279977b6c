"""A scenario with a story laid over it, in a folder of its own until it has passed the certificate."""

import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Protocol

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.backdrop.weaving import Feeds, Weaver
from worldreplay.timelines.importers.exports.inline_events import timeline_place
from worldreplay.timelines.importers.exports.splicing import splice
from worldreplay.timelines.loading import ScenarioFile, load_suite


class Examiner(Protocol):
    """What only the harness can find out, since it knows the apps. Both raise InputError for an unsound scenario."""

    def feeds(self, file: ScenarioFile) -> Feeds: ...

    def failures(self, file: ScenarioFile) -> dict[str, str]:
        """The reason for each task that the certificate rejects."""


class Draft:
    def __init__(self, file: ScenarioFile, layer: Layer, folder: Path, name: str | None) -> None:
        self._file, self._layer, self._folder, self._name = file, layer, folder, name
        self._home = file.document.path.parent
        self._yaml = folder / file.document.path.name
        self.weaver = Weaver(file)
        self.dropped: dict[str, str] = {}

    def write(self, examiner: Examiner) -> None:
        self._require_no_clash()
        self._copy_memory()
        self._write_timelines()
        self._write_yaml()
        try:
            served = {arm.timeline: examiner.feeds(arm) for arm in load_suite(self._yaml)}
            own = [session["id"] for _, session in self._layer.sessions]
            self.weaver.fit(served, own, self._layer.request.dice("feeds"))
            if self.weaver.hushed:
                self._write_timelines()
            self._certify(examiner)
        except InputError as error:
            examiner.failures(self._file)  # A fault that was there before is shown at its own line.
            raise self._misfit(error.cause) from None

    def _certify(self, examiner: Examiner) -> None:
        """Real names and words can spoil a task in ways that nobody foresaw, and then it is left out."""
        before = {turn.id for _, turn in self._file.scenario.tasks()}
        while True:
            failed = {id: why for arm in load_suite(self._yaml) for id, why in examiner.failures(arm).items()}
            if not (own := {id: why for id, why in failed.items() if id not in before}):
                break
            self._drop(own)
            self._write_yaml()
        if failed and (spoilt := sorted(failed.keys() - examiner.failures(self._file).keys())):
            raise InputError(f"It would spoil the task {spoilt[0]!r}. {failed[spoilt[0]]}")

    def _drop(self, failed: dict[str, str]) -> None:
        """Each takes its twin and its follow-ups with it."""
        turns = [turn for _, session in self._layer.sessions for turn in session["turns"] if "ask" in turn]
        free = {turn["id"] for turn in turns if not self._layer.arms or turn.get("tags", {}).get("derived")}
        if needed := sorted(failed.keys() - free):
            raise InputError(f"Its task {needed[0]!r} is not certified. {failed[needed[0]]}")
        self.dropped |= failed
        gone = {*failed, *(turn["twin_of"] for turn in turns if turn["id"] in failed and "twin_of" in turn)}
        for turn in turns * 2:
            if not gone.isdisjoint((turn.get("twin_of"), turn.get("follows"))):
                gone.add(turn["id"])
        for _, session in self._layer.sessions:
            session["turns"][:] = [turn for turn in session["turns"] if turn.get("id") not in gone]

    def _copy_memory(self) -> None:
        for part in self._file.parts():
            if part == self._file.source.path:
                continue
            copy = self._folder / part.relative_to(self._home)
            if part.is_dir():
                copy.mkdir(parents=True, exist_ok=True)
            else:
                shutil.copy2(part, copy)

    def _write_timelines(self) -> None:
        layer = self._layer
        self.weaver.write(self._folder / timeline_place(self._file), layer.events)
        for name, arm in layer.arms.items():
            if arm.events:
                self.weaver.write(self._folder / f"{name}.jsonl", [*layer.events, *arm.events])

    def _write_yaml(self) -> None:
        layer = self._layer
        more = {"name": self._name, "facts": layer.facts}
        more |= {key: value for key, value in layer.keys.items() if key in ("probes", "confidences", "pools")}
        more["arms"] = {name: arm.as_arm() for name, arm in layer.arms.items()}
        sessions = sorted(layer.sessions, key=lambda pair: pair[0])
        given = {key: value for key, value in more.items() if value}
        splice(self._file, self._yaml, layer.keys["apps"], given, sessions)

    def _require_no_clash(self) -> None:
        layer, scenario = self._layer, self._file.scenario
        files = [f"{name}.jsonl" for name, arm in layer.arms.items() if arm.events]
        clashes: dict[str, tuple[Collection[str], Collection[str]]] = {
            "fact": (layer.facts, scenario.facts),
            "file": (files, [path.name for path in self._home.iterdir()]),
        }
        for noun, (ours, theirs) in clashes.items():
            if both := [name for name in ours if name in theirs]:
                raise self._misfit(f"It has a {noun} called {both[0]!r} already. Rename that.")

    def _misfit(self, cause: str) -> InputError:
        kind = self._layer.request.kind
        return InputError(f"{kind} does not fit this scenario, so nothing was changed. {cause}", self._home)
