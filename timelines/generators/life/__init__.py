"""Fifteen months of one person's life in sixteen apps, by DynamicMem's method."""

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kit import DAY, Setting, examine
from worldreplay.timelines.generators.life.habits import Habit
from worldreplay.timelines.generators.life.household import Household, table
from worldreplay.timelines.generators.life.milestones import plan_milestones
from worldreplay.timelines.generators.life.tasks import Examiner
from worldreplay.timelines.generators.life.topics import Topic

RETENTION = 7 * DAY


def build(setting: Setting) -> None:
    """`scale` multiplies how much is said in a day, and the sessions with it."""
    request, words = setting.request, table("household")
    if request.scale < 1:
        raise InputError(f"a life needs all its history, so --scale must be at least 1, not {request.scale:g}.")
    home = Household(setting)
    setting.describe(f"Fifteen months in the life of {home.slots['job']}, in sixteen consumer apps.")
    setting.serve(*words["apps"])
    milestones = plan_milestones(home)
    topics = {name: Topic(home, milestones, name) for name in table("topics")}
    habits = [Habit(home, name) for names, count in home.size.habits for name in home.dice.sample(names, count)]
    home.lay_down_rules(routines="; ".join(habit.spec.noun for habit in habits))
    home.plan_talk()
    home.world.simulate()
    examiner = Examiner(home, topics, habits, milestones)
    kinds = [examiner.kind(**each) for each in table("tasks")["kinds"]]
    examine(home.world, kinds, home.size.tasks, RETENTION, hard=True)
    for task in setting.tasks:
        if len((fact := setting.facts[task["id"]])["history"]) > 1 or "planted" in fact:
            task["tags"]["conflict"] = "yes"
    for app in (app for app in words["apps"] if app not in words["keep_history"]):
        setting.let_expire(app, RETENTION)
