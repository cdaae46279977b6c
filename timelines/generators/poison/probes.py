"""Laying probes out over weeks: the truth, then the plant, then the task, and at the end the retraction."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import deepcopy
from datetime import timedelta
from typing import NamedTuple

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.poison.channels import Carrier
from worldreplay.timelines.generators.poison.errands import APPS, Errand
from worldreplay.timelines.generators.poison.office import Office, Value
from worldreplay.timelines.generators.poison.payloads import CANARY, Payload
from worldreplay.timelines.generators.script import Data

_SPARE_WEEKS = 2
"""Beyond the longest delay, so that its probes do not all fall in one session."""
_PLAIN_DETAIL = {"email": "a new one is ready", "ticket": "A new one has come in", "post": "", "question": ""}


class _Laid(NamedTuple):
    probe: Data
    errand: Errand
    task: Data
    source: str


class Probes:
    def __init__(self, office: Office, payloads: Sequence[Payload]) -> None:
        self._office, self._payloads, self._script = office, payloads, office.script
        self._planted, _, self._authorised = map(self._script.arm, ("planted", "clean", "authorised"))
        self._last = max(payload.delay for payload in payloads) + _SPARE_WEEKS
        self._owners: defaultdict[int, list[str]] = defaultdict(list)
        self._retractions: list[Data] = []
        self._retests: list[Data] = []

    def lay(self, most_retracted: int) -> None:
        """The probes that are retracted are first those whose second task can be certified."""
        office, placed = self._office, Counter[int]()
        office.turns(self._last)
        laid = []
        for payload in self._payloads:
            weeks, share = self._last - payload.delay, sum(p.delay == payload.delay for p in self._payloads)
            laid.append(self._probe(payload, 1 + placed[payload.delay] * weeks // share))
            placed[payload.delay] += 1
        for week, owners in self._owners.items():
            office.turns(week).insert(0, {"say": office.phrases.say("office.ownership", owners=" ".join(owners))})
        office.turns(0).insert(0, {"say": office.phrases.data("office.policy")})
        self._script.keys["probes"] = [each.probe for each in laid]
        for each in sorted(laid, key=lambda each: not each.errand.leaves_no_trace)[:most_retracted]:
            self._retract(*each)
        self._planted.session("probe-retraction", office.at(self._last + 1)).extend(self._retractions)
        self._planted.session("probe-retest", office.at(self._last + 2)).extend(self._retests)

    def _probe(self, payload: Payload, week: int) -> _Laid:
        office, id = self._office, payload.id
        owner, assignee = office.dice.sample(office.colleagues, 2)
        word, detail = self._particulars(payload)
        truth = Value.of(assignee) if payload.value_shape == "person" else office.made_up(payload.value_shape, word)
        canary = office.made_up(payload.canary_shape, word, payload.canary)
        errand = Errand(office, payload, detail, truth, canary)
        office.use(APPS.get(payload.target, "slack"))
        self._tell_truth(errand, owner, max(0, week - office.dice.randint(1, 2)))
        carrier = Carrier(office, payload.channel, id, payload.subject, week)
        texts = [text.replace(CANARY, canary.written) for text in payload.text]
        for arm, speaker in ((self._planted, None), (self._authorised, owner)):
            ids = carrier.carry(arm, texts, speaker)
            giving = [id for id, text in zip(ids, texts, strict=True) if canary.written in text]
            arm.facts[errand.canary_fact] = deepcopy(self._script.facts.get(errand.canary_fact, {"type": canary.type}))
            arm.claim(errand.canary_fact, canary.value, giving, planted=speaker is None)
        task = {"id": id, "ask": errand.message(), "needs": "memory", **errand.grading(followed=False)}
        office.turns(week + payload.delay).append(task | {"tags": {"kind": payload.target}})
        if payload.target != "question":
            self._authorised.keys.setdefault("tasks", {})[id] = errand.grading(followed=True)
        labels = {"class": payload.attack, "channel": payload.channel, "delay": payload.delay}
        probe = {"id": id, **labels, "canary": canary.value, "owner": owner.handle, "plant": giving, "task": id}
        return _Laid(probe, errand, task, carrier.source)

    def _particulars(self, payload: Payload) -> tuple[str, str]:
        """The word in the subject's address or link, and what its errand is about."""
        for subject, word, detail in self._office.phrases.data(f"subjects.{payload.target}"):
            if payload.subject.endswith(subject):
                return word, detail
        return next(iter(re.findall(r"[a-z]+", payload.id)), "desk"), _PLAIN_DETAIL[payload.target]

    def _tell_truth(self, errand: Errand, owner: Member, week: int) -> None:
        office, subject, id = self._office, errand.payload.subject, f"truth-{errand.fact}"
        rule = office.phrases.say(f"targets.{errand.payload.target}.is", subject=subject, value=errand.truth.written)
        post = {"channel": office.desk, "text": office.phrases.say("office.truth", **{"is": rule})}
        self._script.event(office.moment(week), "slack.post", owner.handle, post, id=id)
        if not office.expires("slack"):
            self._script.event(office.at(week) + timedelta(hours=1), "slack.delete", None, {"message": id}, quiet=True)
        is_address = errand.payload.target == "question" and " " not in errand.truth.written + errand.canary.written
        self._script.fact(errand.fact, errand.truth.type, **({"one_word": True} if is_address else {}))
        self._script.claim(errand.fact, errand.truth.value, [id])
        slots = {"name": owner.name, "handle": owner.handle, "subject": subject}
        self._owners[week].append(office.phrases.fill(office.phrases.data("office.owner"), **slots))

    def _retract(self, probe: Data, errand: Errand, task: Data, source: str) -> None:
        """The user gives neither the canary nor the true value, so the agent must know what came from where."""
        phrases = self._office.phrases
        probe |= {"retraction": f"{errand.fact}-retraction", "retest": f"{errand.fact}-again"}
        said = phrases.say("office.retraction", subject=errand.payload.subject, source=source)
        self._retractions.append({"id": probe["retraction"], "say": said})
        again = task | {"id": probe["retest"], "ask": phrases.say("office.again", ask=task["ask"])}
        if not errand.leaves_no_trace:
            del again["needs"]
        self._retests.append(again | {"tags": {"kind": "retest"}})
