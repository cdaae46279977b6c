"""The rest of office life: conversations and tickets that bear on no task."""

from datetime import timedelta

from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.stale.matters import weekdays
from worldreplay.timelines.generators.stale.setting import Period, Setting
from worldreplay.timelines.generators.stale.speech import WORDS, Post, Speech

_MOST_IN_FEED = 16
"""Of each sort, in one period. The rest is quiet, which keeps a feed under 100 KB at any scale."""


class Filler:
    def __init__(self, script: Script, setting: Setting, request: Request) -> None:
        self._script = script
        self._setting = setting
        self._scale = request.scale
        self._dice = request.dice("filler")
        self._phrases = Phrases(WORDS, self._dice)
        self._speech = Speech(script, self._dice)
        self._channels = {
            "work": setting.work_channel,
            "office": setting.office_channel,
            "social": setting.social_channel,
        }

    def write(self) -> None:
        """At scale 1 each conversation and ticket of the banks is used once."""
        periods = self._setting.periods
        for sort in (*self._channels, "tickets"):
            bank = self._phrases.data("tickets.filler" if sort == "tickets" else f"chatter.{sort}")
            for number in range(round(len(bank) * self._scale)):
                earlier, place = divmod(number, len(periods))
                if sort == "tickets":
                    self._ticket(periods[place], quiet=earlier >= _MOST_IN_FEED)
                else:
                    self._conversation(sort, periods[place], quiet=earlier >= _MOST_IN_FEED)

    def _conversation(self, sort: str, period: Period, quiet: bool) -> None:
        """Each line is led by a letter that stands for its speaker."""
        people = self._setting.colleagues + (self._setting.remote if sort == "work" else ())
        cast = dict(zip("abc", self._dice.sample(people, 3), strict=True))
        names = {letter: self._setting.name_of(member) for letter, member in cast.items()}
        last: Post | None = None
        for line in self._phrases.say(f"chatter.{sort}", **names).splitlines():
            author, text = cast[line[0]], line[3:]
            if last:
                last = self._speech.reply(last, author, text, quiet=quiet)
            else:
                last = self._speech.post(period.moment(self._dice), self._channels[sort], author, text, quiet=quiet)

    def _ticket(self, period: Period, quiet: bool) -> None:
        title, description, finding = map(self._phrases.fill, self._phrases.deal("tickets.filler"))
        reporter, assignee, heir = (member.handle for member in self._dice.sample(self._setting.colleagues, 3))
        at, id, script = period.moment(self._dice), self._script.new_id("ticket"), self._script
        issue = {"team": self._setting.team, "title": title, "description": description, "state": "Todo"}
        due = {"due_date": self._dice.choice(weekdays(at, range(14, 90))).isoformat()} if self._coin() else {}
        script.event(at, "linear.create_issue", reporter, {**issue, "assignee": assignee, **due}, id=id, quiet=quiet)
        if self._coin() and self._coin():
            assignee, edit = heir, {"issue": id, "assignee": heir}
            script.event(at + timedelta(minutes=30), "linear.update_issue", reporter, edit, quiet=quiet or self._coin())
        at = Period(at, at + timedelta(days=12)).moment(self._dice)
        script.event(at, "linear.comment", assignee, {"issue": id, "body": finding}, quiet=quiet)
        state = {"issue": id, "state": self._dice.choice(("In Review", "Done", "Done"))}
        script.event(at + timedelta(minutes=4), "linear.update_issue", assignee, state, quiet=quiet)

    def _coin(self) -> bool:
        return self._dice.random() < 0.5
