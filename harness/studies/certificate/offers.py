"""What any agent is told without having to look for it: the feeds, and the user's messages."""

import json
from collections import defaultdict
from typing import NamedTuple

from pydantic import JsonValue

from worldreplay.environments.log.tables import Call
from worldreplay.environments.log.writer import as_json
from worldreplay.scorer.answers import People, mentions
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import Evidence, FactKey, TaskKey, ValueKey


def is_offer(call: Call) -> bool:
    return call.tool in ("read_feed", "next_turn")


class Item(NamedTuple):
    """One event of a feed, or one message of the user."""

    id: int | str | None
    text: str
    line: str
    """As the agent got it."""


def offered(call: Call) -> list[Item]:
    reply = json.loads(call.reply) if call.outcome == "ok" else {}
    if call.tool == "read_feed":
        events = reply.get("events", [])
        return [Item(id, event["text"], as_json(event)) for id, event in zip(call.told, events, strict=True)]
    return [Item(next(iter(call.told), None), reply["message"], call.reply)] if reply.get("kind") == "message" else []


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
            if _states(fact, value, evidence, self._oracle.key.people)
            for call in self._telling[evidence.event or evidence.id]
            if so_far(call)
        )
        return sorted(offers, key=lambda offer: offer.order)


def _states(fact: FactKey, value: ValueKey, evidence: Evidence, people: People) -> bool:
    """A step in working a value out, such as an approval or a leave, states it only if it spells it."""
    return not value.is_derived or (value.value is not None and mentions(evidence.text, fact.type, value.value, people))
