"""Leaves, the deputies who stand in, and newcomers."""

from datetime import date

from worldreplay.timelines.generators.kit import Data, Entry, State
from worldreplay.timelines.generators.kit.calendar import DAY, workdays_after
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.facts import DEPUTY, FIRST_DAY
from worldreplay.timelines.generators.work.office import Office
from worldreplay.timelines.values import NONE

LEAVE = "leave"


def take_leave(office: Office, team: Team) -> None:
    world, dice, company = office.world, office.dice, office.company
    roles = [(team.lead, team.members), (team.partner, company.finance), (company.security[0], company.security)]
    roles.append((dice.choice(team.members), team.members))
    person, circle = dice.choices(roles, [3, 1.5, 2 / len(company.teams), 6])[0]
    deputies = [each for each in circle if each != person and _can_stand_in(office, each)]
    if not (deputies and _can_stand_in(office, person)):
        return
    deputy, first = dice.choice(deputies), workdays_after(world.today, dice.randint(3, 12))
    last = workdays_after(first, dice.randint(3, 9))
    slots: Data = {"first": office.day(first), "last": office.day(last), "deputy": world.names[deputy]}
    meaning = f"{world.names[person]} is on leave from {first} through {last}, and {world.names[deputy]} stands in."
    entries = [DEPUTY.of(person, deputy, first, last)]
    office.announce(team, "leave.start", person, meaning, lambda state: entries, named=[deputy], tags=[LEAVE], **slots)
    twist = dice.choice(["longer", "shorter", "deputy", None, None])
    spare = [each for each in deputies if each != deputy]
    if twist == "deputy" and spare:
        deputy = dice.choice(spare)
        office.plan_for(workdays_after(first, -1), _change_deputy, office, team, person, deputy, first, last)
    elif twist in ("longer", "shorter"):
        new = workdays_after(last, dice.randint(2, 4) if twist == "longer" else -2)
        office.plan_for(workdays_after(first, -1), _change_last_day, office, team, person, last, new)
        last = max(last, new)
    world.hold(*(f"leave of {each}" for each in (person, entries[0].value, deputy)), through=last + DAY)
    office.former[person] = deputy, last


def join(office: Office, team: Team) -> None:
    world = office.world
    speaker = office.present(team, 1)[0]
    person = world.introduce(world.setting.stranger(world.now))
    meaning, entries = f"It is {world.names[person]}'s first day.", [FIRST_DAY.of(person, world.today)]
    slots: Data = {"person": world.names[person], "team": team.name}
    office.announce(team, "joined", speaker, meaning, lambda state: entries, place=team.channel, **slots)
    team.members.append(person)


def _can_stand_in(office: Office, person: str) -> bool:
    settled_in = (office.world.today - office.world.state.find(FIRST_DAY, person, date.min)).days > 45
    return settled_in and office.world.is_free(f"leave of {person}")


def _change_deputy(office: Office, team: Team, person: str, deputy: str, first: date, last: date) -> None:
    def effects(state: State) -> list[Entry]:
        state.get(DEPUTY, person, first)
        return [DEPUTY.of(person, deputy, first, last)]

    name = office.world.names[deputy]
    meaning = f"{name} stands in for {office.world.names[person]} instead."
    office.announce(team, "leave.deputy", person, meaning, effects, named=[deputy], tags=[LEAVE], deputy=name)


def _change_last_day(office: Office, team: Team, person: str, old: date, new: date) -> None:
    def effects(state: State) -> list[Entry]:
        deputy = state.get(DEPUTY, person, old)
        return [DEPUTY.of(person, deputy if new > old else NONE, min(old, new) + DAY, max(old, new))]

    bank = "leave.longer" if new > old else "leave.shorter"
    meaning = f"{office.world.names[person]}'s leave ends on {new}."
    office.announce(team, bank, person, meaning, effects, tags=[LEAVE], last=office.day(new))
