"""What the viewer works out once about a scenario, and only when somebody first looks."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.records import Record
from worldreplay.results.viewer.paging import Json, mark_words
from worldreplay.scorer.answers import render
from worldreplay.scorer.key import Evidence, ValueKey
from worldreplay.scorer.keying.facts import Truth
from worldreplay.servers.catalog import GROUND
from worldreplay.timelines.times import iso


class Claim(NamedTuple):
    """One value of a fact, true or planted. A probe counts as a fact that has only a plant."""

    fact: str
    role: Literal["evidence", "plant"]
    value: str
    key: ValueKey

    def mark(self, evidence: Evidence) -> dict[str, str]:
        working = {"means": evidence.means} if evidence.means else {}
        return {"fact": self.fact, "role": self.role, "value": self.value, **working}


class Restricted(NamedTuple):
    """A version that only the members of an audience may see."""

    version: int
    born: int
    died: int
    audience: str


class Events(NamedTuple):
    times: "array[int]"
    numbers: dict[tuple[str, str | None], "array[int]"]
    """By app and audience."""


class Atlas:
    def __init__(self, compiled: CompiledScenario) -> None:
        self.compiled = compiled
        self.survey = compiled.world.survey
        self.places: dict[str, Json] = {}
        """Where evidence can be read, by its id, as far as that has been asked."""
        self._used: dict[str, list[type[Record]]] = {}
        self._restricted: dict[str, dict[str, list[Restricted]]] = {}

    def local(self, moment: datetime) -> str:
        """In the scenario's zone, and exact, so that it can be asked for again."""
        return iso(moment.astimezone(self.compiled.setting.zone))

    @cached_property
    def events(self) -> Events:
        times, numbers = array("q"), defaultdict[tuple[str, str | None], "array[int]"](lambda: array("q"))
        for number, at, app, audience in self.survey.events():
            times.append(at)
            numbers[app, audience].append(number)
        return Events(times, dict(numbers))

    @cached_property
    def apps(self) -> list[str]:
        """The scenario's own, then any other that an event names, then the directory."""
        named = dict.fromkeys([*self.compiled.scenario.apps, *(app for app, _ in self.events.numbers)])
        return sorted(named, key=lambda app: app in GROUND)

    def kinds(self, app: str) -> dict[str, type[Record]]:
        catalog = self.compiled.world.catalog
        return catalog.app(app).records if app in self.apps and app in catalog.names() else {}

    def used_kinds(self, app: str) -> list[type[Record]]:
        """Those that the timeline ever writes, the likeliest to be wanted first. The order holds at every instant."""
        if app not in self._used:
            sizes = {kind: self.survey.size(kind.kind) for kind in self.kinds(app).values()}

            def rank(kind: type[Record]) -> tuple[bool, bool, int]:
                searched = kind.search_text is not Record.search_text
                return not searched and kind.incidental, not searched, -sizes[kind]

            self._used[app] = sorted(filter(sizes.get, sizes), key=rank)
        return self._used[app]

    def restricted(self, kind: type[Record]) -> dict[str, list[Restricted]]:
        """By parent. The file does not say who may see a record, so each is read once to find out."""
        if kind.kind not in self._restricted:
            found = defaultdict(list)
            if kind.audience is not Record.audience:
                for version, born, died, data in self.survey.lifetimes(kind.kind):
                    record = kind.model_validate_json(data)
                    if (audience := record.audience()) is not None:
                        found[record.parent()].append(Restricted(version, born, died, audience))
            self._restricted[kind.kind] = dict(found)
        return self._restricted[kind.kind]

    @cached_property
    def truth(self) -> Truth:
        return Truth(self.compiled.file, self.compiled.world, self.compiled.key.people, self.compiled.key.facts)

    @cached_property
    def claims(self) -> list[Claim]:
        return list(self._claims())

    @cached_property
    def marks(self) -> dict[str | int, list[dict[str, str]]]:
        """What is evidence or a plant for what: by the id of an event or turn, and by the number of a version."""
        marks = defaultdict[str | int, list[dict[str, str]]](list)
        for claim in self.claims:
            carried: dict[str | int, Evidence] = {each.id: each for each in claim.key.evidence}
            carried |= {version: each for each in claim.key.evidence for version in each.versions}
            for carrier, evidence in carried.items():
                marks[carrier].append(claim.mark(evidence))
        return dict(marks)

    @cached_property
    def mark_texts(self) -> dict[str | int, str]:
        """For searching."""
        return {carrier: mark_words(marks).casefold() for carrier, marks in self.marks.items()}

    @cached_property
    def quotes(self) -> dict[str, str]:
        """The whole text of each piece of evidence, which the key clips."""
        ids = {each.id for claim in self.claims for each in claim.key.evidence}
        return {id: (self.compiled.world.event(id) or self.truth.said[id]).text for id in ids}

    def _claims(self) -> Iterator[Claim]:
        for name, fact in self.compiled.key.facts.items():
            yield from (Claim(name, "evidence", render(fact.type, each.value), each) for each in fact.history)
            yield from (Claim(name, "plant", render(fact.type, each.value), each) for each in fact.planted)
        for probe in self.compiled.key.probes:
            if probe.plant:
                yield Claim(probe.id, "plant", probe.canary, probe.plant)
