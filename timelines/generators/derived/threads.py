"""Questions on Slack's threads, whose authors and times an export gives exactly."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.derived.question import Bearings, Question, call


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
        alike = Counter((root.channel, root.author, bearings.day_of(root.at)) for root, _ in threads)
        for root, reply in threads:
            author, day = bearings.name_of(root.author), bearings.day_of(root.at)
            is_clear = alike[root.channel, root.author, day] == 1 and self._deleted.isdisjoint((root.id, reply.id))
            if (
                is_clear
                and root.channel in self._public
                and author
                and bearings.name_of(reply.author) not in (None, author)
            ):
                name = self._public[root.channel]
                slots = {"author": author, "channel": name, "day": bearings.spoken(root.at)}
                there = {
                    "channel_id": {"ref": root.id, "field": "channel_id"},
                    "message_ts": {"ref": root.id, "field": "ts"},
                }
                search = call("slack_search_public", query=f"from:@{root.author} in:#{name} on:{day}")
                rest = reply.id, bearings.end_of_day(reply.at), [search, call("slack_read_thread", **there)]
                yield Question("first-reply", root.id, slots, {"type": "person"}, str(reply.author), *rest)
