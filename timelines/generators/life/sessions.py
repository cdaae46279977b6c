"""When the agent is woken: to read the feed, and at each checkpoint for the two families of task."""

import json
from datetime import datetime
from random import Random

from worldreplay.timelines.generators.life.plans import Plan
from worldreplay.timelines.generators.life.quarters import BEGINNING, QUARTERS
from worldreplay.timelines.generators.life.scenes import Teller
from worldreplay.timelines.generators.life.tasks import SERVICE, STATE, Tasks, never_told
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Data, Script

_FEED_BYTES = 80_000
_BYTES_AROUND_ARGUMENTS = 170
"""A generous guess at what the feed adds to an event. Only compiling gives the true figure."""
_NEVER_TOLD = 3
_SMALL_SESSION = 3


def add_sessions(teller: Teller, plans: list[Plan], request: Request) -> None:
    script, dice = teller.script, request.dice("tasks")
    wakings = _feed_times(script)
    asked: set[tuple[str, str]] = set()
    for number, quarter in enumerate(QUARTERS):
        since = QUARTERS[number - 1].checkpoint if number else BEGINNING
        for place, at in enumerate((at for at in wakings if since < at <= quarter.checkpoint), 1):
            turns = script.session(f"{quarter.name}-feed-{place}", at, feed=True)
            if at == wakings[0]:
                turns.append({"say": teller.phrases.fill(teller.phrases.data("household.hello"), **teller.home.slots)})
        tasks = {plan.trait.name: Tasks(plan, number, teller) for plan in dice.sample(plans, len(plans))}
        if request.size == "full":
            questions = [about.state_completion() for about in tasks.values()]
            questions += [never_told(teller, number, dice) for _ in range(_NEVER_TOLD)]
            errands = [about.personalized_service(dice) for about in tasks.values() if about.holds]
        else:
            questions, errands = _a_few(tasks, asked, dice)
            if number == 0:
                questions[-1] = never_told(teller, number, dice)
        for name, turns in (("state", questions), ("service", errands)):
            script.session(f"{quarter.name}-{name}", quarter.checkpoint, keep=False).extend(
                dice.sample(turns, len(turns))
            )


def _a_few(tasks: dict[str, Tasks], asked: set[tuple[str, str]], dice: Random) -> tuple[list[Data], list[Data]]:
    """What has just ended or changed goes first, then what has not been asked yet."""

    def pick(family: str, names: list[str]) -> list[str]:
        def urgency(name: str) -> tuple[bool, bool, bool]:
            about = tasks[name]
            return about.is_update and not about.holds, about.is_update, (family, name) not in asked

        chosen = sorted(names, key=urgency, reverse=True)[:_SMALL_SESSION]
        asked.update((family, name) for name in chosen)
        return chosen

    questions = pick(STATE, list(tasks))
    errands = pick(SERVICE, [name for name in tasks if tasks[name].holds and name not in questions])
    return [tasks[n].state_completion() for n in questions], [tasks[n].personalized_service(dice) for n in errands]


def _feed_times(script: Script) -> list[datetime]:
    """Each checkpoint, and as many times between as keep every feed small."""
    checkpoints = [quarter.checkpoint for quarter in QUARTERS]
    times, size = set(checkpoints), 0
    for at, event in sorted(script.events, key=lambda pair: pair[0]):
        if at > checkpoints[0]:
            checkpoints, size = checkpoints[1:], 0
        if not event.quiet and (size := size + len(json.dumps(event.args)) + _BYTES_AROUND_ARGUMENTS) > _FEED_BYTES:
            times.add(at)
            size = 0
    return sorted(times)
