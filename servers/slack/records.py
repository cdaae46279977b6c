"""What Slack keeps."""

from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.environments.view import View
from worldreplay.servers.slack.errors import word_error
from worldreplay.servers.slack.users import as_typed, user_id

ChannelType = Literal["public_channel", "private_channel", "mpim", "im"]

TAG = "\ue000"
"""Leads the ids that are indexed beside a message's words. The index takes it for a letter, and nobody types it."""


def audience_of(channel_id: str) -> str:
    return f"slack/{channel_id}"


class Channel(Record):
    """A channel, a DM or a group DM. The key is its id. An agent can only open a DM, by sending a message."""

    kind = "slack.channel"
    incidental = True

    name: str
    type: ChannelType = "public_channel"
    creator: str
    members: tuple[str, ...] | None = None
    """None for everyone in the directory, now or later, but those who have `left`."""
    left: tuple[str, ...] = ()
    topic: str = ""
    purpose: str = ""
    archived: bool = False

    @property
    def private(self) -> bool:
        return self.type != "public_channel"

    @property
    def direct(self) -> bool:
        return self.type in ("im", "mpim")

    def has(self, handle: str) -> bool:
        return handle not in self.left if self.members is None else handle in self.members

    def label(self, reader: str) -> str:
        """`#name`, or for a DM the others in it as `@handle`."""
        if not self.direct:
            return f"#{self.name}"
        return ",".join(f"@{handle}" for handle in self.members or () if handle != reader) or f"@{reader}"

    def audience(self) -> str | None:
        return audience_of(self.key) if self.private else None


class ChannelName(Record):
    """Finds a channel by its name, which is the key."""

    kind = "slack.channel_name"
    incidental = True

    channel_id: str


class InChannel(Record):
    """A record that only those who can read its channel may see."""

    channel_id: str
    private: bool = False

    def audience(self) -> str | None:
        return audience_of(self.channel_id) if self.private else None


class Message(InChannel):
    """The key is `CHANNEL_ID/TS`."""

    kind = "slack.message"
    free_text = ("text",)
    graded_by = ("channel", "text", "thread")
    expires = True

    ts: str
    author: str
    text: str
    thread_ts: str | None = None
    """For a reply, the ts of the message that began the thread."""
    by_bot: bool = False
    edited: bool = False
    files: tuple[str, ...] = ()

    @property
    def thread(self) -> str | None:
        return self.thread_ts and f"{self.channel_id}/{self.thread_ts}"

    def parent(self) -> str:
        return self.thread or self.channel_id

    def search_text(self) -> str:
        words = " ".join((self.text, *self.files)) if self.files else self.text
        return f"{as_typed(words)} {TAG}{self.channel_id} {TAG}{user_id(self.author)}"

    def graded(self, view: View) -> dict[str, JsonValue]:
        channel = view.get(Channel, self.channel_id)
        name = channel.label(self.author).removeprefix("#") if channel else None
        return {"channel": name, "text": as_typed(self.text), "thread": self.thread}


class Thread(InChannel):
    """Keeps a thread's place in its channel once its first message is deleted or expired. It has that message's key."""

    kind = "slack.thread"
    incidental = True

    ts: str
    began: datetime
    beheaded: bool = False
    """Whether the first message was deleted."""

    def parent(self) -> str:
        return f"{self.channel_id}/beheaded" if self.beheaded else self.channel_id


class Broadcast(InChannel):
    """Lists in the channel a reply, which is itself listed under its thread. It has the reply's key."""

    kind = "slack.broadcast"
    incidental = True
    expires = True

    def parent(self) -> str:
        return self.channel_id


class Reaction(InChannel):
    kind = "slack.reaction"
    free_names = ("emoji",)
    graded_by = ("message", "emoji")
    expires = True

    message: str
    emoji: str
    handle: str
    count: int = 0
    """How many had given this emoji in all, where an export names only some of them."""

    def parent(self) -> str:
        return self.message


class Mark(InChannel):
    """A message's place among the pinned ones, or among those that someone saved for later."""

    kind = "slack.mark"
    incidental = True

    message: str
    saved_by: str | None = None

    def parent(self) -> str:
        return f"saved/{self.saved_by}" if self.saved_by else "pinned"


app = App(
    "slack",
    "Channels, direct messages and threads.",
    records=[Channel, ChannelName, Message, Thread, Broadcast, Reaction, Mark],
    word_error=word_error,
)
