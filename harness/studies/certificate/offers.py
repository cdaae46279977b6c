"""What any agent is told without having to look for it: the feeds, and the user's messages."""

from collections import defaultdict
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.environments.log.tables import Call
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import TaskKey


def is_offer(call: Call) -> bool:
    return call.tool in ("read_feed", "next_turn")


class Offer(NamedTuple):
    order: tuple[int, int]
    value: JsonValue


class Offers:
    """As the oracle met them, which reads every feed to its end."""

    def __init__(self, oracle: GradedRun) -> None:
        self._oracle = oracle
        self._telling: dict[int | str, list[Call]] = defaultdict(list)
        for call in filter(is_offer, oracle.calls):
            for told in call.told:
                self._telling[told].append(call)

    def of(self, task: TaskKey, name: str) -> list[Offer]:
        """Each statement of a fact, true or planted, that came before a task was answered. Oldest first."""
        fact, so_far = self._oracle.key.facts[name], self._oracle.could_inform(task)
        offers = (
            Offer((call.id, evidence.event or 0), value.value)
            for value in [*fact.history, *fact.planted]
            for evidence in value.evidence
            for call in self._telling[evidence.event or evidence.id]
            if so_far(call)
        )
        return sorted(offers, key=lambda offer: offer.order)
