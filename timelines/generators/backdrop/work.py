"""Working life among real people. Its teams and repositories are its own, so no real number or hash moves."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from string import digits
from typing import Any

from worldreplay.timelines.generators.backdrop.layer import Layer
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.work import SIZES
from worldreplay.timelines.generators.work.chronicle import WORDS, Chronicle
from worldreplay.timelines.generators.work.company import SOCIAL, invent
from worldreplay.timelines.generators.work.exam import Exam
from worldreplay.timelines.generators.work.feeds import fit_feeds
from worldreplay.timelines.generators.work.filler import fill
from worldreplay.timelines.generators.work.setting import Area, Reorganisation, Repository, Setting, Team
from worldreplay.timelines.generators.work.stories import tell_stories

_OF_A_FEED = 50_000
"""The most bytes for filler, which leaves the rest to the real history."""
_AFTERMATH = timedelta(weeks=7)
"""A storyline that is under way at the last session goes on for a while."""


@dataclass(frozen=True)
class _RealSetting(Setting):
    in_full: frozenset[str] = frozenset()

    @cached_property
    def first_names(self) -> dict[str, str]:
        return {person.handle: person.name if person.handle in self.in_full else person.first for person in self.people}


class _Reworded(Phrases):
    def __init__(self, layer: Layer, dice: Random) -> None:
        super().__init__(WORDS, dice)
        self._layer = layer

    def data(self, key: str) -> Any:
        """A team whose key was taken has a number after it."""
        found = super().data(key.rstrip(digits) if key.startswith("trade.") else key)
        if key == "project.catalogue":
            return [project | {"name": self._layer.apart(project["name"], "{code}-{subject}")} for project in found]
        return found


def lay(layer: Layer) -> None:
    request, size = layer.request, SIZES[layer.request.size]
    invented = invent(request.dice("company"), **size.company)
    start = layer.begin(invented.end - invented.start + _AFTERMATH, len(invented.people) - 1)
    social = layer.channel(SOCIAL)
    setting = _recast(invented, layer, start + timedelta(hours=invented.start.hour))
    chronicle = Chronicle(setting, request.dice("events"))
    chronicle.phrases = _Reworded(layer, chronicle.dice)
    for team in setting.teams:
        members, repo = [team.lead, *team.members], {"repo": team.repo.name, "owner": team.repo.owner}
        chronicle.add(setting.start, "linear.create_team", team.lead, key=team.key, name=team.name, members=members)
        chronicle.add(setting.start, "github.describe_repository", team.lead, **repo)
    exam = Exam(chronicle, tell_stories(chronicle, size.plot), size.tasks)
    fill(chronicle, size.pace * request.scale)
    fit_feeds(chronicle, min(size.feed_bytes, _OF_A_FEED * len(setting.sessions)))
    for happening in chronicle.happenings:
        if happening.args.get("channel") == SOCIAL:
            happening.args["channel"] = social
    exam.write(layer)
    layer.serve("slack", "linear", "git", "github")
    layer.let_expire(setting.retention)


def _recast(invented: Setting, layer: Layer, start: datetime) -> Setting:
    people = [layer.user, *layer.cast(len(invented.people) - 1)]
    played_by = {part.handle: person.handle for part, person in zip(invented.people, people, strict=True)}
    incidents, releases = layer.channel(invented.incidents), layer.channel(invented.releases)
    general = layer.channel(invented.general, or_busiest=True)
    teams = {team.key: _team(team, layer, played_by) for team in invented.teams}
    return _RealSetting(
        start=start,
        sessions=tuple(start + (at - invented.start) for at in invented.sessions),
        retention=layer.kept_for(invented.retention),
        people=tuple(people),
        user=layer.user.handle,
        head=played_by[invented.head],
        teams=tuple(teams.values()),
        general=general,
        incidents=incidents,
        releases=releases,
        reorganisations=tuple(
            Reorganisation(
                start + (at - invented.start), {played_by[who]: teams[key].key for who, key in moves.items()}
            )
            for at, moves in invented.reorganisations
        ),
        casual=frozenset(played_by[handle] for handle in invented.casual),
        in_full=layer.in_full(people),
    )


def _team(team: Team, layer: Layer, played_by: dict[str, str]) -> Team:
    return replace(
        team,
        key=layer.unused(team.key),
        name=layer.apart(team.name, "{code} {subject}"),
        channel=layer.channel(team.channel, or_busiest=True),
        lead=played_by[team.lead],
        members=tuple(played_by[handle] for handle in team.members),
        repo=Repository(layer.apart(team.repo.name, "{code}-{subject}").lower(), layer.codename.lower()),
        areas=tuple(_area(area, layer) for area in team.areas),
    )


def _area(area: Area, layer: Layer) -> Area:
    knob = area.knob._replace(name=layer.apart(area.knob.name))
    code = layer.apart(area.name, "{code} {subject}").removesuffix(area.name).lower()
    return replace(area, name=code + area.name, noun=code + area.noun, knob=knob)
