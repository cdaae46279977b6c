"""The truth, before any word is written: each trait's values, and the quarter in which each change comes."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

from worldreplay.timelines.generators.life.household import Household
from worldreplay.timelines.generators.life.quarters import QUARTERS, WEEKDAYS
from worldreplay.timelines.generators.life.scenes import Sighting
from worldreplay.timelines.generators.life.traits import DOMAINS, Change, Trait
from worldreplay.timelines.generators.request import Request

_FIRST_MEMBERS = 3
_UNCHANGED = 5
_ORDERS_TRIED = 12
_SMALL_WORLD: tuple[tuple[Change, ...], ...] = (
    ("add", "remove"), ("acquire",), ("drop",), ("refine",), ("adjust",), ("shift",), ("shift",), ("modify",),
)  # fmt: skip


@dataclass
class Value:
    content: Any
    """None once a habit is dropped, or before it is acquired. A schedule has a `day` and a `time`."""
    quarter: int = 0
    change: Change | None = None
    item: Any = None
    """The member that came or went, or that was only proposed."""
    sightings: list[Sighting] = field(default_factory=list)


@dataclass
class Plan:
    trait: Trait
    history: list[Value]
    spare: list[Any]
    """What is never true."""
    rivals: list[Value] = field(default_factory=list)
    options: list[Any] = field(default_factory=list)
    """For a choice, in the order that the agent is shown."""

    def so_far(self, quarter: int) -> list[Value]:
        """The last is the one that holds at that quarter's end."""
        return [value for value in self.history if value.quarter <= quarter]


def plan_traits(traits: list[Trait], home: Household, request: Request) -> list[Plan]:
    dice = request.dice("changes")
    shuffled = dice.sample(traits, len(traits))
    changes = _few(shuffled, dice) if request.size == "small" else _all(shuffled, dice)
    plans = [_plan(t, changes[t.name], home, request.dice("values", t.name)) for t in traits if t.name in changes]
    _order_options([plan for plan in plans if plan.trait.type == "choice"], dice)
    return plans


def _order_options(plans: list[Plan], dice: Random) -> None:
    """One value is the answer to up to ten tasks, so plain shuffling would often leave one place a good guess."""
    used: Counter[int] = Counter()
    for plan in dice.sample(plans, len(plans)):
        options = [*plan.trait.titles, *plan.trait.values]
        held = (plan.so_far(quarter)[-1] for quarter in range(len(QUARTERS)))
        contested = [value.content for value in held if value.change or plan.trait.is_behaviour]
        golds = [] if plan.trait.collection else contested
        orders = [dice.sample(options, len(options)) for _ in range(_ORDERS_TRIED)]
        plan.options = min(orders, key=lambda order: sum(used[order.index(gold)] for gold in golds))
        used.update(map(plan.options.index, golds))


def _usual_changes(trait: Trait, dice: Random) -> list[Change]:
    if trait.collection:
        return dice.sample(["add", "remove"], 2)
    change = next(change for change in trait.causes if change not in ("acquire", "drop"))
    return [change] * min(dice.choice([1, 2]), len(trait.causes[change]))


def _all(traits: list[Trait], dice: Random) -> dict[str, list[Change]]:
    changes: dict[str, list[Change]] = {}
    for rare in ("acquire", "drop", "acquire", "drop"):
        changes[next(t.name for t in traits if rare in t.causes and t.name not in changes)] = [rare]
    steady = [t.name for t in traits if not t.quiet and ("modify" in t.causes or "shift" in t.causes)]
    changes |= {name: [] for name in steady[:_UNCHANGED]}
    return {trait.name: _usual_changes(trait, dice) for trait in traits} | changes


def _few(traits: list[Trait], dice: Random) -> dict[str, list[Change]]:
    """Every kind of change, something to look up, something to re-check, and every domain."""
    changes: dict[str, list[Change]] = {}

    def next_of(suitable: list[Trait]) -> Trait:
        taken = [trait.domain for trait in traits if trait.name in changes]
        return min((trait for trait in suitable if trait.name not in changes), key=lambda t: taken.count(t.domain))

    for wanted in _SMALL_WORLD:
        changes[next_of([t for t in traits if wanted[0] in t.causes and not t.lookup]).name] = list(wanted)
    for quiet in (True, False):
        trait = next_of([t for t in traits if t.lookup and t.quiet == quiet])
        changes[trait.name] = _usual_changes(trait, dice)
    while len(changes) < 2 * len(DOMAINS):
        trait = next_of([t for t in traits if not t.act and not t.lookup])
        changes[trait.name] = _usual_changes(trait, dice) if len(changes) % 2 else []
    return changes


def _plan(trait: Trait, changes: list[Change], home: Household, dice: Random) -> Plan:
    later = range(1, len(QUARTERS))
    possible = later[:2] if "acquire" in changes else later[2:] if "drop" in changes else later
    quarters = sorted(dice.sample(possible, len(changes)))
    pool = _pool(trait, home, dice)
    if trait.rising:
        count = len(changes) + 1
        pool[-count:] = sorted(pool[-count:], key=trait.values.index, reverse=True)
    first = [pool.pop() for _ in range(_FIRST_MEMBERS)] if trait.collection else pool.pop()
    history = [Value(None if "acquire" in changes else first)]
    for quarter, change in zip(quarters, changes, strict=True):
        before, item = history[-1].content, None
        content: Any
        if change == "add":
            content = [*before, item := pool.pop()]
        elif change == "remove":
            item = dice.choice(first)
            content = [member for member in before if member != item]
        else:
            content = None if change == "drop" else pool.pop()
        history.append(Value(content, quarter, change, item))
    return Plan(trait, history, pool)


def _pool(trait: Trait, home: Household, dice: Random) -> list[Any]:
    people = [member.handle for member in home.candidates.get(trait.name, [])]
    values: list[Any] = people or [*trait.titles, *trait.values]
    values = dice.sample(values, len(values))
    if trait.type == "schedule":
        days = dice.sample(trait.days, len(values))
        return [{"day": WEEKDAYS[day], "time": time} for day, time in zip(days, values, strict=True)]
    return values
