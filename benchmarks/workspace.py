"""A seeded Slack workspace of any size, and the plain list of its messages that replies are checked against.

Messages have 150 characters, from 40 people in 50 channels. One in five is a reply, and one in twenty has a reaction.
A rare word is in 3 to 20 of 100,000 messages, and a common one is among the 100 most frequent.
"""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import accumulate, islice, product
from pathlib import Path
from typing import Any, NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.writing import write_scenario

CHANNELS = [f"C{number:010}" for number in range(50)]
PEOPLE = [f"person{number}" for number in range(40)]
START = datetime(2025, 1, 1, tzinfo=UTC)

_CHARACTERS = 150
_REPLY_SHARE = 0.2
_BROADCAST_SHARE = 0.05
_REACTION_SHARE = 0.05
_VOCABULARY = 50_000
_STRETCH = 100_000
"""So many are made at a time, and no thread runs on into the next."""


class Post(NamedTuple):
    at: datetime
    channel: str
    text: str
    reply_to: int | None
    broadcast: bool


class Workspace(NamedTuple):
    folder: Path
    messages: int
    posts: list[Post]
    """All of them or, past 100,000, an even sample of about that many."""

    def instant(self, share: float) -> datetime:
        """The time by which this share of the messages has been sent."""
        return self.posts[int(share * (len(self.posts) - 1))].at


def build(folder: Path, messages: int) -> Workspace:
    chance, kept = random.Random(1), []

    def events() -> Iterator[Event]:
        yield from _opening(chance)
        posts = _posts(chance, messages)
        for first in range(0, messages, _STRETCH):
            stretch = list(islice(posts, _STRETCH))
            kept.extend(stretch[:: max(1, messages // _STRETCH)])
            yield from _events(chance, stretch, first)

    write_scenario(folder, {"name": "benchmark", "apps": ["slack"], "user": PEOPLE[0]}, events())
    return Workspace(folder, messages, kept)


def _posts(chance: random.Random, count: int) -> Iterator[Post]:
    """Word frequencies follow Zipf's law. No word has an ending that the index would stem away."""
    words = [
        "".join(letters) for letters in product("bdfgmnprst", "aiou", "bdfgmnprst", "aiou", "bdfgmnprst", "ao", "kz")
    ]
    words = chance.sample(words, _VOCABULARY)
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    latest: dict[str, int] = {}
    for number in range(count):
        if number % _STRETCH == 0:
            latest.clear()
        channel = chance.choice(CHANNELS)
        reply_to = latest.get(channel) if chance.random() < _REPLY_SHARE else None
        if reply_to is None:
            latest[channel] = number
        text = " ".join(chance.choices(words, cum_weights=weights, k=round(_CHARACTERS / (len(words[0]) + 1))))
        yield Post(
            START + timedelta(minutes=number + 1),
            channel,
            text,
            reply_to,
            reply_to is not None and chance.random() < _BROADCAST_SHARE,
        )


def _slack(chance: random.Random, at: datetime, op: str, args: dict[str, Any], id: str | None = None) -> Event:
    return Event(id=id, at=at.isoformat(), app="slack", op=op, actor=chance.choice(PEOPLE), args=args)


def _opening(chance: random.Random) -> Iterator[Event]:
    for handle in PEOPLE:
        person = {"handle": handle, "name": f"Some {handle.title()}", "email": f"{handle}@acme.example"}
        yield Event(at=START.isoformat(), app="people", op="add", args=person)
    for channel in CHANNELS:
        yield _slack(chance, START, "create_channel", {"name": f"team-{channel[-2:]}", "id": channel})


def _events(chance: random.Random, posts: list[Post], first: int) -> Iterator[Event]:
    answered = {post.reply_to for post in posts}
    for number, post in enumerate(posts, first):
        reacted = chance.random() < _REACTION_SHARE
        args = {"channel": f"team-{post.channel[-2:]}", "text": post.text}
        thread = {} if post.reply_to is None else {"thread": f"m{post.reply_to}", "broadcast": post.broadcast}
        yield _slack(chance, post.at, "post", args | thread, f"m{number}" if reacted or number in answered else None)
        if reacted:
            yield _slack(chance, post.at, "react", {"message": f"m{number}", "emoji": "eyes"})
