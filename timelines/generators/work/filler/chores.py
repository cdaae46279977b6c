"""Everyday changes to the code, each from its ticket to its merge.

A module is added with a bug in it, has that bug fixed, and at last is retired, after which it may come again.
"""

from dataclasses import dataclass
from datetime import datetime
from string import Template

from worldreplay.timelines.generators.phrases import Deck
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.generators.work.chronicle import Chronicle
from worldreplay.timelines.generators.work.filler.chatter import cast_of
from worldreplay.timelines.generators.work.pulls import Edit, Pull
from worldreplay.timelines.generators.work.setting import Area, Team
from worldreplay.timelines.generators.work.talk import lines_of, names, thread, voiced
from worldreplay.timelines.generators.work.workdays import days_after, minutes_after

_STAGES = ("add", "fix", "retire")
_LABELS = {"add": "Improvement", "fix": "Bug", "retire": "Chore"}


@dataclass
class _Module:
    team: Team
    area: Area
    words: Data
    changes: int
    settled: datetime
    """When its last pull request was merged."""

    @property
    def path(self) -> str:
        return f"{self.area.package}/{self.words['module']}.py"

    @property
    def text(self) -> str | None:
        stage = self.changes % len(_STAGES)
        code = self.words["code"].replace(*self.words["mend"]) if stage == 2 else self.words["code"]
        return Template(code).substitute(self.area.slots, item=self.area.noun.replace(" ", "_")) if stage else None


class Codebase:
    def __init__(self, chronicle: Chronicle) -> None:
        setting, dice, kinds = chronicle.setting, chronicle.dice, chronicle.phrases.data("modules.catalogue")
        modules = [
            [
                _Module(team, area, words, (row + column) % 2, setting.start)
                for row, (team, area) in enumerate(setting.areas)
            ]
            for column, words in enumerate(kinds)
        ]
        self._kinds = Deck([Deck(alike, dice) for alike in modules], dice)
        for team in setting.teams:
            files = {each.path: each.text for alike in modules for each in alike if each.team is team and each.text}
            files["README.md"] = Template(chronicle.phrases.data("modules.readme")).substitute(team.slots)
            first = {"repo": team.repo.name, "message": "Move out of the monolith", "files": files}
            chronicle.add(setting.start, "git.commit", team.lead, **first).quiet = True

    def chore(self, chronicle: Chronicle, at: datetime) -> None:
        """In a scene, `a` writes the change and `b` reviews it."""
        module = self._kinds.deal().deal()
        if module.settled >= at:
            return
        team, dice, phrases = module.team, chronicle.dice, chronicle.phrases
        stage = _STAGES[module.changes % len(_STAGES)]
        words, cast = module.words.get(stage) or phrases.deal("modules.retired"), cast_of(chronicle, team, at)
        slots = {**names(chronicle, cast), **team.slots, **module.area.slots, "path": module.path}
        title, why = phrases.fill(words["title"], **slots), voiced(chronicle, cast["c"], words["why"], slots)
        details = {"title": title, "description": why, "labels": [_LABELS[stage]], "priority": dice.randint(2, 4)}
        issue = chronicle.add(at, "linear.create_issue", cast["c"], team=team.key, **details)
        at = days_after(at, dice, 1, 5)
        chronicle.add(at, "linear.update_issue", cast["a"], issue=issue.ref(), assignee=cast["a"], state="In Progress")
        pull = _change(chronicle, module, words, cast, slots | {"ticket": issue.mention()}, at)
        module.settled = pull.merge().at
        chronicle.add(pull.opened.at, "linear.update_issue", cast["a"], issue=issue.ref(), state="In Review")
        chronicle.add(module.settled, "linear.update_issue", cast["a"], issue=issue.ref(), state="Done")


def _change(
    chronicle: Chronicle, module: _Module, words: Data, cast: dict[str, str], slots: dict[str, str], at: datetime
) -> Pull:
    dice, phrases, before = chronicle.dice, chronicle.phrases, module.text
    module.changes += 1
    opening, *comments = lines_of(words["talk"])
    pull = Pull(
        chronicle,
        minutes_after(at, dice, 300),
        module.team.repo,
        Edit(module.path, before, module.text),
        author=cast["a"],
        reviewer=cast["b"],
        branch=f"{cast['a']}/{module.area.package}-{module.words['module']}".replace("_", "-"),
        title=phrases.fill(words["commit"], **slots),
        body=f"{voiced(chronicle, cast['a'], opening.template, slots)}\n\nCloses {slots['ticket']}",
    )
    if dice.random() < 0.35:
        asked = slots | {"pull": module.team.repo.name + pull.opened.mention()}
        thread(chronicle, module.team.channel, pull.at, phrases.deal("modules.review_wanted"), cast, asked)
    for role, template in comments if dice.random() < 0.6 else []:
        pull.comment(cast[role], voiced(chronicle, cast[role], template, slots))
    pull.review("approved", voiced(chronicle, cast["b"], phrases.deal("modules.approvals"), slots))
    return pull
