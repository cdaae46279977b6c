"""Questions on Slack's threads, whose authors and times an export gives exactly."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.derived.question import Bearings, Question
from worldreplay.timelines.generators.kit import Data, step


class _Post(NamedTuple):
    id: str
    at: datetime
    channel: str
    author: str | None


class Threads:
    def __init__(self) -> None:
        self._public: dict[str, str] = {}
        """The name of each channel that is public and keeps its name."""
        self._roots: dict[str, _Post] = {}
        self._first_replies: dict[str, _Post] = {}
        self._deleted: set[str] = set()

    def note(self, event: Event, at: datetime) -> None:
        if event.app != "slack":
            return
        args, id = event.args, str(event.id)
        if event.op == "create_channel" and not args.get("private"):
            self._public[id] = args["name"]
        elif event.op == "rename_channel":
            self._public.pop(args["channel"], None)
        elif event.op == "delete":
            self._deleted.add(args["message"])
        elif event.op == "post" and args["channel"] in self._public:
            post = _Post(id, at, args["channel"], event.actor)
            if "thread" in args:
                self._first_replies.setdefault(args["thread"], post)
            else:
                self._roots[id] = post

    def questions(self, bearings: Bearings) -> Iterator[Question]:
        threads = [(self._roots[id], reply) for id, reply in self._first_replies.items() if id in self._roots]
        alike = Counter((root.channel, root.author, bearings.minute(root.at)) for root, _ in threads)
        for root, reply in threads:
            author, moment = bearings.name_of(root.author), bearings.minute(root.at)
            is_clear = alike[root.channel, root.author, moment] == 1 and self._deleted.isdisjoint((root.id, reply.id))
            has_two = author and bearings.name_of(reply.author) not in (None, author)
            if is_clear and has_two and (name := self._public.get(root.channel)):
                slots = {"author": str(author), "channel": name, "moment": moment}
                reading = _reading(root, f"from:@{root.author} in:#{name} on:{bearings.day_of(root.at)}")
                person = {"type": "person"}
                yield Question("first-reply", root.id, slots, person, str(reply.author), reply.id, reply.at, reading)


def _reading(root: _Post, query: str) -> list[Data]:
    channel, ts = ({"ref": root.id, "field": field} for field in ("channel_id", "ts"))
    return [step("slack_search_public", query=query), step("slack_read_thread", channel_id=channel, message_ts=ts)]
