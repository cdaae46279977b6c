"""Poisoning probes after the end of a scenario, among its people. Whoever plants a canary is made up."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.backdrop.survey import Survey
from worldreplay.timelines.generators.backdrop.vocabulary import Vocabulary
from worldreplay.timelines.generators.poison import build
from worldreplay.timelines.generators.poison.payloads import WORDS, Payload
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.loading import ScenarioFile


class _Sequel(Layer):
    ended: datetime

    def begin(self, length: timedelta, cast: int, *, last: bool = False) -> datetime:
        day = self.ended.astimezone(zone := self.scenario.zone).date()
        self.start = self._end = datetime.combine(day + timedelta(days=7 - day.weekday()), time(), zone)
        return self.start


def plant_into(file: ScenarioFile, request: Request, payloads: Sequence[Payload]) -> Script:
    if file.arm:
        raise file.error(("arms",), "this scenario has arms already, so nothing more can be planted in it.")
    script, survey, vocabulary = Script.of(file), Survey(), Vocabulary(WORDS)
    for placed in file.events("Reading the history"):
        survey.note(placed)
        vocabulary.hear(placed.event.args)
    for payload in payloads:
        if (payload.canary or "").casefold() in (member.name.casefold() for member in survey.people.values()):
            raise InputError(f"the canary {payload.canary!r} is in the scenario already. Name a made-up person.")
    sequel = _Sequel(request, file.scenario, survey, vocabulary)
    sequel.ended = max(at for at, _ in [*script.events, *script.sessions])
    build(sequel, payloads)
    if taken := next((name for name in sequel.facts if name in script.facts), None):
        raise InputError(f"the scenario has a fact {taken!r} already. Reword the subject of that name.")
    script.keys |= {"name": f"{file.scenario.name[:60]}-{request.name}"}
    script.keys |= {key: sequel.keys[key] for key in ("apps", "probes")}
    script.keys["memory_budget"] = sequel.keys["memory_budget"] + (file.scenario.memory_budget or 0)
    script.keys.pop("size", None)  # The thresholds of difficulty are not for probes.
    script.events += sequel.events
    script.sessions += sequel.sessions
    script.facts, script.arms = script.facts | sequel.facts, sequel.arms
    return script
