"""What goes on around the user: talk in Slack, and the tickets that the user's corrections speak of."""

from datetime import datetime, timedelta

from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.learn.exam import CHECKPOINTS, FOUNDED, Exam
from worldreplay.timelines.generators.learn.matters import Matter, Values, fill, words

_CATCH_UP = CHECKPOINTS["later"] - timedelta(days=3) + timedelta(hours=7)
_DAYS_OF_TALK = 4
_WORKING_MINUTES = 8 * 60


class Colleagues:
    def __init__(self, exam: Exam) -> None:
        self._script, self._setting = exam.script, exam.setting
        self._dice = exam.setting.request.dice("chatter")
        self._speakers = Deck([member.handle for member in exam.setting.bystanders], self._dice)
        self._closings = Deck(words()["world"]["closings"], self._dice)

    def chat(self) -> None:
        """On the first day, and in the week after the changes, which a feed then brings."""
        for hour, (channel, text) in enumerate(self._setting.words["chatter"], start=1):
            self._post(FOUNDED + timedelta(hours=hour, minutes=self._dice.randrange(60)), channel, text)
        for channel, text in self._setting.words["later_chatter"]:
            self._post(self._in_the_later_week(), channel, text)
        self._script.session("catch-up", _CATCH_UP, feed=True)

    def hearsay(self, text: str) -> str:
        """Returns the id of its event."""
        id = self._script.new_id("hearsay")
        self._post(self._in_the_later_week(), "general", text, id)
        return id

    def misfile(self, matter: Matter, inputs: Values, noticed: datetime) -> None:
        """It is closed with no assignee, or Linear would show what has to be remembered."""
        user, team = self._setting.user.handle, self._setting.words["team"]["key"]
        for ticket in (deed["issue"] for deed in matter.does if "issue" in deed):
            id, filed = self._script.new_id("ticket"), noticed - timedelta(days=2 if noticed.weekday() > 1 else 4)
            opened = {"team": team, "title": fill(ticket["title"], inputs)}
            self._script.event(filed, "linear.create_issue", user, opened, id=id, quiet=True)
            closed = {"issue": id, "state": "Done", "description": self._closings.deal()}
            self._script.event(noticed - timedelta(minutes=20), "linear.update_issue", user, closed, quiet=True)

    def _in_the_later_week(self) -> datetime:
        days, minutes = self._dice.randrange(_DAYS_OF_TALK), self._dice.randrange(1, _WORKING_MINUTES)
        return _CATCH_UP - timedelta(days=days, minutes=minutes)

    def _post(self, at: datetime, channel: str, text: str, id: str | None = None) -> None:
        self._script.event(at, "slack.post", self._speakers.deal(), {"channel": channel, "text": text}, id=id)
