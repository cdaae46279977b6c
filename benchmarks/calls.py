"""Endless streams of varied calls. Each step makes one call, and checks its reply against the workspace's messages."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import count
from typing import Any

from benchmarks.figures import require
from benchmarks.workspace import CHANNELS, Post

Call = Callable[[str, dict[str, Any]], str]

NOTE = "A note that the agent sends, which is about as long as the other messages are, and shares no word with them."

_HIT = re.compile(r"^Text: \n(.*)", re.MULTILINE)
_LISTED = re.compile(r"^Message TS: .*\n(.*)", re.MULTILINE)
_CURSOR = re.compile(r"`(.*)`")
_RARE = range(3, 21)
_COMMON_WORDS = 100
_PAGES_IN_A_ROW = 3


def nothing(call: Call) -> Iterator[None]:
    while True:
        require(call("noop", {}) == "ok", "the no-op replied with something else")
        yield


class Calls:
    """The calls to make on a world that holds these messages. No two streams make the same ones."""

    def __init__(self, posts: list[Post]) -> None:
        self.chance = random.Random(3)
        self.having: dict[str, list[Post]] = defaultdict(list)
        self._listed: dict[str, list[Post]] = defaultdict(list)
        for post in reversed(posts):
            for word in set(post.text.split()):
                self.having[word].append(post)
            if post.reply_to is None or post.broadcast:
                self._listed[post.channel].append(post)
        by_frequency = sorted(self.having, key=lambda word: (-len(self.having[word]), word))
        self.rare = [word for word in by_frequency if len(self.having[word]) in _RARE]
        self.common = by_frequency[:_COMMON_WORDS]
        self._sent = {post.text: post.at for post in posts}

    def searches(self, call: Call, words: list[str], at: datetime) -> Iterator[None]:
        while True:
            word = self.chance.choice(words)
            reply = json.loads(call("slack_search_public", {"query": word}))
            found = set(_HIT.findall(reply["results"]))
            right = all(word in text.split() and self._sent[text] <= at for text in found)
            oldest = self.having[word][: -len(found) - 2 : -1]
            more = sum(post.at <= at for post in oldest) > len(found)
            require(right and (found or not more), f"a search for {word} found the wrong messages")
            require(more == bool(_CURSOR.search(reply["pagination_info"])), f"a search for {word} pages wrongly")
            yield

    def pages(self, call: Call, limit: int = 100) -> Iterator[None]:
        """From anywhere in any channel's history, a few pages on by cursor."""
        while True:
            channel = self.chance.choice(list(self._listed))
            listed = self._listed[channel]
            place = self.chance.randrange(len(listed))
            arguments = {"channel_id": channel, "latest": str(int(listed[place].at.timestamp()) + 1), "limit": limit}
            for _ in range(_PAGES_IN_A_ROW):
                reply = json.loads(call("slack_read_channel", arguments))
                texts = _LISTED.findall(reply["messages"])
                expected = [post.text for post in listed[place : place + len(texts)]]
                place += len(texts)
                cursor = _CURSOR.search(reply["pagination_info"])
                require(texts and texts == expected, f"{arguments} gave the wrong messages")
                require(bool(cursor) == (place < len(listed)), f"{arguments} pages wrongly")
                yield
                if cursor is None:
                    break
                arguments["cursor"] = cursor[1]

    def sends(self, call: Call) -> Iterator[None]:
        for number in count():
            channel = self.chance.choice(CHANNELS)
            reply = json.loads(call("slack_send_message", {"channel_id": channel, "message": f"{NOTE} {number}"}))
            require(reply["message_context"]["channel_id"] == channel, "a message went astray")
            yield

    def mixed(self, call: Call, at: datetime) -> Iterator[None]:
        """A search, a page and a send in turn, so that the reads have the run's own writes to merge."""
        streams = [self.searches(call, self.rare, at), self.pages(call), self.sends(call)]
        while True:
            yield from map(next, streams)
