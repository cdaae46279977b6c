"""The ordinary working day, on which no task rests."""

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.filler.chatter import chat
from worldreplay.timelines.generators.work.filler.chores import Codebase
from worldreplay.timelines.generators.work.filler.tickets import paperwork
from worldreplay.timelines.generators.work.workdays import DAY, days_after, is_workday
from worldreplay.timelines.progress import tracked

_CHATS, _CHORES, _TICKETS = 9.3, 3.1, 2.8
"""On a working day at a pace of 1."""


def fill(chronicle: Chronicle, pace: float) -> None:
    setting, dice = chronicle.setting, chronicle.dice
    codebase = Codebase(chronicle)
    days = [setting.start + offset * DAY for offset in range((setting.end - setting.start).days)]
    for day in tracked(days, "Filling days"):
        for rate, episode in ((_CHATS, chat), (_CHORES, codebase.chore), (_TICKETS, paperwork)):
            count = int(rate * pace * dice.uniform(0.5, 1.5) + dice.random()) if is_workday(day) else 0
            for at in sorted(days_after(day, dice, 0, 0) for _ in range(count)):
                with chronicle.aside():
                    episode(chronicle, at)
