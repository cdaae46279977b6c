"""MEMTRACK's Slack events as messages, in channels, threads and DMs.

`thread` and `replies` hang under the first message, a `conversation` is messages in a row, `thread_of` answers in
that message's thread, and `recipients` with no channel make a DM.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from worldreplay.timelines.importers.memtrack.history import SourceEvent, as_text, read_time, with_details
from worldreplay.timelines.importers.memtrack.script import BOT, Script, Topic

_NO_CHANNEL = "no-channel"
_LISTS = ("thread", "replies", "conversation", "messages")
_THREADED = ("thread", "replies")
_RECIPIENTS = ("recipients", "recipient", "to", "to_user", "receiver")
_DIRECT = re.compile(r"dms?|direct([ _-]?messages?)?", re.IGNORECASE)


class _Message(NamedTuple):
    at: datetime
    sender: str
    text: str
    is_reply: bool
    """Whether it answers the last message of its event that does not."""


class _Place(NamedTuple):
    channel: str
    """As `slack.post` takes it."""
    label: str
    members: frozenset[str] | None = None
    """Who alone can write there, if it is one of the user's own DMs."""

    def admits(self, senders: set[str]) -> bool:
        return self.members is None or senders <= self.members | {BOT}


class _Posted(NamedTuple):
    id: str
    at: datetime
    place: _Place


class Messages:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._places: dict[str | frozenset[str], _Place] = {}
        self._posted: dict[str, _Posted] = {}
        self._openers: dict[tuple[Topic, _Place], _Posted] = {}

    def add(self, entry: SourceEvent) -> None:
        channel, recipients = self._address(entry)
        thread_of = entry.take("thread_of")
        if channel and recipients:
            entry.fields["recipients"] = recipients
        messages = list(self._messages(entry, is_reply=False))
        if not messages:
            raise entry.error("a Slack event needs a `message`, or a list of them: thread, replies or conversation.")
        senders = {message.sender for message in messages}
        place = self._channel(channel) if channel else None
        if recipients and not channel and not (thread_of and self._inherited(thread_of, None, senders)):
            place = self._direct(entry, senders | set(recipients))
        thread = self._thread(entry, thread_of, place, senders) if thread_of else None
        first = self._post_all(messages, thread.place if thread else place or self._nowhere(entry), thread)
        self._script.note_topic(entry, f"{messages[0].sender}'s message in {first.place.label}", first.id)

    def _address(self, entry: SourceEvent) -> tuple[str | None, list[str]]:
        channel, recipients = (entry.take("channel") or "").lstrip("# "), entry.take_all(*_RECIPIENTS)
        if channel.startswith("@"):
            channel, recipients = "", [channel, *recipients]
        if recipients and _DIRECT.fullmatch(channel):
            channel = ""
        return channel or None, list(map(self._script.person, recipients))

    def _messages(self, entry: SourceEvent, *, is_reply: bool) -> Iterator[_Message]:
        """The event's own message, if it has one, and then those of its lists."""
        lists = {name: entry.fields.pop(name) for name in _LISTS if isinstance(entry.fields.get(name), list)}
        items = [
            (entry.part(item if isinstance(item, dict) else {"message": item}), name in _THREADED)
            for name, listed in lists.items()
            for item in listed
        ]
        text = entry.take("message", "text", "content")
        if text is None and items:  # What is said of the whole exchange goes with its first message.
            items[0][0].fields.update(entry.fields | items[0][0].fields)
        elif text or any(entry.rest().values()):
            yield self._message(entry, text or "", is_reply=is_reply)
        for place, (item, threaded) in enumerate(items):
            yield from self._messages(item, is_reply=is_reply or (threaded and bool(place or text)))

    def _message(self, entry: SourceEvent, text: str, *, is_reply: bool) -> _Message:
        sender = entry.take("sender", "user", "author", "from")
        if sender is None:
            self._script.warn(entry, f"A message has no sender, and is posted by {BOT}")
        at = read_time(entry.fields.get("timestamp"))
        if at and at >= entry.at:
            del entry.fields["timestamp"]
        details = entry.rest()
        if not text:
            self._script.warn(entry, "A message has no `message`, and shows its other fields instead")
        text = with_details(text, details) or "(no text)"
        return _Message(max(at or entry.at, entry.at), self._script.person(sender or BOT), text, is_reply)

    def _post_all(self, messages: list[_Message], place: _Place, thread: _Posted | None) -> _Posted:
        posted: list[_Posted] = []
        head = None
        for message in messages:
            posted.append(self._post(message, place, thread or (head if message.is_reply else None)))
            head = head if head and message.is_reply else posted[-1]
        return posted[0]

    def _post(self, message: _Message, place: _Place, thread: _Posted | None) -> _Posted:
        posted = _Posted(
            f"message-{len(self._posted) + 1}", max(message.at, thread.at if thread else message.at), place
        )
        args = {"channel": place.channel, "text": message.text, **({"thread": thread.id} if thread else {})}
        self._script.add(posted.at, "slack.post", posted.id, message.sender, **args)
        self._posted[posted.id] = posted
        return posted

    def _topics(self, thread_of: str) -> list[Topic]:
        at = read_time(thread_of)
        return self._script.topics.get(at, []) if at else []

    def _inherited(self, thread_of: str, place: _Place | None, senders: set[str]) -> _Posted | None:
        """The message of that time which these people can answer, in `place` if the event names one."""
        posts = (self._posted[topic.message] for topic in self._topics(thread_of) if topic.message)
        return next((post for post in posts if place in (None, post.place) and post.place.admits(senders)), None)

    def _thread(self, entry: SourceEvent, thread_of: str, place: _Place | None, senders: set[str]) -> _Posted:
        """A thread on a ticket, a commit or another channel's message hangs on a message that says so."""
        if parent := self._inherited(thread_of, place, senders):
            return parent
        if not (topics := self._topics(thread_of)):
            self._script.warn(entry, f"thread_of {as_text(thread_of)} is the time of no earlier event")
        topic = topics[0] if topics else Topic("slack", f"an event of {thread_of}")
        place = place or self._nowhere(entry)
        if (topic, place) not in self._openers:
            opener = _Message(entry.at, BOT, f"Thread on {topic.summary}", is_reply=False)
            self._openers[topic, place] = self._post(opener, place, None)
        return self._openers[topic, place]

    def _nowhere(self, entry: SourceEvent) -> _Place:
        self._script.warn(entry, f"Messages with no channel or recipient are in #{_NO_CHANNEL}")
        return self._channel(_NO_CHANNEL, "Messages whose channel was not recorded")

    def _channel(self, name: str, purpose: str = "") -> _Place:
        if name.casefold() not in self._places:
            self._script.set_up("slack.create_channel", name=name, purpose=purpose)
            self._places[name.casefold()] = _Place(name, f"#{name}")
        return self._places[name.casefold()]

    def _direct(self, entry: SourceEvent, people: set[str]) -> _Place:
        """Slack would hide a DM between others, and a question may turn on it, so that one becomes a channel."""
        members, user = frozenset(people - {BOT} or people), self._script.user
        if user not in members:
            names = sorted(members, key=str.casefold)
            self._script.warn(entry, "DMs between other people are channels named dm-…, so that they can be read")
            return self._channel("-".join(["dm", *names]).lower(), f"Direct messages between {', '.join(names)}")
        if members not in self._places:
            place = self._places[members] = _Place(f"direct {len(self._places) + 1}", "a DM", members)
            self._script.set_up("slack.open_dm", place.channel, user, members=sorted(members - {user}))
        return self._places[members]
