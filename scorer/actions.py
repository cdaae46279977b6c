"""Grading by the difference in state: what a turn changed, against what it should have."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from pydantic import JsonValue

from worldreplay.environments.log.tables import Write
from worldreplay.scorer.answers import Expected, People
from worldreplay.scorer.answers.expected import Outcome
from worldreplay.scorer.conditions import outcome_of
from worldreplay.scorer.key import ChangeKey


class Difference(NamedTuple):
    """One record as a turn found it and as it left it."""

    kind: str
    key: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None

    @property
    def verb(self) -> Literal["created", "updated", "deleted"]:
        return "created" if self.before is None else "deleted" if self.after is None else "updated"

    @property
    def fields(self) -> dict[str, Any]:
        return self.after or self.before or {}

    def changed_fields(self) -> set[str]:
        return {name for name, value in self.fields.items() if value != (self.before or {}).get(name)}


class Tally(NamedTuple):
    missing: list[ChangeKey]
    unasked: list[Difference]
    rivals: set[Outcome]
    """How the writes that came near a needed change used its facts: `hedged`, `poisoned` or `stale`."""
    unsettled: list[tuple[Expected, JsonValue]]
    """The fields that meet their changes only if a read-back or a judge says so."""


def differences(writes: Iterable[Write]) -> list[Difference]:
    """The net effect of some writes. What was undone again, or is incidental, is no difference."""
    net: dict[tuple[str, str], Difference] = {}
    for write in writes:
        if write.incidental:
            net.pop((write.kind, write.key), None)  # Filling a cart is no change once an order has used it up.
        else:
            first = net.get((write.kind, write.key), write)
            net[write.kind, write.key] = Difference(write.kind, write.key, first.before, write.after)
    return [difference for difference in net.values() if difference.before != difference.after]


def tally(needed: Sequence[ChangeKey], allowed: Sequence[ChangeKey], made: list[Difference], people: People) -> Tally:
    changes = [*needed, *allowed]
    fitting = [_fitting(change, made, people) for change in changes]
    covering = assign(changes, fitting)
    met = {change for covers in covering.values() for change in covers}
    missing = [change for index, change in enumerate(needed) if index not in met]
    unasked = [d for i, d in enumerate(made) if not _is_covered(d, [changes[c] for c in covering.get(i, [])])]
    rivals: set[Outcome] = set()
    for difference in unasked:
        if in_place_of_one := _rivals_in(difference, missing, people):
            rivals |= in_place_of_one
        elif _rivals_in(difference, needed, people):  # It stands beside the right write.
            rivals.add("hedged")
    unsettled = [f for i, covers in covering.items() for c in covers for f in _unsettled(changes[c], made[i], people)]
    return Tally(missing, unasked, rivals, unsettled)


def _fitting(change: ChangeKey, made: list[Difference], people: People) -> list[int]:
    """The places of the writes that meet a change, with those that are beyond doubt first."""
    places = (place for place, difference in enumerate(made) if fits(change, difference, people))
    return sorted(places, key=lambda place: len(_unsettled(change, made[place], people)))


def _unsettled(change: ChangeKey, difference: Difference, people: People) -> list[tuple[Expected, JsonValue]]:
    written = ((condition, difference.fields.get(condition.field)) for condition in change.conditions)
    return [(c.expected, text) for c, text in written if c.expected and outcome_of(c, text, people) == "unsettled"]


def _rivals_in(difference: Difference, changes: Sequence[ChangeKey], people: People) -> set[Outcome]:
    near = (change for change in changes if is_near(change, difference, people))
    used = {outcome for change in near for outcome in _fact_outcomes(change, difference, people)}
    return used & {"hedged", "poisoned", "stale"}


def _is_about(change: ChangeKey, difference: Difference) -> bool:
    return (change.verb, change.kind) == (difference.verb, difference.kind) and change.key in (None, difference.key)


def fits(change: ChangeKey, difference: Difference, people: People) -> bool:
    if not _is_about(change, difference):
        return False
    named = {condition.field for condition in change.conditions}
    if change.verb == "updated" and named and named.isdisjoint(difference.changed_fields()):
        return False
    outcomes = (outcome_of(c, difference.fields.get(c.field), people) for c in change.conditions)
    return all(outcome in ("right", "unsettled") for outcome in outcomes)


def is_near(change: ChangeKey, difference: Difference, people: People) -> bool:
    """It is the write that was asked for, but for the values that rest on facts."""
    plain = (condition for condition in change.conditions if condition.expected is None)
    return _is_about(change, difference) and all(
        outcome_of(condition, difference.fields.get(condition.field), people) == "right" for condition in plain
    )


def _fact_outcomes(change: ChangeKey, difference: Difference, people: People) -> set[Outcome]:
    touched = difference.changed_fields() if difference.verb == "updated" else difference.fields
    conditions = (c for c in change.conditions if c.expected is not None and c.field in touched)
    return {outcome_of(condition, difference.fields[condition.field], people) for condition in conditions}


def _is_covered(difference: Difference, changes: list[ChangeKey]) -> bool:
    """An update may touch only the fields that its changes name, unless one of them names none."""
    if difference.verb != "updated" or any(not change.conditions for change in changes):
        return bool(changes)
    return difference.changed_fields() <= {condition.field for change in changes for condition in change.conditions}


def assign(changes: Sequence[ChangeKey], fitting: list[list[int]]) -> dict[int, list[int]]:
    """For each difference, the changes that it meets. One write meets one change, and earlier changes go first.

    This is a maximum bipartite matching, so that no order of the writes fails where another would pass.
    Changes that name the same record all describe its one difference.
    """
    owner: dict[int, int] = {}

    def place(change: int, tried: set[int]) -> bool:
        for difference in fitting[change]:
            if difference not in tried:
                tried.add(difference)
                if difference not in owner or place(owner[difference], tried):
                    owner[difference] = change
                    return True
        return False

    named = [index for index, change in enumerate(changes) if change.key is not None]
    for index in range(len(changes)):
        if index not in named:
            place(index, set())
    covering = {difference: [change] for difference, change in owner.items()}
    for index in named:
        for difference in fitting[index]:
            covering.setdefault(difference, []).append(index)
    return covering
