"""Projects, each with a launch day, a vendor and a budget. Linear's target date is never kept up."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.setting import Team
from worldreplay.timelines.generators.work.stories.debate import Debate, shuffled
from worldreplay.timelines.generators.work.stories.pacing import spread
from worldreplay.timelines.generators.work.talk import thread
from worldreplay.timelines.generators.work.topics import Topic, step
from worldreplay.timelines.generators.work.workdays import DAY, days_after, is_workday, spoken

_DECIDED_WITHIN, _ASKED_WITHIN, _LAUNCHED_WITHIN = 70, 150, 200
"""In days from the start of a project."""


def projects(chronicle: Chronicle, count: int) -> Iterator[Topic]:
    teams = chronicle.setting.teams
    for index, at in enumerate(spread(chronicle, count, 0.75 if count > len(teams) else 0.15)):
        yield from _project(chronicle, teams[index % len(teams)], chronicle.phrases.deal("project.catalogue"), at)


def _project(chronicle: Chronicle, team: Team, project: Data, at: datetime) -> list[Topic]:
    name, dice = project["name"], chronicle.dice
    slots = {"project": name, "goal": project["goal"], "service": project["service"]}
    channel = f"proj-{name.lower()}"
    chronicle.add(at, "slack.create_channel", team.lead, name=channel, topic=f"{name}: {project['goal']}")
    details = {"description": f"The aim: {project['goal']}.", "lead": team.lead, "teams": [team.key]}
    chronicle.add(at, "linear.create_project", team.lead, name=name, state="started", **details)
    cast = {"lead": team.lead, **dict(zip("ab", chronicle.colleagues(team, at), strict=False))}
    thread(chronicle, channel, at, chronicle.phrases.deal("project.kickoff"), cast, slots)

    def debate(kind: str, type: Data, values: list[object]) -> Debate:
        topic = Topic(kind, name, team, type, dict(slots), closes=at + _ASKED_WITHIN * DAY)
        return Debate(chronicle, topic, channel, shuffled(chronicle, values))

    vendors = dice.sample(chronicle.phrases.data("project.vendors"), 6)
    days = (at + offset * DAY for offset in range(_ASKED_WITHIN + 5, _LAUNCHED_WITHIN))
    launch = debate("launch", {"type": "date"}, [day.date().isoformat() for day in days if is_workday(day)])
    launch.topic.spell = lambda day: spoken(datetime.fromisoformat(day))
    least = 1000 * dice.randint(24, 90)
    budget = debate("budget", {"type": "money", "unit": "USD"}, list(range(least, least * 3 // 2, 1500)))
    budget.topic.spell = "${:,}".format
    debates = [launch, debate("vendor", {"type": "choice", "options": vendors}, vendors), budget]
    slowest, decided = dice.choice(debates), min(at + _DECIDED_WITHIN * DAY, chronicle.setting.end)
    for each in debates:
        each.run(each.begin(days_after(at, dice, 1, 12), slowly=each is slowest), decided)
    if dice.random() < 0.5:
        _enter_target(chronicle, launch.topic)
    _finish(chronicle, launch.topic, channel, cast)
    return [each.topic for each in debates]


def _enter_target(chronicle: Chronicle, launch: Topic) -> None:
    first = launch.history[0]
    at, lead = first.since + timedelta(hours=1), launch.team.lead
    entered = chronicle.add(at, "linear.update_project", lead, project=launch.subject, target_date=first.value)
    first.evidence.append(entered)
    first.solution = [step("linear_get_project", query=launch.subject)]


def _finish(chronicle: Chronicle, launch: Topic, channel: str, cast: dict[str, str]) -> None:
    if day := launch.history[-1].value:
        at = days_after(datetime.fromisoformat(day).replace(tzinfo=chronicle.setting.end.tzinfo), chronicle.dice, 0, 0)
        if at < chronicle.setting.end:
            thread(chronicle, channel, at, chronicle.phrases.deal("project.launched"), cast, launch.slots)
            chronicle.add(at, "linear.update_project", cast["lead"], project=launch.subject, state="completed")
