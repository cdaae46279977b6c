"""Telling one fact's story, so that whatever states a value is listed as evidence of it."""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import Any

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.generators.stale.matters import Matter, Matters, Value
from worldreplay.timelines.generators.stale.setting import STAGES, Period, Setting
from worldreplay.timelines.generators.stale.speech import WORDS, Post, Speech

_CHANCE_OF_A_NOD = 0.4
_LAST_STAGE = STAGES - 1


class Desk:
    """What all the stories of one world share. `remarks` and `tasks` hold turns for the session of each period."""

    def __init__(self, script: Script, setting: Setting, dice: Random) -> None:
        self.script = script
        self.setting = setting
        self.dice = dice
        self.phrases = Phrases(WORDS, dice)
        self.speech = Speech(script, dice)
        self.matters = Matters(setting, self.phrases, dice)
        self.remarks: list[list[Data]] = [[] for _ in setting.periods]
        self.tasks: list[list[Data]] = [[] for _ in setting.periods]

    def story(self, aspect: str, round: int, beside: Matter | None = None) -> "Story":
        matter = self.matters.deal(aspect, self.setting.periods[round + STAGES].end, beside)
        fact = self.script.new_id(aspect)
        self.script.fact(fact, **matter.type)
        return Story(self, matter, round, fact)


@dataclass
class Story:
    """A `beat` names a list in the aspect's words. A `stage` counts feeds from the story's first."""

    desk: Desk
    matter: Matter
    round: int
    fact: str
    evidence: dict[Value | None, list[str]] = field(default_factory=dict)
    """For each value that has held, the evidence of its latest spell."""

    @property
    def asked(self) -> datetime:
        return self.period(STAGES).end

    def words(self, beat: str, value: Value | None = None, **slots: object) -> str:
        said = {"value": value.words} if value else {}
        return self.desk.phrases.say(f"{self.matter.aspect}.{beat}", **self.matter.slots, **said, **slots)

    def holds(self, value: Value | None, evidence: str, **details: Any) -> None:
        self.evidence[value] = [evidence]
        self.desk.script.claim(self.fact, value.key if value else None, self.evidence[value], **details)

    def is_false(self, value: Value, evidence: str) -> None:
        self.desk.script.claim(self.fact, value.key, [evidence], planted=True)

    def period(self, stage: int) -> Period:
        return self.desk.setting.periods[self.round + stage]

    def bystander(self) -> Member:
        return self.desk.dice.choice(self.matter.others)

    def announce(self, stage: int, beat: str, value: Value | None = None, **slots: object) -> str:
        period = self.period(stage).halves()[0] if stage == _LAST_STAGE else self.period(stage)
        post = self._post(period, self.matter.authority, self.words(beat, value, **slots))
        is_notice = beat != "grazed" and self.matter.authority not in self.desk.setting.remote
        if is_notice and self.desk.dice.random() < _CHANCE_OF_A_NOD:
            self.desk.speech.reply(post, self.bystander(), self.desk.phrases.say("replies.noted"))
        return post.id

    def confide(self, stage: int, beat: str, value: Value | None = None) -> str:
        """The user says it to the agent."""
        id = self.desk.script.new_id("remark")
        self.desk.remarks[self.round + stage].append({"id": id, "say": self.words(beat, value)})
        return id

    def settle(self, *, after_a_false_start: bool = False) -> None:
        """The first value is stated, perhaps in reply to a suggestion of another."""
        matter = self.matter
        if not after_a_false_start:
            self.holds(matter.old, self.announce(0, "stated", matter.old))
            return
        suggestion = self._suggest(0, matter.spare)
        ruling = f"{self.desk.phrases.say('replies.overruled')} {self.words('stated', matter.old)}"
        self.holds(matter.old, self.desk.speech.reply(suggestion, matter.authority, ruling).id)

    def turn_down(self, stage: int, value: Value) -> None:
        refusal = self.desk.phrases.say("replies.declined")
        self.desk.speech.reply(self._suggest(stage, value), self.matter.authority, refusal)

    def echo(self, value: Value) -> None:
        """After all else, someone who is plainly behind the times repeats a value that has been replaced."""
        late = self.period(_LAST_STAGE).halves()[1]
        self.evidence[value].append(self._post(late, self.bystander(), self.words("echoed", value)).id)

    def _suggest(self, stage: int, value: Value) -> Post:
        post = self._post(self.period(stage), self.bystander(), self.words("floated", value))
        self.is_false(value, post.id)
        return post

    def _post(self, period: Period, author: Member, text: str) -> Post:
        setting, is_work = self.desk.setting, self.desk.phrases.data(f"{self.matter.aspect}.place") == "work"
        channel = setting.work_channel if is_work else setting.office_channel
        return self.desk.speech.post(period.moment(self.desk.dice), channel, author, text)
