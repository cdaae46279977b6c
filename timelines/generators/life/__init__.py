"""Fifteen months of one person's life in sixteen apps, by DynamicMem's method."""

from pathlib import Path

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.life.evidence import show
from worldreplay.timelines.generators.life.filler import add_pastimes, add_routines, add_stories
from worldreplay.timelines.generators.life.household import Household
from worldreplay.timelines.generators.life.plans import plan_traits
from worldreplay.timelines.generators.life.quarters import QUARTERS, RETENTION_DAYS, ZONE
from worldreplay.timelines.generators.life.scenes import Teller
from worldreplay.timelines.generators.life.sessions import add_sessions
from worldreplay.timelines.generators.life.traits import read_traits
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.times import iso

WORDS = Path(__file__).parent / "words"

_APPS = (
    "amazon", "assistant", "chase", "fitbit", "gmail", "goodreads", "google", "instagram",
    "linkedin", "maps", "netflix", "notion", "robinhood", "spotify", "ubereats", "whatsapp",
)  # fmt: skip
_KEEP_ALL_HISTORY = ("chase", "robinhood")


def generate(request: Request) -> Script:
    if request.scale < 1:
        raise InputError(f"a life needs all its history, so --scale must be at least 1, not {request.scale:g}.")
    phrases = Phrases(WORDS, request.dice("words"))
    traits = read_traits(phrases)
    home = Household(phrases, traits, request.dice("household"))
    script = Script(
        request.name,
        description="Fifteen months of one person's habits, tastes and circumstances, in sixteen consumer apps.",
        apps=list(_APPS),
        user=home.user.handle,
        timezone=ZONE.key,
        retention={app: f"{RETENTION_DAYS}d" for app in _APPS if app not in _KEEP_ALL_HISTORY},
        checkpoints={quarter.name: iso(quarter.checkpoint) for quarter in QUARTERS},
    )
    plans = plan_traits(traits, home, request)
    home.set_up(script, [plan.trait for plan in plans])
    teller = Teller(script, home, phrases, request.dice("clock"))
    for plan in plans:
        show(plan, teller, request.dice("evidence", plan.trait.name))
    add_stories(teller, request)
    add_routines(teller, request)
    add_pastimes(teller, request)
    add_sessions(teller, plans, request)
    return script
