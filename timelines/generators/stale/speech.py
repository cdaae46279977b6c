"""Posting to Slack in each person's own manner. Evidence and filler both go through here."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.script import Script

WORDS = Path(__file__).parent / "words"


class Post(NamedTuple):
    id: str
    at: datetime
    channel: str


class Speech:
    def __init__(self, script: Script, dice: Random) -> None:
        self._script = script
        self._dice = dice

    def post(self, at: datetime, channel: str, author: Member, text: str, *, quiet: bool = False) -> Post:
        return self._send(at, author, {"channel": channel, "text": _in_manner(author, text)}, quiet)

    def reply(self, to: Post, author: Member, text: str, *, quiet: bool = False) -> Post:
        at = to.at + timedelta(seconds=self._dice.randrange(40, 1500))
        return self._send(at, author, {"channel": to.channel, "thread": to.id, "text": _in_manner(author, text)}, quiet)

    def _send(self, at: datetime, author: Member, args: dict[str, str], quiet: bool) -> Post:
        id = self._script.new_id("said")
        self._script.event(at, "slack.post", author.handle, args, id=id, quiet=quiet)
        return Post(id, at, args["channel"])


def _in_manner(author: Member, text: str) -> str:
    """Some people leave off the last full stop, and some never reach for the shift key."""
    manner = crc32(author.name.encode()) % 5
    return text.lower().removesuffix(".") if manner == 0 else text.removesuffix(".") if manner == 1 else text
