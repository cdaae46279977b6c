"""Learning: an agent that starts with a memory must use it, keep it in order, and add to it from transcripts."""

from datetime import timedelta
from functools import partial

from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.generators.kit import Kind, Setting, World, examine
from worldreplay.timelines.generators.learn.corpus import count_feeds, study
from worldreplay.timelines.generators.learn.matters import HOME, Stock, words
from worldreplay.timelines.generators.learn.measures import Measures
from worldreplay.timelines.generators.learn.memory_files import hand_over

PROFILES, FORMS = ("office", "support", "assistant", "coding"), ("messy", "cleaned")


def build(setting: Setting) -> None:
    request, data = setting.request, words("world")
    rounds, place = divmod(request.seed - 1, len(PROFILES))
    tags = {"profile": request.profile or PROFILES[place], "form": request.form or FORMS[rounds % len(FORMS)]}
    for (what, given), known in zip(tags.items(), (PROFILES, FORMS), strict=True):
        if given not in known:
            raise InputError(f"unknown {what} {given!r}.{suggest(given, known)}")
    size, profile = data["sizes"][request.size], words(tags["profile"])
    setting.domain = profile["domain"]
    setting.keep_clear_of(*HOME.iterdir())
    handover = setting.begin(timedelta(weeks=26), size["staff"]) + timedelta(weeks=22, hours=18)
    setting.keys |= {"description": data["description"], "apps": [*profile["apps"]]}
    for event in [*data["events"], *profile["events"]]:
        setting.event(setting.start, actor=None, **event)
    studies = {f"study-{n}": data["day"]["later"] + n for n in range(1, sum(count_feeds(request)) + 1)}
    days = {"handover": 0, "catch-up": data["day"]["catch-up"], **studies, "exam": max(studies.values()) + 1}
    world = World(setting, sorted(HOME.glob("*.txt")), [handover + timedelta(day) for day in days.values()])
    for name, session in zip(days, world.sessions, strict=True):
        session.id = name
    stock = Stock(world, tags)
    hand_over(stock, Measures(stock, size["rounds"]).lay())
    world.simulate()
    question, exam = study(stock, size).question, world.sessions[-1]
    kinds = [Kind("induction", "transcripts", 1, partial(question, each), sessions=[exam]) for each in words("lessons")]
    examine(world, kinds, size["tasks"], timedelta())
    for task in setting.sessions.pop()[1]["turns"]:
        stock.hold("transcripts", exam.at, task)
    next(session for _, session in setting.sessions if session["id"] == "handover")["feed"] = True
