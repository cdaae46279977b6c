"""What happens in each team, and how often."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from worldreplay.timelines.generators.kit.calendar import how_many, workdays, workdays_after
from worldreplay.timelines.generators.work import engineering, money, ownership, people, projects, routine, rules
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.facts import BUDGET, VENDOR
from worldreplay.timelines.generators.work.office import Office

_HOLIDAYS = ((1, 1), (12, 25), (12, 26))
_PROJECTS = 6
"""How many a team has under way."""
_A_WEEK: dict[Callable[[Office, Team], object], float] = {
    ownership.hand_over: 2.8,
    ownership.hand_over_all: 2.8,
    ownership.change_runner: 1.0,
    ownership.cover: 0.25,
    ownership.backdate: 1.6,
    ownership.orphan: 0.06,
    projects.move_launch: 4,
    projects.choose_vendor: 1.2,
    projects.sign_off: 0.6,
    projects.bar_or_lift: 0.9,
    money.change_budget: 1.0,
    money.charge: 4,
    money.amend: 2.0,
    people.take_leave: 1.0,
    people.join: 0.14,
    engineering.open_incident: 0.45,
    engineering.file_ticket: 2.0,
    engineering.open_pull: 0.9,
    routine.arrange: 6,
    routine.talk: 9,
    routine.report_deploy: 2,
}
"""Tries, of which some come to nothing, as when a subject has already changed that day."""


def plan_year(office: Office) -> None:
    world = office.world
    first, *days = workdays(world.today, world.sessions[-1].at.date())
    rules.lay_down(office)
    for team in office.company.teams:
        world.plan(world.now + timedelta(minutes=30), partial(engineering.set_up_tools, office, team))
        for area in team.areas:
            office.plan_for(first, ownership.state_roster, office, team, area)
        for _ in range(_PROJECTS):
            office.plan_for(days[0], projects.kick_off, office, team, (7, 22))
    for day in (day for day in days[1:] if (day.month, day.day) not in _HOLIDAYS):
        world.plan(world.now.replace(day.year, day.month, day.day), partial(_plan_day, office, day))
    for session in world.sessions[3:]:
        world.plan(session.at, partial(ownership.let_drop, office, session))


def _plan_day(office: Office, day: date) -> None:
    for team in office.company.teams:
        tries = [each for each, rate in _A_WEEK.items() for _ in range(how_many(rate / 5, office.dice))]
        for action in [projects.ship, _settle_projects, *tries]:
            office.plan_for(day, action, office, team)


def _settle_projects(office: Office, team: Team) -> None:
    """A new project soon gets a budget and a vendor, and one that has ended is soon replaced."""
    world = office.world
    live = team.live(world.today)
    if len(live) < _PROJECTS and office.dice.random() < 0.2:
        projects.kick_off(office, team)
    for project in live:
        if world.today <= workdays_after(project.started, 8) and office.dice.random() < 0.6:
            if world.state.find(BUDGET, project.name, None) is None:
                money.change_budget(office, team, project)
            elif world.state.find(VENDOR, project.name, None) is None:
                projects.choose_vendor(office, team, project)
