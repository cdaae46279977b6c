"""The export's messages, set aside on disk to be read back in order. Day files are in no order that can be trusted."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import merge
from typing import NamedTuple

from worldreplay.timelines.importers.exports.accounts import Account
from worldreplay.timelines.importers.exports.fields import Json, object_at, objects_at, text_at, texts_at, whole
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.slack.content import MENTION, files_in, said_in
from worldreplay.timelines.importers.slack.layout import Conversation, Layout
from worldreplay.timelines.importers.slack.timestamps import time_at
from worldreplay.timelines.importers.slack.users import author_of, unlisted_account
from worldreplay.timelines.progress import Work

_MOST_GIVERS = 10_000_000
_CHANNEL_CHANGES = ("join", "leave", "topic", "purpose", "name", "archive", "unarchive")


class Message(NamedTuple):
    at: int
    author: str
    text: str | None
    """None where the export holds only its place."""
    thread: int | None = None
    broadcast: bool = False
    edited_at: int | None = None
    files: Sequence[str] = ()
    reactions: Sequence[tuple[str, str, int]] = ()
    """Each emoji with one who gave it, and its count if the export names fewer givers than that."""
    change: str = ""
    """For a notice about the channel, what changed, such as `topic`."""
    value: str = ""
    old_name: str = ""


class Revision(NamedTuple):
    """An entry of the edit log that some exports have."""

    at: int
    before: str | None
    after: str | None
    """None for a deletion."""


def _givers(reaction: Json) -> list[tuple[str, str, int]]:
    ids, count = texts_at(reaction, "users"), reaction.get("count")
    total = count if isinstance(count, int) and len(ids) < count <= _MOST_GIVERS else 0
    return [(text_at(reaction, "name"), id, total) for id in ids or ([""] if total else [])]


class Shelf:
    def __init__(self, job: Job) -> None:
        self.end = 0
        """The last time that the export tells of."""
        self.strangers: dict[str, Account] = {}
        """Everyone that a message names, as far as messages tell who they are."""
        self.authors: defaultdict[Conversation, dict[str, None]] = defaultdict(dict)
        self.notices: defaultdict[Conversation, list[Message]] = defaultdict(list)
        self.revisions: defaultdict[Conversation, dict[int, list[Revision]]] = defaultdict(dict)
        self._job = job
        self._described: set[str] = set()
        self._rows = sqlite3.connect("")
        self._rows.executescript(
            "PRAGMA journal_mode = OFF; CREATE TABLE message (place, at, data, PRIMARY KEY (place, at))"
        )

    def close(self) -> None:
        self._rows.close()

    def read(self, layout: Layout, conversation: Conversation, work: Work, *, wanted: bool) -> None:
        tally, logged = self._job.tally, []
        for path in work.each(conversation.days):
            for entry in layout.entries(path):
                tally.read["messages"] += 1
                at = time_at(entry, "ts") if isinstance(entry, dict) else None
                self.end = max(self.end, at or 0)
                if not wanted:
                    tally.skip("messages outside --channels")
                elif at is None:
                    tally.skip("messages with no readable ts", whole(str(path)))
                elif entry.get("subtype") in ("message_changed", "message_deleted"):
                    logged += self._log(conversation, entry, at)
                elif not self._put(conversation, self._message(entry, at)):
                    tally.skip("messages that repeat an earlier one's ts", whole(str(path)))
        for _, message in sorted(logged, key=lambda pair: pair[0]):
            self._put(conversation, message)

    def count(self) -> int:
        return int(self._rows.execute("SELECT count(*) FROM message").fetchone()[0])

    def messages(self, conversations: Sequence[Conversation]) -> Iterator[Message]:
        sql = "SELECT data FROM message WHERE place = ? ORDER BY at"
        each = [(Message(*json.loads(data)) for (data,) in self._rows.execute(sql, (c.id,))) for c in conversations]
        return merge(*each, key=lambda message: message.at)

    def _put(self, conversation: Conversation, message: Message) -> bool:
        row = (conversation.id, message.at, json.dumps(message))
        if not self._rows.execute("INSERT OR IGNORE INTO message VALUES (?, ?, ?)", row).rowcount:
            return False
        self.authors[conversation][message.author] = None
        if message.change:
            self.notices[conversation].append(message)
            self.end = max(self.end, message.at + 1)
        return True

    def _message(self, entry: Json, at: int) -> Message:
        subtype, thread = text_at(entry, "subtype"), time_at(entry, "thread_ts")
        edited_at = time_at(object_at(entry, "edited"), "ts")
        self.end = max(self.end, edited_at or 0)
        lead, _, change = subtype.partition("_")
        change = change if lead in ("channel", "group") and change in _CHANNEL_CHANGES else ""
        message = Message(
            at=at,
            author=self._author(entry, at),
            text=None if subtype == "tombstone" else self._said(entry, at),
            thread=None if thread == at else thread,
            broadcast=subtype in ("thread_broadcast", "reply_broadcast"),
            edited_at=edited_at and max(edited_at, at),
            files=files_in(entry),
            reactions=[given for reaction in objects_at(entry, "reactions") for given in _givers(reaction)],
            change=change,
            value=text_at(entry, change),
            old_name=text_at(entry, "old_name"),
        )
        for _, id, _ in message.reactions:
            self._meet(id, {}, at)
        return message

    def _log(self, conversation: Conversation, entry: Json, at: int) -> list[tuple[int, Message]]:
        """Note a revision, and return the message as it was before, in case the export has it nowhere else."""
        old, new = object_at(entry, "previous", "original", "previous_message"), object_at(entry, "message")
        posted = (
            time_at(entry, "original_ts") or time_at(old, "ts") or time_at(new, "ts") or time_at(entry, "deleted_ts")
        )
        if posted is None:
            self._job.tally.skip("edits and deletions that name no message", conversation.name)
            return []
        self._job.tally.read.update({"messages": -1, "logged edits": 1})
        after = self._said(new or entry, posted) if entry["subtype"] == "message_changed" else None
        revision = Revision(max(at, posted), self._said(old, posted) or None, after)
        self.revisions[conversation].setdefault(posted, []).append(revision)
        known = {key: value for key, value in (entry | new | old).items() if key not in ("subtype", "edited")}
        return [(at, self._message(known, posted)._replace(text=after))]

    def _author(self, entry: Json, at: int) -> str:
        author = author_of(entry)
        self._meet(author, entry, at)
        return author

    def _said(self, entry: Json, at: int) -> str:
        text = said_in(entry)
        for id, username in MENTION.findall(text) if "<@" in text else ():
            self._meet(id, {"username": username} if username else {}, at)
        return text

    def _meet(self, id: str, message: Json, at: int) -> None:
        if not id or id in self._described or at > self._job.window.until:
            return
        telling = message.get("user_profile") or message.get("bot_id")
        if telling or id not in self.strangers:
            self.strangers[id] = unlisted_account(id, message)
        if telling:
            self._described.add(id)
