"""The kit that worlds are made with. `docs/worlds/adding.md` shows a whole one."""

from worldreplay.timelines.generators.kit.calendar import in_office_hours, session_times, workdays
from worldreplay.timelines.generators.kit.decisions import Decision, decide
from worldreplay.timelines.generators.kit.places import LinearIssue, Place, PullRequest, SlackChannel
from worldreplay.timelines.generators.kit.questions import Gold, Kind, Question, asking, step
from worldreplay.timelines.generators.kit.setting import Setting
from worldreplay.timelines.generators.kit.state import Attribute, State, Unknown
from worldreplay.timelines.generators.kit.working import Working
from worldreplay.timelines.generators.kit.world import Session, World
from worldreplay.timelines.generators.kit.writing import examine

__all__ = [
    "Attribute",
    "Decision",
    "Gold",
    "Kind",
    "LinearIssue",
    "Place",
    "PullRequest",
    "Question",
    "Session",
    "Setting",
    "SlackChannel",
    "State",
    "Unknown",
    "Working",
    "World",
    "asking",
    "decide",
    "examine",
    "in_office_hours",
    "session_times",
    "step",
    "workdays",
]
