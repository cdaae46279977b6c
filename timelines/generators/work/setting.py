"""Where and when the stories take place. It is a plain value, so it may describe any workspace."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from worldreplay.timelines.generators.cast import Member


class Knob(NamedTuple):
    """A constant in the code."""

    name: str
    constant: str
    comment: str
    values: list[int]
    unit: str | None = None


@dataclass(frozen=True)
class Area:
    """A part of the product. Its name is the plural of its noun."""

    name: str
    noun: str
    knob: Knob
    feature: str
    epic: str
    symptom: str
    bugs: list[str]

    @property
    def package(self) -> str:
        return self.name.replace(" ", "_")

    @property
    def slots(self) -> dict[str, str]:
        article = "an" if self.noun[0] in "aeiou" else "a"
        return {"area": self.name, "noun": self.noun, "one": f"{article} {self.noun}", "package": self.package}


class Repository(NamedTuple):
    name: str
    owner: str
    branch: str = "main"
    last_number: int = 0
    """The highest number that its pull requests and issues already have."""


@dataclass(frozen=True)
class Team:
    key: str
    name: str
    channel: str
    lead: str
    members: tuple[str, ...]
    """Handles at the start, without the lead."""
    repo: Repository
    areas: tuple[Area, ...]
    last_number: int = 0
    """The highest number that its issues already have."""

    @property
    def slots(self) -> dict[str, str]:
        return {"team": self.name, "repo": self.repo.name}


class Reorganisation(NamedTuple):
    at: datetime
    moves: dict[str, str]
    """The key of the team that each of these people joins."""


@dataclass(frozen=True)
class Setting:
    start: datetime
    sessions: tuple[datetime, ...]
    """Each is before the working day begins, so that none falls within a conversation."""
    retention: timedelta
    """How long Slack keeps a message."""
    people: tuple[Member, ...]
    user: str
    head: str
    """Who has the last word on money and on reorganisations."""
    teams: tuple[Team, ...]
    general: str
    incidents: str
    releases: str
    reorganisations: tuple[Reorganisation, ...] = ()
    casual: frozenset[str] = frozenset()
    """Those who never touch the shift key."""

    @property
    def end(self) -> datetime:
        return self.sessions[-1]

    @property
    def areas(self) -> list[tuple[Team, Area]]:
        return [(team, area) for team in self.teams for area in team.areas]

    @cached_property
    def staff(self) -> list[str]:
        """Everyone who is in a team and does not lead it."""
        return list(dict.fromkeys(handle for team in self.teams for handle in team.members))

    @cached_property
    def first_names(self) -> dict[str, str]:
        return {person.handle: person.first for person in self.people}

    def members(self, team: Team, at: datetime) -> list[str]:
        members = list(team.members)
        for moved_at, moves in self.reorganisations:
            if moved_at <= at:
                members = [handle for handle in members if handle not in moves]
                members += [handle for handle, key in moves.items() if key == team.key]
        return members
