"""Inventing a company to be the setting."""

import re
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from worldreplay.timelines.generators.cast import Casting
from worldreplay.timelines.generators.phrases import read_bank
from worldreplay.timelines.generators.request import Request, Size
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.stale.setting import STAGES, Period, Setting
from worldreplay.timelines.generators.stale.speech import WORDS

RETENTION = "14d"
COLLEAGUES = {"small": 10, "full": 14}
REMOTE = {"small": 2, "full": 6}

_DOMAIN = "slotwise.example"
_FIRST_MONDAY = datetime(2025, 1, 6, 8, 30, tzinfo=UTC)
_PERIOD = timedelta(weeks=3)
_ROUNDS = {"small": 2, "full": 8}


def invent(request: Request) -> Setting:
    dice = request.dice("office")
    # Nobody is named with a word that a message might use for something else.
    casting = Casting(dice, re.findall(r"[A-Za-z]+", str(read_bank(WORDS))))
    user, *colleagues = (casting.member(_DOMAIN) for _ in range(1 + COLLEAGUES[request.size]))
    remote = tuple(casting.member(_DOMAIN) for _ in range(REMOTE[request.size]))
    periods = periods_from(_FIRST_MONDAY + timedelta(weeks=dice.randrange(5)), request.size)
    return Setting(user, tuple(colleagues), "product", "office", "random", "ENG", periods, remote)


def length_of(size: Size) -> timedelta:
    return (_ROUNDS[size] + STAGES) * _PERIOD


def periods_from(start: datetime, size: Size) -> tuple[Period, ...]:
    instants = (start + n * _PERIOD for n in range(length_of(size) // _PERIOD + 1))
    return tuple(Period(*pair) for pair in pairwise(instants))


def found(script: Script, setting: Setting) -> None:
    at, founder = setting.periods[0].start, setting.colleagues[0].handle
    for member in (setting.user, *setting.colleagues, *setting.remote):
        script.add_person(at, member)
    for channel in (setting.work_channel, setting.office_channel, setting.social_channel):
        script.event(at, "slack.create_channel", founder, {"name": channel})
    script.event(at, "linear.create_team", founder, {"key": setting.team, "name": "Engineering"})
