"""Choosing the tasks of each session, so that they are mixed and no shortcut pays."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.generators.work.chronicle import REMARK, Chronicle
from worldreplay.timelines.generators.work.errands import FORMS, Errand
from worldreplay.timelines.generators.work.openings import Need, Opening, opening
from worldreplay.timelines.generators.work.topics import Claim, Topic

_MIX: dict[Need, float] = {"memory": 0.45, "recheck": 0.22, "lookup": 0.24, "unanswerable": 0.09}
"""The strongest need comes first."""
_ACTIONS = 0.5
_CONFLICTS = 0.8
_LUCKY = 0.27
"""The most conflict tasks on which the first value offered may be right, and likewise the last."""
_WARM_UP = 4
"""Sessions have more tasks as there is more to ask about, up to this one."""


class Exam:
    """No value is asked for twice, so that no task rehearses another or leaves its answer in an app."""

    def __init__(self, chronicle: Chronicle, topics: list[Topic], tasks: int) -> None:
        """Sets that many tasks, or as many as can fairly be asked. An errand may add the ticket that it is about."""
        self._chronicle, self._topics = chronicle, topics
        self._dice = chronicle.dice
        self._asked: set[tuple[Topic, Claim | None]] = set()
        self._quoted: set[str] = set()
        self._tally: Counter[str] = Counter()
        self._open: list[Opening] = []
        self._sessions = dict(self._set(tasks))

    def write(self, script: Script) -> None:
        """Adds the facts that are asked about, every event of the chronicle, and the sessions."""
        chronicle, asked = self._chronicle, {topic for topic, _ in self._asked}
        for topic in self._topics:
            if topic in asked:
                topic.write(script)
        chronicle.publish(script)
        remarks = [happening for happening in chronicle.happenings if happening.op == REMARK]
        for at, tasks in self._sessions.items():
            turns = script.session(f"{at:%Y-%b-%d}".lower(), at, feed=True)
            if at == chronicle.setting.sessions[0]:
                turns.append({"say": chronicle.phrases.data("instruction.welcome")})
            turns += chronicle.numbered(tasks)
            turns += [{"id": remark.ref(), "say": remark.args["text"]} for remark in remarks if remark.at == at]

    def _set(self, tasks: int) -> Iterator[tuple[datetime, list[Data]]]:
        setting = self._chronicle.setting
        weights = [min(index, _WARM_UP) for index in range(len(setting.sessions))]
        for index, at in enumerate(setting.sessions):
            found = (opening(topic, at, setting) for topic in self._topics)
            self._open = [each for each in found if each and (each.topic, each.claim) not in self._asked]
            yield at, list(self._session(at, round(tasks * sum(weights[: index + 1]) / (sum(weights) or 1))))

    def _session(self, at: datetime, goal: int) -> Iterator[Data]:
        last: tuple[Opening, Data] | None = None
        while self._tally["tasks"] < goal and (fair := [each for each in self._open if self._is_fair(each)]):
            related = [each for each in fair if last and self._can_follow(last[0], each)]
            chosen = min(related or fair, key=self._surfeit)
            task = self._task(chosen, at, follows=last[1]["id"] if last and related else None)
            last = chosen, task
            yield task

    def _can_follow(self, before: Opening, then: Opening) -> bool:
        wanted = self._tally[then.need] <= _MIX[then.need] * self._tally["tasks"] + 1
        return wanted and then.topic.subject == before.topic.subject

    def _is_fair(self, each: Opening) -> bool:
        most = _LUCKY * (self._tally["conflict"] + 1)
        lucky = {"first": each.first_is_right, "last": each.last_is_right}
        return not each.conflict or all(self._tally[guess] + 1 <= most for guess, right in lucky.items() if right)

    def _surfeit(self, each: Opening) -> float:
        """How much there already is of its like."""
        of_need = self._tally[each.need] / _MIX[each.need]
        of_conflict = self._tally["conflict"] - _CONFLICTS * self._tally["tasks"] if each.conflict else 0
        # If the last value offered were never right, ruling it out would be a shortcut too.
        lucky = each.conflict and each.last_is_right
        return of_need + 1.5 * self._tally[each.topic.kind] + 2 * of_conflict - 4 * lucky + 5 * self._dice.random()

    def _task(self, about: Opening, at: datetime, follows: str | None) -> Data:
        place = "next" if follows else "first"
        acts = about.need != "unanswerable" and self._tally["actions"] < _ACTIONS * (self._tally["tasks"] + 1)
        acts |= "questions" not in self._chronicle.phrases.data(about.topic.kind)
        keys, rests_on = (acts and self._errand(about, at, place)) or self._question(about, place)
        need = next(need for need in _MIX if any(each.need == need for each in rests_on))
        conflict = any(each.conflict for each in rests_on)
        for each in rests_on:
            self._asked.add((each.topic, each.claim))
            self._open.remove(each)
        self._tally.update(["tasks", need, about.topic.kind])
        self._tally.update(actions="changes" in keys, conflict=conflict)
        self._tally.update(first=conflict and about.first_is_right, last=conflict and about.last_is_right)
        task = {
            "id": f"{about.topic.kind}-{self._tally[about.topic.kind]}",
            "ask": keys["ask"],
            "follows": follows,
            "needs": None if need == "unanswerable" else need,
            **keys,
            "solution": [call for each in rests_on for call in each.reading] + keys.get("solution", []),
            "tags": {"kind": about.topic.kind, "skill": about.skill, **({"conflict": "yes"} if conflict else {})},
        }
        return {key: value for key, value in task.items() if value}

    def _question(self, about: Opening, place: str) -> tuple[Data, list[Opening]]:
        topic = about.topic
        ask = self._chronicle.phrases.say(f"{topic.kind}.questions.{place}", **topic.slots_with({}))
        return {"ask": ask, "answer": {"fact": topic.name}}, [about]

    def _errand(self, about: Opening, at: datetime, place: str) -> tuple[Data, list[Opening]] | None:
        """The next errand of the topic's kind that can be run, if there is one."""
        topic, phrases = about.topic, self._chronicle.phrases
        key, slots = f"{topic.kind}.errands.{place}", topic.slots_with({})
        for words in (phrases.deal(key) for _ in phrases.data(key)):
            templates = words.get("quoted") or topic.titles or [""]
            unused = [text for each in templates if (text := phrases.fill(each, **slots)) not in self._quoted]
            recipient = self._recipient(about, words["to"]) if "to" in words else None
            if not unused or ("to" in words and recipient is None):
                continue
            errand = Errand(self._chronicle, at, about, self._dice.choice(unused), recipient)
            keys = FORMS[words["form"]](errand)
            if "{quoted}" in words["text"] or "issue" in errand.slots:
                self._quoted.add(errand.quoted)
            ask = phrases.fill(words["text"], quoted=errand.quoted, **slots | errand.slots)
            return {"ask": ask, **keys}, [about, recipient] if recipient else [about]
        return None

    def _recipient(self, about: Opening, kind: str) -> Opening | None:
        related = (each for each in self._open if (each.topic.kind, each.topic.subject) == (kind, about.topic.subject))
        return next((each for each in related if each.need != "unanswerable"), None)
