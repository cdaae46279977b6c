"""Tickets that are talked through and closed with no change to the code."""

from datetime import datetime

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.filler.chatter import cast_of, slots_of
from worldreplay.timelines.generators.work.talk import lines_of, names, voiced
from worldreplay.timelines.generators.work.workdays import days_after, minutes_after


def paperwork(chronicle: Chronicle, at: datetime) -> None:
    """In a scene, `a` files the ticket and `b` takes it up."""
    dice, phrases = chronicle.dice, chronicle.phrases
    team, area = dice.choice(chronicle.setting.areas)
    words, cast = phrases.deal("paperwork.tickets"), cast_of(chronicle, team, at)
    slots = names(chronicle, cast) | slots_of(chronicle, team, area)
    opening, *comments = lines_of(words["talk"])
    issue = chronicle.add(
        at,
        "linear.create_issue",
        cast["a"],
        team=team.key,
        title=phrases.fill(words["title"], **slots),
        description=voiced(chronicle, cast["a"], opening.template, slots),
        priority=dice.choice((0, 2, 3, 3, 4)),
        labels=[words["label"]],
    ).ref()
    at = days_after(at, dice, 1, 6)
    if words["ends"] == "Done":
        chronicle.add(at, "linear.update_issue", cast["b"], issue=issue, assignee=cast["b"], state="In Progress")
    for role, template in comments:
        at = minutes_after(at, dice, 240)
        chronicle.add(
            at, "linear.comment", cast[role], issue=issue, body=voiced(chronicle, cast[role], template, slots)
        )
    if words["ends"] != "Backlog":
        chronicle.add(minutes_after(at, dice, 30), "linear.update_issue", cast["b"], issue=issue, state=words["ends"])
