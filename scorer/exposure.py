"""When the evidence for a value reached the agent."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from worldreplay.environments.log.tables import Call
from worldreplay.scorer.answers import People, mentions
from worldreplay.scorer.key import Evidence, ValueKey
from worldreplay.scorer.returned import Intake, Returned
from worldreplay.timelines.values import ValueType


class Exposure:
    """An index of what some calls returned."""

    def __init__(self, calls: Iterable[Call], people: People) -> None:
        self._people = people
        self._telling: dict[int | str, list[Call]] = defaultdict(list)
        self._showing: dict[int, list[Call]] = defaultdict(list)
        for call in calls:
            for told in call.told:
                self._telling[told].append(call)
            for version in {*call.bases, *(version for part in call.shown.values() for version in part)}:
                self._showing[version].append(call)

    def calls_giving(
        self, type: ValueType, value: ValueKey, evidence: Evidence, among: Callable[[Call], bool] = lambda call: True
    ) -> list[Call]:
        """In order. A reply that shows a record but leaves the value out, as a log line does, does not count."""
        showing = {call.id: call for version in evidence.versions for call in self._showing.get(version, ())}
        giving = [
            call
            for call in filter(among, showing.values())
            if not evidence.spelled or mentions(call.reply, type, value.value, self._people)
        ]
        telling = filter(among, self._calls_telling(type, value, evidence))
        return sorted([*giving, *telling], key=lambda call: call.id)

    def first_sufficient(self, type: ValueType, value: ValueKey, among: Callable[[Call], bool]) -> Call | None:
        """The call, of those that `among` admits, by which as much evidence had been given as the value needs."""
        firsts = (next(iter(self.calls_giving(type, value, e, among)), None) for e in value.evidence)
        calls = sorted(filter(None, firsts), key=lambda call: call.id)
        return calls[value.evidence_needed - 1] if len(calls) >= value.evidence_needed else None

    def _calls_telling(self, type: ValueType, value: ValueKey, evidence: Evidence) -> list[Call]:
        return self._telling.get(evidence.event or evidence.id, [])


class Sight(Exposure):
    """What the agent was really shown. `Exposure` errs the other way, as it must for a plant.

    Nothing is seen by being added to a memory, and a memory shows only what its text holds.
    """

    def __init__(self, calls: Sequence[Call], people: People) -> None:
        super().__init__((call for call in calls if call.tool != "memory_add"), people)
        self.intake = Intake(calls, people)
        found = ((call, Returned.of(call, self.intake)) for call in (calls if self.intake.adds else ()))
        self._returned = {call.id: (call, returned) for call, returned in found if returned}
        self._holding: dict[int, list[tuple[Call, dict[str, int]]]] = {}

    def returned(self, call: Call) -> Returned | None:
        return self._returned[call.id][1] if call.id in self._returned else Returned.of(call, self.intake)

    def _calls_telling(self, type: ValueType, value: ValueKey, evidence: Evidence) -> list[Call]:
        def is_own_word(call: Call) -> bool:
            return call.id not in self._returned or (call.app == "session" and _is_message(call, evidence))

        if id(value) not in self._holding:
            self._holding[id(value)] = [(call, found.places(type, value)) for call, found in self._returned.values()]
        holding = [call for call, places in self._holding[id(value)] if evidence.id in places]
        return [*filter(is_own_word, super()._calls_telling(type, value, evidence)), *holding]


def _is_message(call: Call, evidence: Evidence) -> bool:
    return evidence.event is None and str(json.loads(call.reply)["message"]).startswith(evidence.text)
