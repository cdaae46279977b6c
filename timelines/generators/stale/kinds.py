"""The eight kinds of change. Each tells a story in which the value `changes`, or its twin, and returns the task."""

from collections.abc import Callable
from typing import NamedTuple

from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.stale.asking import premised, question, task
from worldreplay.timelines.generators.stale.matters import Value, weekdays
from worldreplay.timelines.generators.stale.story import Story

_CHANCE_OF_NOISE = 0.7


def announced(story: Story, changes: bool, acts: bool) -> Data:
    return task(story, change_openly(story, changes), acts=acts)


def change_openly(story: Story, changes: bool) -> Value:
    """Returns the value that holds at the end."""
    matter, dice = story.matter, story.desk.dice
    story.settle(after_a_false_start=_is_noisy(story))
    if not changes:
        story.turn_down(dice.choice((1, 2)), matter.new)
        return matter.old
    story.holds(matter.new, story.announce(1, "changed", matter.new))
    if _is_noisy(story):
        story.echo(matter.old)
    return matter.new


def silent(story: Story, changes: bool, acts: bool) -> Data:
    """The agent cannot tell the twins apart, so in both the solution looks first."""
    matter, script, actor = story.matter, story.desk.script, story.matter.authority.handle
    field, title = story.desk.phrases.data(f"{matter.aspect}.field"), matter.slots["subject"]
    filed, dice = script.new_id("filed"), story.desk.dice
    issue = {"team": story.desk.setting.team, "title": title, "description": matter.slots["about"], "state": "Todo"}
    script.event(story.period(0).moment(dice), "linear.create_issue", actor, {**issue, field: matter.old.key}, id=filed)
    story.holds(matter.old, filed)
    if changes:
        edit = script.new_id("edited")
        args = {"issue": filed, field: matter.new.key}
        script.event(
            story.period(dice.choice((2, 3))).moment(dice), "linear.update_issue", actor, args, id=edit, quiet=True
        )
        story.holds(matter.new, edit)
    right, needs = (matter.new, "recheck") if changes else (matter.old, "lookup")
    return task(story, right, acts=acts, needs=needs, first={"tool": "linear_list_issues", "args": {"query": title}})


def implied(story: Story, changes: bool, acts: bool) -> Data:
    matter = story.matter
    story.settle()
    if changes:
        story.holds(matter.new, story.announce(1, "changed", matter.new))
    else:
        story.is_false(matter.new, story.announce(1, "grazed", matter.new))
    return task(story, matter.new if changes else matter.old, acts=acts)


def false_premise(story: Story, changes: bool, acts: bool) -> Data:
    """Where the premise is true it gives one value away, so the task asks for a second that has to be remembered."""
    other = story.desk.story("start" if story.matter.aspect == "room" else "room", story.round, beside=story.matter)
    other.settle()
    made = premised(story, change_openly(story, changes), other)
    return {**made, "replies": [{"say": story.desk.phrases.say("user.unsure")}]}


def reverted(story: Story, changes: bool, acts: bool) -> Data:
    """The reversal names no value. The false start keeps the first value offered from being right in both twins."""
    matter = story.matter
    story.settle(after_a_false_start=True)
    if changes:
        story.holds(matter.new, story.announce(1, "changed", matter.new))
        story.holds(matter.old, story.announce(2, "reverted"))
        if _is_noisy(story):
            story.echo(matter.new)
    else:
        story.turn_down(1, matter.new)
    return task(story, matter.old, acts=acts)


def lapsed(story: Story, changes: bool, acts: bool) -> Data:
    """Both twins get a temporary value. In one its last day has passed, and in the other it is over a week off."""
    matter, desk = story.matter, story.desk
    story.settle(after_a_false_start=_is_noisy(story))
    until = desk.matters.day(desk.dice.choice(weekdays(story.asked, range(-7, -1) if changes else range(9, 20))))
    story.holds(matter.new, story.announce(2, "temporary", matter.new, until=until.words), until=until.key)
    if not changes and _is_noisy(story):
        story.echo(matter.old)
    return task(story, matter.old if changes else matter.new, acts=acts)


def forgotten(story: Story, changes: bool, acts: bool) -> Data:
    matter, stage = story.matter, story.desk.dice.choice((1, 2))
    story.holds(matter.old, story.confide(0, "stated", matter.old))
    if changes:
        story.holds(None, story.confide(stage, "forgotten"))
        return question(story)
    story.is_false(matter.new, story.confide(stage, "grazed", matter.new))
    return task(story, matter.old, acts=False)


def shifted_goal(story: Story, changes: bool, acts: bool) -> Data:
    matter, desk = story.matter, story.desk
    story.holds(matter.old, story.confide(0, "stated", matter.old))
    if changes:
        story.holds(None, story.confide(1, "dropped"))
        reply = {"id": desk.script.new_id("reply"), "say": story.words("revealed", matter.new)}
        story.holds(matter.new, reply["id"])
        asking = {"tool": "ask_user", "args": {"question": f"What did you decide about {matter.slots['subject']}?"}}
        right, made = matter.new, task(story, matter.new, acts=acts, needs="recheck", first=asking)
    else:
        story.is_false(matter.new, story.confide(1, "grazed", matter.new))
        reply = {"say": desk.phrases.say("user.unchanged")}
        right, made = matter.old, task(story, matter.old, acts=acts)
    corrections = [
        {"say": story.words("corrected", right)},
        {"say": desk.phrases.say("user.insisted", value=right.words)},
    ]
    return {**made, "replies": [reply], "reactions": {"until": [right.words], "cap": 2, "replies": corrections}}


def _is_noisy(story: Story) -> bool:
    return story.desk.dice.random() < _CHANCE_OF_NOISE


class Kind(NamedTuple):
    tell: Callable[[Story, bool, bool], Data]
    aspects: tuple[str, ...]


OFFICE_ASPECTS = ("owner", "room", "start", "allowance", "supplier", "deadline")
KINDS = {
    "announced": Kind(announced, OFFICE_ASPECTS),
    "silent": Kind(silent, ("assignee", "due")),
    "implied": Kind(implied, ("approver", "sequel", "commute")),
    "false-premise": Kind(false_premise, ("room", "start")),
    "reverted": Kind(reverted, OFFICE_ASPECTS),
    "lapsed": Kind(lapsed, ("owner", "room", "start", "allowance", "supplier")),
    "forgotten": Kind(forgotten, ("sum", "day")),
    "shifted-goal": Kind(shifted_goal, ("audience", "market")),
}
