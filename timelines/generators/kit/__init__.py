"""The kit that worlds are made with. `docs/worlds/adding.md` shows a whole one."""

from worldreplay.timelines.generators.kit.calendar import DAY, WEEK, in_office_hours, session_times, workdays
from worldreplay.timelines.generators.kit.decisions import Decision, Stated, decide
from worldreplay.timelines.generators.kit.ledger import Happening, nothing
from worldreplay.timelines.generators.kit.places import LinearIssue, Place, PullRequest, SlackChannel
from worldreplay.timelines.generators.kit.questions import Gold, Instruction, Kind, Question, Task, asking, step
from worldreplay.timelines.generators.kit.scenes import Deck, Line
from worldreplay.timelines.generators.kit.setting import Setting
from worldreplay.timelines.generators.kit.state import CLOSED, Attribute, Effects, Entry, Query, State, Unknown, answer
from worldreplay.timelines.generators.kit.tables import map_texts, tables_in
from worldreplay.timelines.generators.kit.working import Working
from worldreplay.timelines.generators.kit.world import IN_PASSING, NEWS, QUIET, Session, Told, World
from worldreplay.timelines.generators.kit.writing import examine
from worldreplay.timelines.generators.script import Data

__all__ = [
    "CLOSED", "DAY", "IN_PASSING", "NEWS", "QUIET", "WEEK", "Attribute", "Data", "Decision", "Deck", "Effects", "Entry",
    "Gold", "Happening", "Instruction", "Kind", "Line", "LinearIssue", "Place", "PullRequest", "Query", "Question",
    "Session", "Setting", "SlackChannel", "State", "Stated", "Task", "Told", "Unknown", "Working", "World", "answer",
    "asking", "decide", "examine", "in_office_hours", "map_texts", "nothing", "session_times", "step", "tables_in",
    "workdays",
]  # fmt: skip
