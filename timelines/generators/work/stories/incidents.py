"""Outages: a first theory, a fix, a count of the harm done, and a postmortem that may later be overturned."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from string import Template

from worldreplay.timelines.generators.work.chronicle import Chronicle, Happening
from worldreplay.timelines.generators.work.pulls import Edit, commit
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.stories.debate import Debate, among_colleagues, shuffled
from worldreplay.timelines.generators.work.stories.pacing import spread
from worldreplay.timelines.generators.work.topics import Topic, cite, step
from worldreplay.timelines.generators.work.workdays import days_after


def outages(chronicle: Chronicle, places: list[tuple[Team, Area]]) -> Iterator[Topic]:
    last = 0.85 if len(places) > len(chronicle.setting.teams) else 0.4
    for (team, area), at in zip(places, spread(chronicle, len(places), last), strict=True):
        outage = _Outage(chronicle, team, area, at)
        yield from (outage.cause(), outage.fix(), outage.impact())


class _Outage:
    def __init__(self, chronicle: Chronicle, team: Team, area: Area, at: datetime) -> None:
        self._chronicle, self._team, self._area, self._at = chronicle, team, area, at
        self._dice, self._channel = chronicle.dice, chronicle.setting.incidents
        self._issue = chronicle.add(
            at,
            "linear.create_issue",
            team.lead,
            team=team.key,
            title=f"Outage: {area.name}",
            description=chronicle.phrases.say("cause.described", symptom=area.symptom),
            state="In Progress",
            priority=1,
            labels=["Incident"],
        )
        self._finding = step("linear_list_issues", query=f"Outage: {area.name}")

    def cause(self) -> Topic:
        chronicle, dice = self._chronicle, self._dice
        suspects = dice.sample(chronicle.phrases.data("cause.components"), 6)
        topic = self._topic("cause", type="choice", options=suspects)
        theory, *findings = dice.sample(suspects, 3)
        others = [suspect for suspect in suspects if suspect not in findings]
        debate = Debate(chronicle, topic, self._channel, shuffled(chronicle, others))
        debate.play("alarm", self._at + timedelta(minutes=2), {"rival": topic.plant(theory)})
        at = self._conclude(topic, "postmortem", findings[0], days_after(self._at, dice, 6, 9)).at
        chronicle.add(at, "linear.update_issue", self._team.lead, issue=self._issue.ref(), state="Done")
        if dice.random() < 0.6:
            with chronicle.quietly(dice.random() < 0.7):
                at = self._conclude(topic, "overturned", findings[1], days_after(at, dice, 12, 30)).at
        debate.confuse(at)
        return topic

    def fix(self) -> Topic:
        chronicle, area, topic = self._chronicle, self._area, self._topic("fix", type="person")
        debate = among_colleagues(chronicle, topic, self._channel)
        at, ticket = days_after(self._at, self._dice, 2, 3), self._issue.mention()
        volunteer, author = chronicle.colleagues(self._team, at)[:2]
        debate.play("promised", self._at + timedelta(hours=2), {"rival": topic.plant(volunteer)})
        patch = chronicle.phrases.deal("fix.patches")
        edit = Edit(f"{area.package}/{patch['module']}.py", None, Template(patch["code"]).substitute(area.slots))
        message = f"{chronicle.phrases.fill(patch['message'], **area.slots)}\n\nFixes {ticket}."
        with chronicle.quietly(self._dice.random() < 0.7):
            made = commit(chronicle, at, author, self._team.repo, message, edit)
        topic.hold(author, evidence=[made], solution=[self._finding, step("github_search_commits", query=ticket)])
        return topic

    def impact(self) -> Topic:
        topic, dice = self._topic("impact", type="number"), self._dice
        middle = dice.randint(260, 880)
        counts = shuffled(self._chronicle, range(middle - 110, middle + 110, 7))
        debate = Debate(self._chronicle, topic, self._channel, counts)
        debate.round(debate.begin(days_after(self._at, dice, 1, 2)))
        return topic

    def _topic(self, kind: str, **type: object) -> Topic:
        slots: dict[str, object] = {"ticket": self._issue.mention(), "symptom": self._area.symptom}
        return Topic(kind, f"{self._area.name} outage", self._team, type, slots, area=self._area)

    def _conclude(self, topic: Topic, words: str, cause: str, at: datetime) -> Happening:
        claims = {"old": topic.history[-1]} if topic.history else {}
        reading = step("linear_list_comments", issueId=self._issue.mention())
        claims["new"] = topic.hold(cause, solution=[self._finding, reading])
        template = self._chronicle.phrases.deal(f"cause.{words}")
        body = self._chronicle.phrases.fill(template, **topic.slots_with(claims))
        comment = self._chronicle.add(at, "linear.comment", self._team.lead, issue=self._issue.ref(), body=body)
        cite(comment, template, claims)
        return comment
