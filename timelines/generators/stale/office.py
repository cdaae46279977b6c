"""Inventing a company to be the setting."""

import re
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from worldreplay.timelines.generators.cast import Casting
from worldreplay.timelines.generators.phrases import read_bank
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.stale.setting import STAGES, Period, Setting
from worldreplay.timelines.generators.stale.speech import WORDS

SOCIAL_CHANNEL = "random"
RETENTION = "14d"

_DOMAIN = "slotwise.example"
_FIRST_MONDAY = datetime(2025, 1, 6, 8, 30, tzinfo=UTC)
_PERIOD = timedelta(weeks=3)
_ROUNDS = {"small": 2, "full": 8}
_COLLEAGUES = {"small": 10, "full": 14}
_REMOTE = {"small": 2, "full": 6}


def invent(request: Request) -> Setting:
    dice = request.dice("office")
    # Nobody is named with a word that a message might use for something else.
    casting = Casting(dice, re.findall(r"[A-Za-z]+", str(read_bank(WORDS))))
    user, *colleagues = (casting.member(_DOMAIN) for _ in range(1 + _COLLEAGUES[request.size]))
    remote = tuple(casting.member(_DOMAIN) for _ in range(_REMOTE[request.size]))
    start = _FIRST_MONDAY + timedelta(weeks=dice.randrange(5))
    instants = [start + n * _PERIOD for n in range(_ROUNDS[request.size] + STAGES + 1)]
    periods = tuple(Period(*pair) for pair in pairwise(instants))
    return Setting(user, tuple(colleagues), "product", "office", "ENG", periods, remote)


def found(script: Script, setting: Setting) -> None:
    at, founder = setting.periods[0].start, setting.colleagues[0].handle
    for member in (setting.user, *setting.colleagues, *setting.remote):
        script.add_person(at, member)
    for channel in (setting.work_channel, setting.office_channel, SOCIAL_CHANNEL):
        script.event(at, "slack.create_channel", founder, {"name": channel})
    script.event(at, "linear.create_team", founder, {"key": setting.team, "name": "Engineering"})
