"""A company's working life in Slack, Linear, Git and GitHub."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from worldreplay.timelines.generators.kit import WEEK, Kind, Question, Setting, World, examine, session_times
from worldreplay.timelines.generators.kit.questions import Draw
from worldreplay.timelines.generators.work import duties, questions, surveys
from worldreplay.timelines.generators.work.asking import Occasion
from worldreplay.timelines.generators.work.company import HOME, TRADES, Company, headcount, words
from worldreplay.timelines.generators.work.office import NEWS, Office
from worldreplay.timelines.generators.work.rules import RETENTION
from worldreplay.timelines.generators.work.year import plan_year


class _Size(NamedTuple):
    period: str
    weeks: int
    teams: int
    tasks: int
    workdays_between_sessions: int
    scenes: str
    """Which files of each subject: a small world leaves out those of long scenes."""


SIZES = {"small": _Size("Three months", 13, 2, 40, 6, "{}.txt"), "full": _Size("A year", 52, 6, 300, 3, "{}*.txt")}

_SCENES = ("user", "people", "projects", "office", "engineering")


def build(setting: Setting) -> None:
    """`scale` multiplies the teams and the sessions, so that a feed stays as long as it was."""
    request, size = setting.request, SIZES[setting.request.size]
    trade, teams = request.dice("trade").choice(TRADES), max(1, round(size.teams * request.scale))
    scenes = [file for name in (*_SCENES, trade) for file in sorted((HOME / "scenes").glob(size.scenes.format(name)))]
    setting.domain = words(f"companies/{trade}")["domain"]
    setting.keep_clear_of(*scenes, NEWS, HOME / "names.yaml", HOME / "companies" / f"{trade}.yaml")
    start = setting.begin(size.weeks * WEEK, headcount(teams))
    every = size.workdays_between_sessions * min(1, size.teams / teams)
    world = World(setting, scenes, session_times(start, size.weeks, every))
    office = Office(world, company := Company(world, trade, teams))
    setting.describe(f"{size.period} at {company.what}, in Slack, Linear, Git and GitHub.")
    setting.serve("slack", "linear", "git", "github")
    plan_year(office)
    world.simulate()
    setting.keys["pools"] = {
        "areas": {"options": sorted(area for team in company.teams for area in team.areas)},
        "vendors": {"options": sorted(vendor for team in company.teams for vendor in team.vendors)},
        "projects": {"options": sorted(project.name for team in company.teams for project in team.projects)},
    }
    examine(world, _kinds(office), size.tasks, RETENTION, hard=True)
    setting.let_expire("slack", RETENTION)


def _kinds(office: Office) -> list[Kind]:
    def drawn(make: Callable[..., Question | None], **how: Any) -> Draw:
        return lambda session: make(Occasion(office, session), **how)

    def pair(make: Callable[..., Question | None], flag: str, first: bool = True) -> tuple[Draw, Draw]:
        return drawn(make, **{flag: first}), drawn(make, **{flag: not first})

    watch = partial(drawn, duties.watch)
    return [
        Kind("whole", "total", 0.04, drawn(surveys.total)),
        Kind("whole", "set", 0.04, drawn(surveys.complete_set)),
        Kind("whole", "launches", 0.06, drawn(surveys.launching)),
        Kind("whole", "money", 0.04, drawn(surveys.short_of_money)),
        Kind("whole", "trouble", 0.05, drawn(surveys.in_trouble)),
        Kind("prospective", "near-miss", 0.05, watch(outcome="met"), watch(outcome="near miss")),
        Kind("prospective", "withdrawn", 0.02, watch(outcome="met"), watch(outcome="withdrawn")),
        Kind("decline", "over-budget", 0.04, *pair(duties.spend, "over", first=False)),
        Kind("decline", "barred", 0.025, *pair(duties.order, "barred", first=False)),
        Kind("standing", "assignee", 0.045, *pair(duties.work_for_somebody, "rule_applies")),
        Kind("standing", "due-date", 0.035, drawn(duties.work_for_a_project)),
        Kind("as_of", "incident", 0.035, *pair(questions.owner_at_incident, "corrected")),
        Kind("as_of", "day", 0.03, *pair(questions.holder_on_a_day, "backdated")),
        Kind("as_of", "succession", 0.02, drawn(questions.succession)),
        Kind("authority", "deputy", 0.06, *pair(questions.contested, "by_deputy")),
        Kind("authority", "claim", 0.025, drawn(questions.unanswered_claim)),
        Kind("authority", "unsettled", 0.015, drawn(questions.unsettled)),
        Kind("chain", "description", 0.08, drawn(questions.chain)),
        Kind("chain", "by-date", 0.06, drawn(surveys.by_launch_date)),
        Kind("chain", "follow-up", 0.02, drawn(questions.project_then_launch)),
        Kind("oblique", "unnamed", 0.09, *pair(questions.unnamed_change, "holds")),
        Kind("silent", "ticket", 0.027, *pair(questions.ticket_now, "changed")),
        Kind("silent", "constant", 0.027, *pair(questions.constant_now, "changed")),
        Kind("own", "aside", 0.056, drawn(questions.after_an_aside)),
    ]
