"""Tickets, code and incidents. Some changes to tickets and code are in no feed."""

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from worldreplay.timelines.generators.kit import QUIET, Data, Line, LinearIssue, PullRequest, Told
from worldreplay.timelines.generators.kit.calendar import WEEK, workdays_after
from worldreplay.timelines.generators.work.company import Team, words
from worldreplay.timelines.generators.work.facts import ASSIGNEE, BEGAN, HIT, OWNER, TOUCHES, VALUE
from worldreplay.timelines.generators.work.office import Office


class Constant(NamedTuple):
    """Each area has one, in a file of its own."""

    area: str
    name: str

    @classmethod
    def of(cls, team: Team, area: str) -> "Constant":
        names = words("names")["constants"]
        return cls(area, names[team.areas.index(area) % len(names)])

    @property
    def path(self) -> str:
        return f"{self.area.lower().replace(' ', '_').replace('-', '_')}/config.py"

    def file(self, value: int) -> dict[str, str]:
        return {self.path: f'"""Settings of {self.area}."""\n\n{self.name} = {value}\n'}


def set_up_tools(office: Office, team: Team) -> None:
    world = office.world
    world.event("linear.create_team", team.lead, key=team.key, name=team.name)
    for area in team.areas:
        constant, value = Constant.of(team, area), _some_value(office)
        author, message = office.dice.choice(team.members), f"Move the settings of {area} into a file"
        made = world.event("git.commit", author, repo=team.repo, message=message, files=constant.file(value))
        _sets(office, constant, value, made)


def file_ticket(office: Office, team: Team) -> None:
    world, dice = office.world, office.dice
    author, assignee, other = office.present(team, 3)
    slots: Data = {"area": dice.choice(team.areas), "customer": dice.choice(office.company.customers)}
    head, comments = _split(world.scenes.deal("ticket", slots | {"number": dice.randint(12, 480)}))
    ticket = f"{team.key}-{(number := office.number(team.key))}"
    details: Data = {"title": head["title"], "description": head["body"], "assignee": assignee, "state": "Todo"}
    made = world.event("linear.create_issue", author, team=team.key, number=number, **details)
    _assigns(office, ticket, assignee, made)
    world.post(Told(LinearIssue(ticket)), comments, {"A": author, "B": assignee, "C": other})
    team.tickets.append(ticket)
    if dice.random() < 0.4:
        office.plan_for(workdays_after(world.today, dice.randint(2, 15)), _reassign, office, team, ticket)


def open_pull(office: Office, team: Team) -> None:
    world, dice = office.world, office.dice
    constant, value = Constant.of(team, dice.choice(team.areas)), _some_value(office)
    if not world.is_free(constant.path + team.repo) or value == world.state.get(VALUE, constant.area):
        return
    author, reviewer, other = office.present(team, 3)
    slots = {"area": constant.area, "setting": constant.name, "value": value}
    head, comments = _split(world.scenes.deal("pull", slots))
    pull = f"{team.repo}#{(number := office.number(team.repo))}"
    there: Data = {"repo": team.repo, "quiet": (unseen := dice.random() < 0.2)}
    branch = f"{author}/{constant.name.lower().replace('_', '-')}-{number}"
    world.event("git.commit", author, **there, branch=branch, message=head["title"], files=constant.file(value))
    details: Data = {"head": branch, "reviewers": [reviewer], "number": number}
    opened = world.event("github.open_pull_request", author, **there, **head, **details)
    if not unseen:
        world.happen([opened], f"{pull} is about {constant.area}.", lambda state: [TOUCHES.of(pull, constant.area)])
        world.post(Told(PullRequest(pull)), comments, {"A": author, "B": reviewer, "C": other})
        team.pulls.append(pull)
    world.hold(constant.path + team.repo)
    closing = partial(_close_pull, office, pull, constant, value, quiet=unseen or dice.random() < 0.4)
    world.plan(world.now + timedelta(minutes=dice.randint(20, 100)), partial(closing, author, reviewer))


def open_incident(office: Office, team: Team) -> None:
    world, dice, company = office.world, office.dice, office.company
    state, lately = world.state, world.today - 2 * WEEK
    weights = [1 if state.find(OWNER, each, None, lately) == state.get(OWNER, each) else 4 for each in team.areas]
    area, incident = dice.choices(team.areas, weights)[0], f"INC-{office.number('incident')}"
    line = Line("A", world.scenes.say("bot.incident", incident=incident, area=area))
    told = world.post(Told(company.alerts), [line], {"A": company.bot})
    entries = [HIT.of(incident, area), BEGAN.of(incident, world.today)]
    world.happen(told, f"{incident} hits {area} on {world.today}.", lambda state: entries)
    team.incidents.append(incident)
    talk = partial(office.announce, team, "incident.talk", office.present(team, 1)[0], incident=incident, area=area)
    world.plan(world.now + timedelta(minutes=dice.randint(5, 40)), talk)
    if dice.random() < 0.6:
        office.plan_for(workdays_after(world.today, dice.randint(2, 8)), _redate, office, team, incident)


def _redate(office: Office, team: Team, incident: str) -> None:
    day = workdays_after(office.world.state.get(BEGAN, incident), -office.dice.randint(3, 10))
    meaning, entries = f"{incident} in fact began on {day}.", [BEGAN.of(incident, day)]
    speaker = office.present(team, 1)[0]
    slots: Data = {"incident": incident, "date": office.day(day)}
    office.announce(team, "incident.began", speaker, meaning, lambda state: entries, **slots)


def _reassign(office: Office, team: Team, ticket: str) -> None:
    actor, assignee = office.present(team, 2, [office.world.state.get(ASSIGNEE, ticket)])
    quiet = office.dice.random() < 0.5
    made = office.world.event("linear.update_issue", actor, quiet=quiet, issue=ticket, assignee=assignee)
    _assigns(office, ticket, assignee, made, quiet=quiet)


def _close_pull(
    office: Office, pull: str, constant: Constant, value: int, author: str, reviewer: str, *, quiet: bool
) -> None:
    world = office.world
    if office.dice.random() < 0.3:
        world.event("github.close_pull_request", author, quiet=quiet, pull_request=pull)
        return
    world.event("github.review", reviewer, quiet=quiet, pull_request=pull, verdict="approved")
    how: Data = {"method": "squash", "delete_branch": True}
    merged = world.event("github.merge_pull_request", author, quiet=quiet, pull_request=pull, **how)
    _sets(office, constant, value, merged, quiet=quiet)


def _assigns(office: Office, ticket: str, assignee: str, event: str, *, quiet: bool = False) -> None:
    meaning = f"{ticket} is assigned to {office.world.names[assignee]}."
    office.world.happen([event], meaning, lambda state: [ASSIGNEE.of(ticket, assignee)], [QUIET] * quiet)


def _sets(office: Office, constant: Constant, value: int, event: str, *, quiet: bool = False) -> None:
    meaning = f"{constant.name} of {constant.area} is {value} on main."
    office.world.happen([event], meaning, lambda state: [VALUE.of(constant.area, value)], [QUIET] * quiet)


def _some_value(office: Office) -> int:
    return 5 * office.dice.randint(21, 199)


def _split(lines: list[Line]) -> tuple[Data, list[Line]]:
    head = {line.role: line.text for line in lines if line.role in ("title", "body")}
    return head, [line for line in lines if line.role not in head]
