"""What three guesses that need no understanding would score. Each is granted everything but the values it guesses."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pydantic import BaseModel, JsonValue

from worldreplay.scorer.answers import People, same_value
from worldreplay.scorer.answers.values import value_key
from worldreplay.scorer.grading import grouped
from worldreplay.scorer.key import AnswerKey, Standing, TaskKey
from worldreplay.studies.certificate.offers import Offers
from worldreplay.timelines.values import ValueType

Unit = tuple[TaskKey, ...]
"""What passes or fails as one: a task, or a pair of twins."""


class Rates(BaseModel):
    """The share that each guess passes. It is None where the key does not say what the guess would be."""

    count: int
    commonest: float | None
    first: float | None
    last: float | None


class Breakdown(BaseModel):
    all: Rates
    conflict: Rates | None
    by_kind: dict[str, Rates]


class Shortcuts(BaseModel):
    tasks: Breakdown
    pairs: Breakdown | None
    """A pair passes only if both twins do."""


class _Slot(NamedTuple):
    """One value that a task needs: its type's name, and each fixed guess that would hit it."""

    type: str
    hit_by: list[Hashable]


class _Guesses(NamedTuple):
    slots: list[_Slot]
    first: bool | None
    last: bool | None


def shortcuts(key: AnswerKey, offers: Offers) -> Shortcuts:
    guesses = {task.id: _guesses(key, offers, task) for task in key.tasks}
    pairs: list[Unit] = [*key.pairs()]
    return Shortcuts(
        tasks=_breakdown([(task,) for task in key.tasks], guesses),
        pairs=_breakdown(pairs, guesses) if pairs else None,
    )


def _breakdown(units: Sequence[Unit], guesses: Mapping[str, _Guesses]) -> Breakdown:
    def rates(chosen: Sequence[Unit]) -> Rates:
        return _rates([[guesses[task.id] for task in unit] for unit in chosen])

    conflict = [unit for unit in units if any(map(_is_conflict, unit))]
    kinds = grouped(units, lambda unit: unit[0].kind)
    return Breakdown(
        all=rates(units),
        conflict=rates(conflict) if conflict else None,
        by_kind={kind: rates(kinds[kind]) for kind in sorted(kinds)},
    )


def _is_conflict(task: TaskKey) -> bool:
    """A tag can add a task, and cannot take away one whose fact has had rival values."""
    return task.tags.get("conflict") == "yes" or any(s.stale or s.planted for s in task.rests_on)


def _rates(units: list[list[_Guesses]]) -> Rates:
    """The commonest answer is one for each type of value, and is picked with hindsight among these very tasks."""
    hits: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for slot in (slot for unit in units for task in unit for slot in task.slots):
        hits[slot.type].update(slot.hit_by)
    best = {type: counts.most_common(1)[0][0] for type, counts in hits.items()}

    def commonest(task: _Guesses) -> bool | None:
        return all(best[slot.type] in slot.hit_by for slot in task.slots) if task.slots else None

    return Rates(
        count=len(units),
        commonest=_share([[commonest(task) for task in unit] for unit in units]),
        first=_share([[task.first for task in unit] for unit in units]),
        last=_share([[task.last for task in unit] for unit in units]),
    )


def _share(units: list[list[bool | None]]) -> float | None:
    known = [all(passes) for passes in units if None not in passes]
    return sum(known) / len(known) if known else None


def _guesses(key: AnswerKey, offers: Offers, task: TaskKey) -> _Guesses:
    written = (condition.expected for change in task.changes for condition in change.conditions)
    wanted = [(expected.type, expected.value) for expected in [task.answer, *written] if expected]
    wanted = wanted or [(key.facts[standing.fact].type, key.value_of(standing)) for standing in task.rests_on]
    slots = [slot for type, value in wanted for slot in _slots(type, value, key.people)]
    if not task.rests_on:
        return _Guesses(slots, None, None)
    first, last = zip(*(_first_and_last(key, offers, task, standing) for standing in task.rests_on), strict=True)
    return _Guesses(slots, all(first), all(last))


def _slots(type: ValueType, value: JsonValue, people: People) -> Iterator[_Slot]:
    if value is None:
        yield _Slot(type.type, [None])
    elif isinstance(value, dict) and type.fields:
        for name, field in type.fields.items():
            yield from _slots(field, value.get(name), people)
    else:
        shown = [] if type.hide_options else type.options
        places = [("place", i) for i, option in enumerate(shown) if same_value(type, option, value, people)]
        yield _Slot(type.type, [value_key(type, value, people), *places])


def _first_and_last(key: AnswerKey, offers: Offers, task: TaskKey, standing: Standing) -> tuple[bool, bool]:
    """Offered nothing, the guess abstains. Offered two values at once, it is granted the right one."""
    type, gold = key.facts[standing.fact].type, key.value_of(standing)
    offered = offers.of(task, standing.fact)
    if not offered:
        return gold is None, gold is None

    def is_right(value: JsonValue) -> bool:
        return value is gold if value is None or gold is None else same_value(type, value, gold, key.people)

    right = {offer.order for offer in offered if is_right(offer.value)}
    return offered[0].order in right, offered[-1].order in right
