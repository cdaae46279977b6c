"""Inventing a company, and the events that set up its workspace."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from worldreplay.timelines.generators.cast import Casting, Member
from worldreplay.timelines.generators.phrases import Phrases, read_bank
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.work.chronicle import WORDS, Chronicle
from worldreplay.timelines.generators.work.setting import Area, Knob, Reorganisation, Repository, Setting, Team
from worldreplay.timelines.generators.work.workdays import DAY, days_after, workday

SOCIAL = "random"

_START = datetime(2025, 1, 6, 7, tzinfo=UTC)
_RETENTION = timedelta(days=30)
_MORNING = timedelta(hours=8, minutes=30)
_NOT_LETTERS = {code: " " for code in range(128) if not chr(code).isalpha()}


def invent(dice: Random, *, days: int, sessions: int, people: int, teams: int, areas: int) -> Setting:
    """An online grocer. `areas` is the number that each team has."""
    phrases = Phrases(WORDS, dice)
    # Nobody is called Page or Price, since the scorer would find them in every other sentence.
    casting = Casting(dice, taken=[str(read_bank(WORDS)).translate(_NOT_LETTERS)])
    company = dice.choice(phrases.data("company.names"))

    def hire(title: str) -> Member:
        return casting.member(f"{company}.example", title=title)

    everyone = [hire("Technical Programme Manager"), hire("Head of Engineering")]
    formed: list[Team] = []
    for index, words in enumerate(dice.sample(phrases.data("company.teams"), teams)):
        size = (people - len(everyone)) // (teams - index)
        hired = [hire(f"{words['name']} Lead"), *(hire(phrases.deal("company.titles")) for _ in range(size - 1))]
        formed.append(_team(words, company, [member.handle for member in hired], dice.sample(words["areas"], areas)))
        everyone += hired
    staff = [handle for team in formed for handle in team.members]
    return Setting(
        start=_START,
        sessions=tuple(workday(_START + days * (index + 1) // sessions * DAY) + _MORNING for index in range(sessions)),
        retention=_RETENTION,
        people=tuple(everyone),
        user=everyone[0].handle,
        head=everyone[1].handle,
        teams=tuple(formed),
        general="general",
        incidents="incidents",
        releases="releases",
        reorganisations=tuple(_reorganisations(dice, formed, days)),
        casual=frozenset(dice.sample(staff, len(staff) // 3)),
    )


def _team(words: Data, company: str, handles: list[str], areas: list[Data]) -> Team:
    return Team(
        key=words["key"],
        name=words["name"],
        channel=words["name"].lower(),
        lead=handles[0],
        members=tuple(handles[1:]),
        repo=Repository(words["repo"], company),
        areas=tuple(_area(**area) for area in areas),
    )


def _area(knob: Data, **words: Any) -> Area:
    return Area(knob=Knob(**knob), **words)


def _reorganisations(dice: Random, teams: list[Team], days: int) -> list[Reorganisation]:
    """In each, one member of every team moves on to another. Nobody moves twice."""
    dates = [int(days * share) for share in ((0.4, 0.75) if days > 200 else (0.55,))]
    movers = [dice.sample(team.members, len(dates)) for team in teams]
    return [
        Reorganisation(
            days_after(_START, dice, day - 5, day + 5),
            {moving[turn]: teams[index - 1].key for index, moving in enumerate(movers)},
        )
        for turn, day in enumerate(dates)
    ]


def set_up(chronicle: Chronicle) -> None:
    setting, phrases, at = chronicle.setting, chronicle.phrases, chronicle.setting.start
    for person in setting.people:
        chronicle.add(at, "people.add", None, **person._asdict())
    for channel in (setting.general, SOCIAL, setting.incidents, setting.releases):
        topic = phrases.data(f"company.channels.{channel}")
        chronicle.add(at, "slack.create_channel", setting.head, name=channel, topic=topic)
    for team in setting.teams:
        about = f"{team.name} looks after {', '.join(area.name for area in team.areas)}. Code: {team.repo.name}."
        chronicle.add(at, "slack.create_channel", team.lead, name=team.channel, topic=about)
        members = [team.lead, *team.members]
        chronicle.add(at, "linear.create_team", team.lead, key=team.key, name=team.name, members=members)
        repo = team.repo
        chronicle.add(at, "github.describe_repository", team.lead, repo=repo.name, owner=repo.owner, description=about)
