"""Totals and sets, which take every piece of their evidence. Those on the whole company name nothing to search for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from worldreplay.timelines.generators.kit import Data, Query, Question, State, Unknown, Working
from worldreplay.timelines.generators.kit.calendar import DAY, workdays_after
from worldreplay.timelines.generators.kit.decisions import REPLY
from worldreplay.timelines.generators.work import facts
from worldreplay.timelines.generators.work.asking import AREAS, MONEY, NUMBER, PROJECTS, VENDORS, Occasion, Topic
from worldreplay.timelines.generators.work.facts import BARRED, BUDGET, LAUNCH, OWNER, RUNNER, VENDOR, acting_for, left
from worldreplay.timelines.generators.work.office import dollars
from worldreplay.timelines.generators.work.references import Reference
from worldreplay.timelines.values import NONE

_WHOLE = range(5, 31)
"""How many happenings a total or a set is made of."""
_MOST_TEAMS = 6
"""A larger company's answers would have too many members, so it is not asked."""


def total(now: Occasion) -> Question | None:
    if (project := now.project()) is None:
        return None
    name, bank = project.name, now.dice.choice(["ask.left", "ask.left", "ask.spent", "ask.invoices"])
    if bank == "ask.invoices":
        return now.telling(bank, lambda s: len(s.having(facts.CHARGED_TO, name)), NUMBER, _is_whole, project=name)
    return now.telling(bank, partial(left if bank == "ask.left" else facts.spent, name), MONEY, _is_whole, project=name)


def complete_set(now: Occasion) -> Question | None:
    person, area, vendors = now.dice.choice(now.team.members), now.area().words, now.team.vendors
    forms: list[tuple[str, Query, object]] = [
        ("ask.areas", lambda state: frozenset(state.having(OWNER, person)), AREAS),
        ("ask.owners", lambda state: frozenset(state.history(OWNER, area)) - {NONE}, "person"),
        ("ask.barred", lambda state: frozenset(v for v in vendors if state.find(BARRED, v, False)), VENDORS),
    ]
    bank, query, items = now.dice.choices(forms, [3, 2, 1])[0]
    slots = {"person": now.world.names[person], "area": area, "vendors": f"{', '.join(vendors[:-1])} and {vendors[-1]}"}
    return now.telling(bank, query, {"type": "set", "items": items}, lambda w: bool(w.gold) and _is_whole(w), **slots)


def launching(now: Occasion) -> Question | None:
    first = workdays_after(now.today, now.dice.randint(8, 60))
    last = first + DAY * now.dice.randint(4, 11)
    slots: Data = {"first": now.world.spell(first), "last": now.world.spell(last)}
    return _survey(now, "ask.launching", _live(now), lambda s, each: first <= s.get(LAUNCH, each) <= last, **slots)


def short_of_money(now: Occasion) -> Question | None:
    state = now.state
    sums = sorted(left(each, state) for each in _live(now) if state.find(BUDGET, each, 0))
    if len(sums) < 3 or sums[0] < 0:
        return None
    place = now.dice.randrange(2)
    limit = (now.dice.randint(sums[place], sums[place + 1]) // 1000 + 1) * 1000
    return _survey(now, "ask.short_of_money", _live(now), lambda s, each: left(each, s) < limit, amount=dollars(limit))


def in_trouble(now: Occasion) -> Question | None:
    if now.dice.random() < 0.5:
        return _survey(now, "ask.barred_projects", _live(now), lambda s, each: s.get(BARRED, s.get(VENDOR, each)))

    def is_unattended(state: State, area: str) -> bool:
        return acting_for(owner := state.get(OWNER, area), state) != owner

    areas = [area for team in now.office.company.teams for area in team.areas]
    return _survey(now, "ask.unattended", areas, is_unattended, AREAS)


def by_launch_date(now: Occasion) -> Question | None:
    if (project := now.project()) is None:
        return None
    live, day = _live(now), now.state.get(LAUNCH, project.name)

    def resolve(state: State) -> str:
        if len(found := state.those(live, lambda each: state.get(LAUNCH, each) == day)) != 1:
            raise Unknown
        return found[0]

    described = Reference(f"the project that launches on {now.world.spell(day)}", resolve, ())
    attribute = RUNNER if now.dice.random() < 0.5 else VENDOR
    return now.on(Topic(attribute, described), lambda working: len(working.needed) >= 4)


def _is_whole(working: Working) -> bool:
    return sum(REPLY not in each.tags for each in working.needed) in _WHOLE


def _live(now: Occasion) -> list[str]:
    return [project.name for team in now.office.company.teams for project in team.live(now.today)]


def _survey(
    now: Occasion, bank: str, among: list[str], test: Callable[[State, str], bool], items: Data = PROJECTS, **slots: Any
) -> Question | None:
    def query(state: State) -> frozenset[str]:
        return frozenset(state.those(among, lambda each: test(state, each)))

    if len(now.office.company.teams) > _MOST_TEAMS:
        return None
    type = {"type": "set", "items": items}
    return now.telling(bank, query, type, lambda working: bool(working.gold) and _is_whole(working), **slots)
