"""Channels' names. Each name is one channel's for all time, so that no order of renamings can make two collide."""

from collections.abc import Collection
from itertools import count
from unicodedata import normalize

from worldreplay.timelines.importers.exports.job import Job
from worldreplay.timelines.importers.slack.layout import Conversation


def event_id(conversation: Conversation) -> str:
    return f"slack:{conversation.id}"


def _key(name: str) -> str:
    """What the app takes for the same name."""
    return normalize("NFC", " ".join(name.casefold().split())).removeprefix("#")


class Names:
    def __init__(self, job: Job, conversations: list[Conversation], chosen: Collection[Conversation]) -> None:
        self._job = job
        self._public = {each.id: each.name for each in conversations if each.kind == "public"}
        self._owners: dict[str, str | None] = {}
        self._given: dict[tuple[str, str], str] = {}
        for event in job.earlier:
            if "name" in event.args:
                owner = event.id if event.op == "create_channel" else event.args.get("channel")
                self._owners.setdefault(_key(str(event.args["name"])), owner)
        for conversation in chosen:
            if conversation.kind != "direct":
                self.claim(conversation, conversation.name)

    def claim(self, conversation: Conversation, real: str) -> str:
        if (key := (conversation.id, real)) not in self._given:
            wanted, owner = (
                self._job.text(normalize("NFC", real)).lstrip("#@ \t\n").strip() or "channel",
                event_id(conversation),
            )
            options = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
            name = next(option for option in options if self._owners.setdefault(_key(option), owner) == owner)
            if name != wanted:
                self._job.tally.remark("Channels numbered, since another has or had their name", f"#{name}")
            self._given[key] = name
        return self._given[key]

    def mentioned(self, id: str) -> str:
        """As in Slack, a link does not give away a private channel's name."""
        return self._public.get(id, "private-channel")
