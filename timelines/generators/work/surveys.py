"""Questions on the whole company, which name nothing to search for. Every project or area has to be known."""

from collections.abc import Callable

from worldreplay.timelines.generators.kit import Question, State, Unknown
from worldreplay.timelines.generators.kit.calendar import DAY, workdays_after
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.work.asking import AREAS, PROJECTS, Occasion, Topic
from worldreplay.timelines.generators.work.facts import BARRED, BUDGET, LAUNCH, OWNER, RUNNER, VENDOR, acting_for, left
from worldreplay.timelines.generators.work.office import dollars
from worldreplay.timelines.generators.work.questions import is_whole
from worldreplay.timelines.generators.work.references import Reference

_MOST_TEAMS = 6
"""A larger company's answers would have too many members, so it is not asked."""


def launching(now: Occasion) -> Question | None:
    first = workdays_after(now.today, now.dice.randint(8, 60))
    last = first + DAY * now.dice.randint(4, 11)
    slots = {"first": now.world.spell(first), "last": now.world.spell(last)}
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


def _live(now: Occasion) -> list[str]:
    return [project.name for team in now.office.company.teams for project in team.live(now.today)]


def _survey(
    now: Occasion,
    bank: str,
    subjects: list[str],
    test: Callable[[State, str], bool],
    items: Data = PROJECTS,
    /,
    **slots: object,
) -> Question | None:
    def query(state: State) -> frozenset[str]:
        return frozenset(state.those(subjects, lambda each: test(state, each)))

    if len(now.office.company.teams) > _MOST_TEAMS:
        return None
    type = {"type": "set", "items": items}
    return now.telling(bank, query, type, lambda working: bool(working.gold) and is_whole(working), **slots)
