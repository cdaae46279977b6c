"""The company as it is on the first day: its trade, people, teams, areas and vendors."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, count, product
from pathlib import Path

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.kit import Deck, SlackChannel, World, tables_in

HOME = Path(__file__).parent
words = tables_in(HOME)
TRADES = ("bank", "clinic", "freight", "grocer", "studio")

_TEAM_SIZE, _VENDORS_EACH, _PEERS = 8, 9, 6


@dataclass(eq=False)
class Project:
    name: str
    team: "Team"
    issue: str
    """The ticket in which it is tracked."""
    started: date
    shipped: date = date.max
    invoices: list[str] = field(default_factory=list)
    """Those that were ever charged to it."""


@dataclass(eq=False)
class Team:
    name: str
    key: str
    repo: str
    channel: SlackChannel
    lead: str
    partner: str
    """Who decides on its money."""
    members: list[str]
    areas: list[str]
    vendors: list[str]
    projects: list[Project] = field(default_factory=list)
    incidents: list[str] = field(default_factory=list)
    tickets: list[str] = field(default_factory=list)
    pulls: list[str] = field(default_factory=list)

    def live(self, day: date) -> list[Project]:
        return [project for project in self.projects if project.started <= day < project.shipped]


def headcount(teams: int) -> int:
    return teams * _TEAM_SIZE + math.ceil(teams / 2) + 3 + _PEERS


class Company:
    def __init__(self, world: World, trade: str, teams: int) -> None:
        setting, self._data = world.setting, words(f"companies/{trade}")
        self._world, self._dice = world, setting.request.dice("company")
        self.what: str = self._data["what"]
        self.user = world.introduce(setting.user)
        cast = [world.introduce(member) for member in setting.cast(headcount(teams))]
        in_teams, people = iter(cast[: teams * _TEAM_SIZE]), iter(cast[teams * _TEAM_SIZE :])
        self.finance = [next(people) for _ in range(math.ceil(teams / 2) + 1)]
        self.security = [next(people), next(people)]
        """The first has the say."""
        self.peers = [next(people) for _ in range(_PEERS)]
        """People outside the teams, who own and decide nothing."""
        self.general = SlackChannel(setting.channel("general", or_busiest=True))
        self.alerts = SlackChannel(setting.channel("incidents"))
        self.shared = [self.general, *(SlackChannel(setting.channel(name)) for name in ("planning", "ops"))]
        """Where any team may settle things."""
        self.bot = setting.unused("opsbot")
        setting.add_person(setting.start, Member(self.bot, self.bot.capitalize(), role="bot"))
        self._made_up = self._made_up_names()
        self.teams = [self._team(number, teams, in_teams) for number in range(teams)]
        self.purposes = Deck[str](self._data["purposes"], self._dice)
        self.purchases: list[str] = self._data["purchases"]
        self.customers: list[str] = self._data["customers"]
        self._codenames = chain(self._dice.sample(names := words("names")["codenames"], len(names)), self._made_up)

    def codename(self) -> str:
        return next(name for name in self._codenames if self._world.setting.apart(name) == name)

    def _team(self, number: int, teams: int, people: Iterator[str]) -> Team:
        """A company with more teams than its trade has names for is split into markets."""
        setting, known = self._world.setting, self._data["teams"]
        data = setting.request.dice("teams").sample(known, len(known))[number % len(known)]
        market = _market(number // len(known)) if teams > len(known) else ""
        name = setting.apart(f"{market} {data['name']}".strip(), "{code} {subject}")
        slug = name.lower().replace(" ", "-")
        return Team(
            name=name,
            key=setting.unused(f"{data['key']}{number // len(known) + 1 if market else ''}"),
            repo=setting.unused(slug),
            channel=SlackChannel(setting.channel(slug, or_busiest=True)),
            lead=next(people),
            partner=self.finance[number // 2],
            members=[next(people) for _ in range(_TEAM_SIZE - 1)],
            areas=[setting.apart(f"{market} {area}".strip()) for area in data["areas"]],
            vendors=[next(self._made_up) for _ in range(_VENDORS_EACH)],
        )

    def _made_up_names(self) -> Iterator[str]:
        parts = words("names")
        for middles in count():
            names = ["".join(each) for each in product(parts["starts"], *[parts["middles"]] * middles, parts["ends"])]
            self._dice.shuffle(names)
            spread = sorted(_numbered_by_start(names))
            yield from (name for _, _, name in spread if self._world.setting.apart(name) == name)


def _numbered_by_start(names: list[str]) -> Iterator[tuple[int, int, str]]:
    """Sorted by these numbers, no two names start alike until every start has been used."""
    seen: defaultdict[str, Iterator[int]] = defaultdict(count)
    return ((next(seen[name[:3]]), place, name) for place, name in enumerate(names))


def _market(number: int) -> str:
    markets: list[str] = words("names")["markets"]
    return markets[number % len(markets)] + (f"-{number // len(markets) + 1}" if number >= len(markets) else "")
