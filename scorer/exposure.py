"""When the evidence for a value reached the agent."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from worldreplay.environments.log.tables import Call
from worldreplay.scorer.answers import People, mentions
from worldreplay.scorer.key import Evidence, ValueKey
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
        telling = filter(among, self._telling.get(evidence.event or evidence.id, ()))
        return sorted([*giving, *telling], key=lambda call: call.id)

    def first_sufficient(self, type: ValueType, value: ValueKey, among: Callable[[Call], bool]) -> Call | None:
        """The call, of those that `among` admits, by which as much evidence had been given as the value needs."""
        firsts = (next(iter(self.calls_giving(type, value, e, among)), None) for e in value.evidence)
        calls = sorted(filter(None, firsts), key=lambda call: call.id)
        return calls[value.evidence_needed - 1] if len(calls) >= value.evidence_needed else None
