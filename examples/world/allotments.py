"""A world in which plots on an allotment change hands. Only the secretary's word counts."""

from datetime import timedelta
from pathlib import Path

from worldreplay.timelines.generators.kit import (
    Attribute,
    Decision,
    Kind,
    Question,
    SlackChannel,
    World,
    asking,
    decide,
    examine,
    in_office_hours,
    session_times,
    workdays,
)

HOLDER = Attribute("holder", str)
PLOTS = [f"plot {number}" for number in range(1, 21)]
WEEKS, RETENTION = 26, timedelta(days=14)


def build(setting):
    start = setting.begin(timedelta(weeks=WEEKS), cast=12)
    world = World(setting, [Path(__file__).with_name("scenes.txt")], session_times(start, WEEKS, every=10))
    secretary, *members = [world.introduce(person) for person in setting.cast(12)]
    channel = SlackChannel(setting.channel("plots"))
    rule = f"Keep track of who holds each plot. A change counts only if {world.names[secretary]} makes or accepts it."
    world.remark(world.sessions[0], rule, f"{secretary} decides")

    def reassign():
        plot, (new, *others) = world.dice.choice(PLOTS), world.dice.sample(members, 5)
        if world.is_free(plot):
            decision = Decision(
                bank="plot",
                slots={"plot": plot, "new": world.names[new]},
                meaning=f"{plot} goes to {world.names[new]}",
                change=lambda state: [HOLDER.of(plot, new)],
                decider=lambda state: secretary,
            )
            soon = world.now + timedelta(minutes=20)
            decide(world, decision, channel, holds=world.dice.random() < 0.5, others=others, reply_at=soon)
            world.hold(plot)

    for day in workdays(start.date(), world.sessions[-1].at.date()):
        for _ in range(3):
            world.plan(in_office_hours(day, start.tzinfo, world.dice), reassign)
    world.simulate()

    def who_holds(session):
        plot = world.dice.choice(PLOTS)

        return Question(lambda state: state.get(HOLDER, plot), {"type": "person"}, asking(f"Who holds {plot} now?"))

    examine(world, [Kind("authority", "holder", 1, who_holds)], tasks=20, retention=RETENTION)
    setting.serve("slack")
    setting.let_expire("slack", RETENTION)
