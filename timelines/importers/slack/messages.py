"""A conversation's messages in order, each followed at its own time by its edits, pins and reactions."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Any, TypeVar

from worldreplay.timelines.importers.exports.fields import objects_at, text_at
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.slack.channel import Channel
from worldreplay.timelines.importers.slack.content import as_args, as_plain
from worldreplay.timelines.importers.slack.day_files import Message, Revision, Shelf
from worldreplay.timelines.importers.slack.layout import Conversation
from worldreplay.timelines.importers.slack.names import Names
from worldreplay.timelines.importers.slack.timestamps import time_at, ts_of
from worldreplay.timelines.importers.slack.users import key_of
from worldreplay.timelines.progress import Work

T = TypeVar("T")

UNKNOWN_TEXT = "[The export does not hold this text.]"

_EMOJI = re.compile(r"[\w+'-]{1,100}(::skin-tone-[2-6])?")


class History:
    """A message is known by its time, which is its ts."""

    def __init__(self, job: Job, channel: Channel, shelf: Shelf, names: Names) -> None:
        self._job, self._channel, self._shelf, self._names = job, channel, shelf, names
        self._due: list[tuple[int, int, Callable[[int], None]]] = []
        self._order = count()
        self._posted: set[int] = set()
        self._deleted: set[int] = set()
        self._last_reply: dict[int, int] = {}
        self._reactions: defaultdict[str, list[tuple[int, str, int]]] = defaultdict(list)

    def replay(self, same: Sequence[Conversation], end: int, work: Work) -> None:
        channel = self._channel
        revisions = {at: logged for each in same for at, logged in self._shelf.revisions[each].items()}
        for at, author, part, text in channel.descriptions(end):
            self._later(at, partial(self._describe, author, part, text))
        for pin in objects_at(channel.listing, "pins"):
            if posted := time_at(pin, "id"):
                self._later(max(time_at(pin, "created") or end, posted + 1), partial(self._pin, posted, pin))
        for message in work.each(self._shelf.messages(same)):
            self._catch_up(message.at)
            self._take(message, sorted(revisions.get(message.at, ()), key=lambda revision: revision.at))
        self._catch_up(self._job.window.until)
        self._react(end, list(self._reactions))
        channel.close(end)

    def _take(self, message: Message, revisions: list[Revision]) -> None:
        job, channel, at = self._job, self._channel, message.at
        if at > job.window.until:
            return job.tally.skip("messages after --until")
        author = channel.handle(message.author)
        if at < job.window.since:
            job.tally.skip("messages before --since")
        elif at in self._posted:
            job.tally.skip("messages that repeat an earlier one's ts")
        elif channel.make_way(at, author):
            self._post(message, author, revisions)
        else:
            job.tally.skip("messages by someone who is not in their DM", message.author)
        if message.change in ("leave", "archive"):
            self._react(at, [author] if message.change == "leave" else list(self._reactions))
        return channel.apply(message, author)

    def _post(self, message: Message, author: str, revisions: list[Revision]) -> None:
        job, at = self._job, message.at
        if message.edited_at and not revisions:
            revisions = [Revision(message.edited_at, None, message.text or "")]
        text = revisions[0].before if revisions else message.text
        if text is None:
            what = "Edited or deleted messages whose first text is not in the export, shown with a placeholder for it"
            job.tally.remark(what)
        args: dict[str, Any] = {"channel": self._channel.id, "ts": ts_of(at)}
        args |= {"text": UNKNOWN_TEXT} if text is None else self._worded(as_args, text, at)
        if message.files:
            args["files"] = [job.text(name) for name in message.files]
        if message.thread is not None:
            args |= self._in_thread(message, message.thread)
        job.count("messages", job.emit(at, "slack.post", author, args, id=self._id(at)))
        job.people.activity[author] += not message.change
        self._posted.add(at)
        for revision in {revision.at: revision for revision in revisions}.values():
            self._later(revision.at, partial(self._revise, at, author, revision.after))
        for emoji, id, total in message.reactions:
            self._reactions[self._channel.handle(id)].append((at, emoji, total))

    def _in_thread(self, reply: Message, thread: int) -> dict[str, Any]:
        """Once a thread's first message is deleted, a reply in it has to lead there."""
        for other in (thread, self._last_reply.get(thread)):
            if other and other < reply.at and self._stands(other):
                self._last_reply[thread] = reply.at
                return {"thread": self._id(other)} | ({"broadcast": True} if reply.broadcast else {})
        self._job.tally.remark("Replies whose thread is not in the import, kept as messages in the channel")
        return {}

    def _revise(self, posted: int, author: str, text: str | None, at: int) -> None:
        if not self._stands(posted):
            return
        message = self._id(posted)
        if text is None:
            self._deleted.add(posted)
            self._job.emit(at, "slack.delete", author, {"message": message}, id=f"{message}:deleted")
        else:
            args = {"message": message, **self._worded(as_args, text, at)}
            self._job.emit(at, "slack.edit", author, args, id=f"{message}:edited:{ts_of(at)}")

    def _describe(self, author: str, part: str, text: str, at: int) -> None:
        args = {"channel": self._channel.id, part: self._worded(as_plain, text, at)}
        id = f"{self._channel.id}:{part}:{ts_of(at)}"
        self._job.emit(at, "slack.set_topic", self._channel.handle(author), args, id=id)

    def _pin(self, posted: int, pin: dict[str, Any], at: int) -> None:
        if self._stands(posted):
            self._job.emit(at, "slack.pin", self._channel.handle(text_at(pin, "user")), {"message": self._id(posted)})
        else:
            self._job.tally.remark("Pins left out, since their message is not in the import")

    def _react(self, at: int, handles: list[str]) -> None:
        """Reactions have no time. Each comes at the last instant that it could have, so that none shows too early."""
        tally = self._job.tally
        for handle in handles:
            possible = self._channel.admits(handle)
            for posted, emoji, total in self._reactions.pop(handle, ()):
                if at > self._job.window.until:
                    tally.remark("Reactions left out, since they have no time and may be after --until")
                elif possible and self._stands(posted) and _EMOJI.fullmatch(name := self._job.text(emoji).lower()):
                    args = {"message": self._id(posted), "emoji": name} | ({"count": total} if total else {})
                    self._job.emit(at, "slack.react", handle, args, quiet=True)
                    tally.remark("Reactions, which have no time, shown only from the end of the export")
                else:
                    tally.remark("Reactions left out, since their message, emoji or giver is not in the conversation")

    def _worded(self, wording: Callable[..., T], text: str, at: int) -> T:
        people = self._job.people

        def handle_of(id: str) -> str:
            return people.handle(key_of(id), at) if key_of(id) in people else id

        return wording(text, self._job.text, handle_of, self._names.mentioned)

    def _stands(self, posted: int) -> bool:
        id, had = self._id(posted), self._job.spool.has
        return posted not in self._deleted and (posted in self._posted or (had(id) and not had(f"{id}:deleted")))

    def _id(self, posted: int) -> str:
        return f"{self._channel.id}:{ts_of(posted)}"

    def _later(self, at: int, happen: Callable[[int], None]) -> None:
        heappush(self._due, (at, next(self._order), happen))

    def _catch_up(self, now: int) -> None:
        while self._due and self._due[0][0] <= min(now, self._job.window.until):
            at, _, happen = heappop(self._due)
            happen(at)
