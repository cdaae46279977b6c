"""Where a world is set: its people, its names and its start. `generate --into` takes them from a real history."""

import re
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path

from worldreplay.timelines.generators.cast import Casting, Member, Role
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script

_FIRST_MONDAY = datetime(2025, 1, 6, tzinfo=UTC)


class Setting(Script):
    """A script in which everything is made up."""

    def __init__(self, request: Request) -> None:
        super().__init__(request.name, apps=[])
        self.request = request
        self.domain = "example.com"
        """That of the members' email addresses."""
        self._casting = Casting(request.dice("people"))

    def keep_clear_of(self, *files: Path) -> None:
        """Nobody who is made up from now on has a word of these files for a name."""
        self._casting.avoid(word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8")))

    def begin(self, length: timedelta, cast: int, *, last: bool = False) -> datetime:
        """Settles when the story starts, which is at the start of a Monday. A `last` one follows every session."""
        self.start = _FIRST_MONDAY + timedelta(weeks=self.request.dice("start").randrange(26))
        self.keys["user"] = self.user.handle
        return self.start

    def describe(self, description: str) -> None:
        self.keys["description"] = description

    def serve(self, *apps: str) -> None:
        self.keys["apps"] = list(dict.fromkeys([*self.keys["apps"], *apps]))

    def let_expire(self, app: str, after: timedelta) -> None:
        """Has an app forget the story's messages. Call it once they are all told."""
        self.keys.setdefault("retention", {})[app] = f"{after.days}d"

    @cached_property
    def user(self) -> Member:
        return self.stranger()

    def cast(self, size: int) -> list[Member]:
        """People who are there throughout."""
        return [self.stranger() for _ in range(size)]

    def stranger(self, at: datetime | None = None) -> Member:
        """Somebody new, who joins at the start or at a later time."""
        return self.add_person(at or self.start, self.invent(self.domain), quiet=at is not None)

    def invent(self, domain: str, role: Role = "member", title: str | None = None) -> Member:
        """Somebody new, who is not yet in the directory."""
        return self._casting.member(domain, role, title)

    def called(self, member: Member) -> str:
        """The shortest name that tells somebody from everyone else."""
        return member.first

    def apart(self, subject: str, form: str | None = None) -> str:
        """The subject, or another of its kind where a real history speaks of it."""
        return subject

    def unused(self, name: str) -> str:
        """The name, or one like it where a real channel, team or repository has it."""
        return name

    def channel(self, name: str, *, or_busiest: bool = False) -> str:
        """A public Slack channel for a purpose."""
        self.event(self.start, "slack.create_channel", self.user.handle, {"name": name})
        return name

    def channel_name(self, channel: str) -> str:
        return channel
