"""Facts that live in a file: a constant, and who signs off migrations. Each has its file to itself."""

from collections.abc import Callable
from datetime import datetime
from string import Template
from typing import Any

from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.pulls import Edit, Pull, commit
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.stories.debate import Debate, among_colleagues, shuffled
from worldreplay.timelines.generators.work.stories.pacing import during
from worldreplay.timelines.generators.work.talk import voiced
from worldreplay.timelines.generators.work.topics import Topic, cite, step
from worldreplay.timelines.generators.work.workdays import days_after

_MOST_DECLINED = 2
_DIFF = "-{old} +{new} +{rival}"
"""A diff states the values on both its sides."""


def setting(chronicle: Chronicle, team: Team, area: Area) -> Topic:
    knob, path = area.knob, f"{area.package}/limits.py"
    slots = {"knob": knob.name, "constant": knob.constant, "comment": knob.comment, "path": path}
    type = {"type": "number", "unit": knob.unit} if knob.unit else {"type": "number"}
    topic = Topic("setting", area.name, team, type, dict(slots), area=area)
    topic.spell = lambda value: f"{value} {knob.unit or ''}".strip()
    values = shuffled(chronicle, knob.values)
    _File(chronicle, Debate(chronicle, topic, team.channel, values), values).tell()
    return topic


def approver(chronicle: Chronicle, team: Team, area: Area) -> Topic:
    path = f"{area.package}/migrations/APPROVER"
    topic = Topic("approver", area.name, team, {"type": "person"}, {"path": path}, area=area)
    _File(chronicle, among_colleagues(chronicle, topic, team.channel), lambda at: chronicle.colleagues(team, at)).tell()
    return topic


def file_text(chronicle: Chronicle, topic: Topic, value: object) -> str:
    return Template(chronicle.phrases.data(f"{topic.kind}.file")).substitute(topic.slots_with({}), value=value)


class _File:
    def __init__(self, chronicle: Chronicle, debate: Debate, values: Callable[[datetime], Any]) -> None:
        self._chronicle, self._debate, self._values = chronicle, debate, values
        self._topic = topic = debate.topic
        self._repo, self._path = topic.team.repo, str(topic.slots["path"])
        self._solution = [
            step("github_search_code", query=f"{topic.slots.get('constant', 'migrations')} {topic.subject}"),
            step("git_show", repo_path=f"/repos/{self._repo.name}", revision=f"{self._repo.branch}:{self._path}"),
        ]

    def tell(self) -> None:
        chronicle, topic, dice = self._chronicle, self._topic, self._chronicle.dice
        at = during(chronicle, 0, 0.15)
        first = topic.hold(self._unused(at), solution=self._solution)
        message = chronicle.phrases.say(f"{topic.kind}.added", **topic.slots_with({}))
        edit = Edit(self._path, None, file_text(chronicle, topic, first.value))
        first.evidence.append(commit(chronicle, at, topic.team.lead, self._repo, message, edit))
        at = days_after(at, dice, 15, 60)
        while at < chronicle.setting.end:
            with chronicle.quietly(dice.random() < 0.6):
                at = self._propose(at, merged=True)
            if dice.random() < 0.3 and len(topic.planted) < _MOST_DECLINED:
                at = self._propose(days_after(at, dice, 2, 12), merged=False)
            at = days_after(self._debate.confuse(at, ["outdated"]), dice, 55, 110)

    def _propose(self, at: datetime, *, merged: bool) -> datetime:
        chronicle, topic = self._chronicle, self._topic
        old, value = topic.history[-1], self._unused(at)
        new = topic.hold(value, solution=self._solution) if merged else topic.plant(value)
        claims = {"old": old, "new" if merged else "rival": new}
        words = chronicle.phrases.deal(f"{topic.kind}.{'merged' if merged else 'declined'}")
        author, slots = chronicle.colleagues(topic.team, at, besides=[old.value, value])[0], topic.slots_with(claims)
        pull = Pull(
            chronicle,
            at,
            self._repo,
            Edit(self._path, file_text(chronicle, topic, old.value), file_text(chronicle, topic, value)),
            author=author,
            reviewer=topic.team.lead,
            branch=f"{author}/{topic.name}",
            title=chronicle.phrases.fill(words["title"], **slots),
            body=voiced(chronicle, author, words["body"], slots),
        )
        cite(pull.commit, _DIFF, claims)
        cite(pull.opened, words["title"] + words["body"], claims)
        review = voiced(chronicle, topic.team.lead, words["review"], slots)
        cite(pull.review("approved" if merged else "changes_requested", review), words["review"], claims)
        if not merged:
            pull.close()
            return pull.at
        merge = pull.merge()
        cite(merge, _DIFF, claims)
        new.start = merge.at
        return pull.at

    def _unused(self, at: datetime) -> Any:
        """Git keeps one copy of a text, so a value that came again could not be told from its first coming."""
        taken = [claim.value for claim in (*self._topic.history, *self._topic.planted)]
        return next(value for value in self._values(at) if value not in taken)
