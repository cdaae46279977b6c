"""All that the user does not follow. It has the same people, things and words, and is decided alike."""

from worldreplay.timelines.generators.kit import Data, Line, Told, nothing
from worldreplay.timelines.generators.kit.calendar import DAY, workdays_after
from worldreplay.timelines.generators.work.company import Team
from worldreplay.timelines.generators.work.engineering import Constant
from worldreplay.timelines.generators.work.facts import VALUE
from worldreplay.timelines.generators.work.office import Office, Say, dollars
from worldreplay.timelines.generators.work.references import descriptions_of, in_talk

_ARRANGEMENTS = {"pager": 3, "chore": 7, "diary": 5, "milestone": 7, "meeting": 3, "expense": 5, "access": 3}
_TALK = {"area": 13, "project": 9, "office": 6, "quote": 4, "whereabouts": 3, "vendor": 3, "trade": 3, "setting": 2}


def arrange(office: Office, team: Team) -> None:
    matter = office.dice.choices(list(_ARRANGEMENTS), list(_ARRANGEMENTS.values()))[0]
    holder = {"expense": team.partner, "access": office.company.security[0]}.get(matter, team.lead)
    say = Say.of(holder)
    named = office.present(team, 2, [say.decider(office.world.state)])
    decision = say.on(matter, slots(office, team, *named), f"the {matter} changes", nothing)
    office.put(team, say, decision, [], named=named)


def talk(office: Office, team: Team) -> None:
    matter = office.dice.choices(list(_TALK), list(_TALK.values()))[0]
    speaker, *named = office.present(team, 3)
    place = office.company.general if matter == "office" else None
    office.announce(team, f"talk.{matter}", speaker, named=named, place=place, **slots(office, team, *named))


def report_deploy(office: Office, team: Team) -> None:
    world, build = office.world, office.number(f"build of {team.repo}")
    area, minutes = office.dice.choice(team.areas), office.dice.randint(4, 19)
    line = Line("A", world.scenes.say("bot.deploy", repo=team.repo, build=build, area=area, minutes=minutes))
    world.post(Told(team.channel), [line], {"A": office.company.bot})


def slots(office: Office, team: Team, first: str, second: str) -> Data:
    """In idle talk, people go by what held some weeks ago."""
    world, dice = office.world, office.dice
    project, area = dice.choice(team.live(world.today) or team.projects), dice.choice(team.areas)
    then = world.state.as_of(max(project.started, world.today - DAY * dice.randint(0, 50)))
    day = workdays_after(world.today, dice.randint(2, 15))
    office.numbers["invoice"] += 1
    believed = world.state.get(VALUE, area) if dice.random() < 0.5 else 5 * dice.randint(21, 199)
    return {
        "area": area,
        "project": in_talk(world, project.name, descriptions_of(world, project.name, then)).words,
        "codename": project.name,
        "vendor": dice.choice(team.vendors),
        "new": world.names[first],
        "person": world.names[first],
        "old": world.names[second],
        "team": team.name,
        "customer": dice.choice(office.company.customers),
        "date": office.day(day),
        "from": dice.choice(["from today", "as of today", "starting tomorrow"]),
        "last": office.day(day),
        "span": dice.choice(["a week", "two weeks"]),
        "amount": dollars(50 * dice.randint(4, 60)),
        "invoice": f"INV-{31_000 + office.numbers['invoice']}",
        "number": dice.randint(12, 480),
        "setting": Constant.of(team, area).name,
        "value": believed,
    }
