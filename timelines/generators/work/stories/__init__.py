"""The storylines that tasks rest on. Each is given a setting, and leaves events and the facts that they state."""

from dataclasses import dataclass

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.stories import code, incidents, instructions, projects, releases, teams
from worldreplay.timelines.generators.work.stories.tickets import handed_on
from worldreplay.timelines.generators.work.topics import Topic


@dataclass(frozen=True)
class Plot:
    """How many storylines there are of each kind. No area has two of one kind."""

    owners: int
    settings: int
    approvers: int
    tickets: int
    incidents: int
    features: int
    projects: int
    meetings: int
    instructions: int


def tell_stories(chronicle: Chronicle, plot: Plot) -> list[Topic]:
    areas = chronicle.dice.sample(chronicle.setting.areas, len(chronicle.setting.areas))

    def some(count: int) -> list[tuple[Team, Area]]:
        return chronicle.dice.sample(areas, min(count, len(areas)))

    # The first three kinds share their areas, so that one task can lead to the next.
    return [
        *teams.owners(chronicle, areas[: plot.owners]),
        *(code.setting(chronicle, *place) for place in areas[: plot.settings]),
        *(code.approver(chronicle, *place) for place in areas[: plot.approvers]),
        *(handed_on(chronicle, *place) for place in some(plot.tickets)),
        *incidents.outages(chronicle, some(plot.incidents)),
        *releases.trains(chronicle, [area for _, area in some(plot.features)]),
        *projects.projects(chronicle, plot.projects),
        *teams.meetings(chronicle, plot.meetings),
        *instructions.standing(chronicle, plot.instructions),
    ]
