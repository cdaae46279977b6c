"""A conversation's own course: its name, its members, its topic, and whether it is archived."""

import re
from collections.abc import Iterator
from typing import Any

from worldreplay.timelines.importers.exports.fields import object_at, text_at, texts_at
from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.exports.people import SOMEONE
from worldreplay.timelines.importers.slack.day_files import Message, Shelf
from worldreplay.timelines.importers.slack.layout import Conversation
from worldreplay.timelines.importers.slack.names import Names, event_id
from worldreplay.timelines.importers.slack.timestamps import time_at
from worldreplay.timelines.importers.slack.users import key_of

_MOST_MEMBERS = 500
"""Each join stores the whole list again, so a larger public channel has everyone in it instead."""


class Channel:
    """What the export's listing says is only known to hold at the end. Earlier states come from Slack's notices."""

    def __init__(self, job: Job, same: list[Conversation], shelf: Shelf, names: Names) -> None:
        self._job, self._names, self._conversation = job, names, same[0]
        self.listing, self.id, self.kind = same[0].listing, event_id(same[0]), same[0].kind
        self.start = 0
        self.archived = False
        self.members: dict[str, None] | None = None
        """None for everyone."""
        self._name = ""
        self._notices = [] if self.kind == "direct" else sorted(shelf.notices[same[0]], key=lambda notice: notice.at)
        listed = [key_of(id) for id in texts_at(self.listing, "members")]
        self._last_members = dict.fromkeys(job.people.handle(key) for key in listed if key in job.people)

    def handle(self, id: str) -> str:
        return self._job.people.handle(key_of(id) if key_of(id) in self._job.people else SOMEONE.key)

    def open(self, start: int) -> None:
        self.start, job = start, self._job
        if start > job.window.until:
            return job.tally.skip("channels made after --until")
        direct = self.kind == "direct"
        actor = (next(iter(self._last_members), "") or self.handle("")) if direct else self._creator()
        args: dict[str, Any] = {"members": list(self._last_members)} if direct else self._as_made(actor)
        # A hand-written event may open the same DM first, under an id of its own.
        written_dms = direct and any(not (event.id or "").startswith("slack:") for event in job.earlier)
        if re.fullmatch("[A-Za-z0-9]+", self._conversation.id) and not written_dms:
            args["id"] = self._conversation.id
        if made := next((event for event in job.earlier if event.id == self.id), None):
            actor, args = made.actor or actor, made.args
        self._name = args.get("name", "")
        if "members" in args:
            self.members = dict.fromkeys(job.people.seen(handle, start) for handle in [actor, *args["members"]])
        op = "slack.open_dm" if direct else "slack.create_channel"
        return job.count("channels", job.emit(start, op, actor, args, id=self.id, again="earliest"))

    def admits(self, handle: str) -> bool:
        """Whether they can write here now."""
        bot = self._job.people.members[handle].detail("role") == "bot"
        return not self.archived and (self.kind == "public" or bot or handle in (self.members or ()))

    def make_way(self, at: int, handle: str) -> bool:
        """A message shows that its channel was open and its author in it, whether or not a notice said so."""
        if self.archived:
            self._set_archived(at, handle, archived=False)
        if not self.admits(handle) and self.kind != "direct":
            self._set_member(at, handle, joins=True)
        return self.admits(handle)

    def apply(self, notice: Message, actor: str) -> None:
        """A microsecond after it, since a later import may add the notice to a scenario that has the change."""
        if self.kind == "direct":
            return
        at = notice.at + 1
        if notice.change in ("join", "leave"):
            self._set_member(at, actor, joins=notice.change == "join")
        elif notice.change in ("archive", "unarchive"):
            self._set_archived(at, actor, archived=notice.change == "archive")
        elif notice.change == "name" and notice.value:
            self._rename(at, actor, notice.value)

    def descriptions(self, end: int) -> Iterator[tuple[int, str, str, str]]:
        """Each time the topic or the purpose was set: when, by whom, which of the two, and to what."""
        for part in () if self.kind == "direct" else ("topic", "purpose"):
            notices = [(n.at, n.author, part, n.value) for n in self._notices if n.change == part]
            yield from notices
            last = object_at(self.listing, part)
            if last and text_at(last, "value") != (notices[-1][3] if notices else ""):
                at = max(time_at(last, "last_set") or end, self.start, *(notice[0] + 1 for notice in notices))
                yield at, text_at(last, "creator"), part, text_at(last, "value")

    def close(self, end: int) -> None:
        """Bring about whatever the listing says and no notice dated."""
        if self.kind != "direct" and self.listing and end <= self._job.window.until:
            if self._name != self._names.claim(self._conversation, self._conversation.name):
                self._rename(end, self.handle(""), self._conversation.name)
            if self.members is not None and self._last_members:
                for handle in [*self.members, *self._last_members]:
                    if (handle in self.members) != (handle in self._last_members):
                        self._set_member(end, handle, joins=handle in self._last_members, undated=True)
            if self.archived != bool(self.listing.get("is_archived")):
                self._set_archived(end, self.handle(""), archived=not self.archived, undated=True)
                self._job.tally.remark("Channels archived or reopened on no known date, so at the end", self._name)
        if self.kind != "public" and self.members is not None:
            label = f"#{self._name}" if self._name else f"the DM of {', '.join(self.members)}"
            self._job.private.append((label, set(self.members)))

    def _creator(self) -> str:
        return self.handle(text_at(self.listing, "creator"))

    def _as_made(self, creator: str) -> dict[str, Any]:
        renamed_from = (notice.old_name for notice in self._notices if notice.change == "name" and notice.old_name)
        args: dict[str, Any] = {
            "name": self._names.claim(self._conversation, next(renamed_from, self._conversation.name))
        }
        first_moves = {
            self.handle(n.author): n.change for n in reversed(self._notices) if n.change in ("join", "leave")
        }
        ever = self._last_members | first_moves
        if self.kind == "private":
            args["private"] = True
        elif len(ever) > _MOST_MEMBERS:
            self._job.tally.remark(f"Public channels of over {_MOST_MEMBERS}, given everyone as members", args["name"])
            return args
        elif not self._last_members:
            return args
        founders = [handle for handle in ever if first_moves.get(handle) != "join"]
        undated = sum(handle != creator for handle in founders)
        self._job.tally.remark("Memberships with no date of joining, counted from the channel's start", times=undated)
        return args | {"members": founders}

    def _rename(self, at: int, actor: str, real: str) -> None:
        self._name = self._names.claim(self._conversation, real)
        self._job.emit(at, "slack.rename_channel", actor, {"channel": self.id, "name": self._name}, quiet=True)

    def _set_member(self, at: int, handle: str, *, joins: bool, undated: bool = False) -> None:
        if self.members is None or joins == (handle in self.members) or at > self._job.window.until:
            return
        if joins:
            self.members[handle] = None
        else:
            del self.members[handle]
        self._change(at, "join" if joins else "leave", handle, undated)

    def _set_archived(self, at: int, actor: str, *, archived: bool, undated: bool = False) -> None:
        if archived != self.archived:
            self.archived = archived
            self._change(at, "archive_channel" if archived else "unarchive_channel", actor, undated)

    def _change(self, at: int, op: str, actor: str, undated: bool) -> None:
        """Quietly, since the notice is a message too. A later export moves what is undated to its own end."""
        id = f"{self.id}:{op}:{actor}" if undated else None
        self._job.emit(at, f"slack.{op}", actor, {"channel": self.id}, id=id, quiet=True, again="latest")
