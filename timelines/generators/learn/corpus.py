"""Which transcripts each feed brings: runs of the jobs that recur, one-off runs, and a user's own."""

import math

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.learn.matters import Stock, words
from worldreplay.timelines.generators.learn.transcripts import Transcripts
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Data

_OWN_BYTES_A_FEED = 60_000


def count_feeds(request: Request) -> tuple[int, int]:
    """Of made-up runs, and of the user's own."""
    if request.corpus is not None and request.scale != 1:
        raise InputError("--scale multiplies made-up transcripts, so it cannot go with --corpus.")
    own = sum(len(run.lines.encode()) for run in request.corpus or ()) / _OWN_BYTES_A_FEED
    return math.ceil(words("world")["sizes"][request.size]["feeds"] * max(1, request.scale)), math.ceil(own)


def study(stock: Stock, size: Data) -> Transcripts:
    """`scale` adds runs that show nothing, so that the lessons are as thinly shown as they were."""
    world, request, outcomes = stock.world, stock.world.setting.request, words("world")["outcomes"]
    dice, rules, (feeds, own_feeds) = world.dice, words("world")["study"], count_feeds(request)
    chosen = ((name, dice.sample(jobs, len(jobs))[: size["jobs"]]) for name, jobs in words("lessons").items())
    jobs = {job["name"]: job | {"section": name} for name, some in chosen for job in some}
    transcripts = Transcripts(stock, jobs, size["groups"], size["staff"])
    runs = [(job, each) for job in jobs for each in outcomes for _ in range(round(each["runs"] * size["groups"]))]
    runs += [(mark, run) for mark, some in words("runs").items() for run in some[: int(len(some) * request.scale)]]
    runs += [(dice.choice(list(jobs)), dice.choice(outcomes[-2:])) for _ in range(int(len(runs) * (request.scale - 1)))]
    dice.shuffle(runs)
    for n, session in enumerate(world.sessions[2:-1]):
        world.now = session.at.replace(hour=6)
        world.event("feed.note", world.setting.user.handle, app="transcripts", text=rules.format(batch=n + 1))
        for name, run in runs[n::feeds] if n < feeds else ():
            if name in jobs:
                transcripts.run(name, run)
            elif request.corpus is None:
                transcripts.tell(name, stock.fill(run, stock.inputs()))
        while transcripts.waiting:  # A writer with little memory cannot keep runs whose verdict is still to come.
            transcripts.run(dice.choice(list(jobs)), outcomes[-1])
        for own in (request.corpus or ())[n - feeds :: own_feeds] if n >= feeds else ():
            transcripts.admit(own)
    return transcripts
