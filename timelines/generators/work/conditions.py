"""Changes that wait for something outside the company. Anybody may bring the news, and in none of the same words."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from worldreplay.timelines.generators.kit import CLOSED, Decision, Entry, State, Told, Unknown
from worldreplay.timelines.generators.kit.calendar import DAY, WEEK, workdays_after
from worldreplay.timelines.generators.kit.decisions import Stated, report
from worldreplay.timelines.generators.kit.scenes import Line, Scene
from worldreplay.timelines.generators.work import routine
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.facts import LAPSE, LAUNCH, NOTICE, VENDOR
from worldreplay.timelines.generators.work.office import Office, Say
from worldreplay.timelines.values import NONE

_WAITS_FOR = {
    "good": {"launch.earlier", "budget.add", "invoice.charge", "invoice.vendor", "bar.lift"},
    "bad": {"launch.later", "budget.cut", "invoice.void", "bar.set"},
    "any": {"owner.set", "owner.take", "runner.set", "plate.all", "plate.but", "plate.swap"}
    | {"launch.set", "vendor.set", "budget.move", "invoice.move"},
}
_SHARE, _ACCEPTED, _MET, _WAITING = 0.4, 0.8, 0.7, 20
_UNDATED = ("in due course", "when the time is right", "in the near future")
_HUSHED = 45 * DAY
"""For how long nobody speaks of a change in a way that would tell a reader that they had missed the news."""


def put(office: Office, team: Team, say: Say, decision: Decision, about: Sequence[str], **how: Any) -> Stated | None:
    """As `Office.put`, and some changes are accepted only on a condition."""
    world = office.world
    can_wait = decision.can_be_proposed and how.get("through") in (None, world.today) and world.is_free(*about)
    if scene := can_wait and _draw(office, decision.bank):
        decision.condition = scene[0].text
        decision.slots = {**decision.slots, "from": office.dice.choice(_UNDATED)}
        how["likely"] = _ACCEPTED
    stated = office.put(team, say, decision, about, **how)
    if scene and stated:
        office.accepted += [stated.told.root] * stated.holds
        _follow(office, decision, stated, scene)
    return stated


def _draw(office: Office, bank: str) -> Scene | None:
    """Each condition is used once, so they are spread over the whole period. Few wait at once, so that notes fit."""
    world, news = office.world, office.news
    to_come = (world.sessions[-1].at - world.now) / (world.sessions[-1].at - world.sessions[0].at)
    mood = next((mood for mood, banks in _WAITS_FOR.items() if bank in banks), "")
    left = max(news.values(), key=len) if mood == "any" else news.get(mood)
    is_due = sum(map(len, news.values())) >= to_come * office.news_in_all
    if not (left and is_due and office.dice.random() < _SHARE):
        return None
    waiting = [each for each in office.accepted if not world.state.find(CLOSED, each, False)]
    return left.pop() if len(waiting) <= _WAITING * len(office.company.teams) else None


def _follow(office: Office, decision: Decision, stated: Stated, scene: Scene) -> None:
    """Plans the near misses, perhaps the news, and the day on which the condition lapses."""
    world, dice, days = office.world, office.dice, office.dice.randint(6, 36)
    for line in dice.sample([line for line in scene if line.role == "near"], dice.randint(1, 2)):
        day = workdays_after(world.today, dice.randint(3, days - 1))
        office.plan_for(day, _report, office, decision, stated, [line._replace(role="A")], False)
    if dice.random() < _MET:
        news = [line for line in scene if line.role in ("A", "B")]
        office.plan_for(workdays_after(world.today, days), _report, office, decision, stated, news, True)
    world.plan(world.now + LAPSE, partial(world.happen, [], "", lambda _: [CLOSED.of(stated.told.root, True)]))


def _report(office: Office, decision: Decision, stated: Stated, lines: Sequence[Line], met: bool) -> None:
    """The news is put off, or never comes, while the change would cross another or make no sense."""
    world = office.world
    if subjects := _touched(office, decision, world.state):
        office.mislead(decision, holds=stated.holds and met)
        world.hold(*(f"talk of {each}" for each in subjects), through=world.today + _HUSHED)
    if subjects or not met:
        report(world, decision, stated, _tell(office, lines), met=met)
        world.hold(*subjects)
    elif world.now - stated.happening.at < LAPSE - 2 * WEEK:
        office.plan_for(workdays_after(world.today, 2), _report, office, decision, stated, lines, met)


def _touched(office: Office, decision: Decision, state: State) -> list[str]:
    try:
        entries = [entry for entry in decision.change(state) if entry.holds]
    except Unknown:
        return []
    was = [state.find(entry.attribute, entry.subject, None) for entry in entries]
    named = [*(each for entry in entries for each in (entry.subject, entry.value)), *was]
    subjects = [each for each in named if isinstance(each, str) and each != NONE]
    is_open = office.world.is_free(*subjects) and not any(state.find(CLOSED, each, False) for each in subjects)
    is_change = all(entry.value != old and _is_sensible(entry, state) for entry, old in zip(entries, was, strict=True))
    return subjects if is_open and is_change else []


def _is_sensible(entry: Entry, state: State) -> bool:
    if isinstance(entry.value, date):
        return min(entry.value, state.get(LAUNCH, entry.subject)) > state.today + NOTICE
    return entry.attribute is not VENDOR or not state.having(VENDOR, str(entry.value))


def _tell(office: Office, lines: Sequence[Line]) -> Told:
    world, team = office.world, office.dice.choice(office.company.teams)
    first, second, *named = office.present(team, 4)
    slots = routine.slots(office, team, *named)
    filled = [line._replace(text=world.scenes.fill(line.text, slots)) for line in lines]
    return world.post(Told(office.channel(team)), filled, {"A": first, "B": second})
