"""Where people talk. Each place turns one line into one event."""

from dataclasses import dataclass
from typing import Protocol

from worldreplay.timelines.generators.script import Data


class Place(Protocol):
    @property
    def expires(self) -> bool: ...

    def message(self, text: str, under: str) -> tuple[str, Data]:
        """The op and its arguments. `under` is the id of the event that began the thread, if any."""


@dataclass(frozen=True)
class SlackChannel:
    name: str
    expires = True

    def message(self, text: str, under: str) -> tuple[str, Data]:
        return "slack.post", {"channel": self.name, "text": text} | ({"thread": under} if under else {})


@dataclass(frozen=True)
class LinearIssue:
    issue: str
    expires = False

    def message(self, text: str, under: str) -> tuple[str, Data]:
        return "linear.comment", {"issue": self.issue, "body": text} | ({"reply_to": under} if under else {})


@dataclass(frozen=True)
class PullRequest:
    pull: str
    expires = False

    def message(self, text: str, under: str) -> tuple[str, Data]:
        return "github.comment", {"on": self.pull, "body": text}
