"""A long-running ticket that passes from hand to hand, often without a word."""

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.stories.debate import among_colleagues
from worldreplay.timelines.generators.work.stories.pacing import during
from worldreplay.timelines.generators.work.talk import voiced
from worldreplay.timelines.generators.work.topics import Topic, cite, step
from worldreplay.timelines.generators.work.workdays import days_after


def handed_on(chronicle: Chronicle, team: Team, area: Area) -> Topic:
    dice, phrases, at = chronicle.dice, chronicle.phrases, during(chronicle, 0, 0.6)
    holder = chronicle.colleagues(team, at)[0]
    details = {"title": area.epic, "description": phrases.say("ticket.described", **area.slots), "priority": 2}
    issue = chronicle.add(at, "linear.create_issue", team.lead, team=team.key, assignee=holder, state="Todo", **details)
    topic = Topic("ticket", f"{area.name} epic", team, {"type": "person"}, {"ticket": issue.mention()}, area=area)
    topic.slots["epic"] = area.epic
    debate = among_colleagues(chronicle, topic, team.channel)
    solution = [step("linear_list_issues", query=area.epic)]
    topic.hold(holder, evidence=[issue], solution=solution)
    for _ in range(dice.choice((2, 2, 3))):
        at = days_after(at, dice, 18, 40)
        if at > chronicle.setting.end:
            return topic
        old, holder = topic.history[-1], chronicle.colleagues(team, at, [claim.value for claim in topic.history])[0]
        claims = {"old": old, "new": topic.hold(holder, solution=solution)}
        with chronicle.quietly(dice.random() < 0.6):
            change = {"assignee": holder, "state": "In Progress"}
            cite(chronicle.add(at, "linear.update_issue", old.value, issue=issue.ref(), **change), "{old}{new}", claims)
            note = phrases.deal("ticket.handover")
            body = voiced(chronicle, old.value, note, topic.slots_with(claims))
            cite(chronicle.add(at, "linear.comment", old.value, issue=issue.ref(), body=body), note, claims)
        at = debate.confuse(at, ["outdated"])
    topic.closes = days_after(at, dice, 35, 60)
    if topic.closes < chronicle.setting.end:
        chronicle.add(topic.closes, "linear.update_issue", holder, issue=issue.ref(), state="Done")
    return topic
