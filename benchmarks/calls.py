"""Endless streams of varied calls. Each step makes one call, and checks its reply against the workspace's messages."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from typing import Any

from benchmarks.figures import require
from benchmarks.workspace import CHANNELS, Post

Call = Callable[[str, dict[str, Any]], str]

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


def searches(call: Call, past: list[Post]) -> tuple[Iterator[None], Iterator[None]]:
    """For rare words, and for the commonest."""
    having: dict[str, set[str]] = defaultdict(set)
    for post in past:
        for word in post.text.split():
            having[word].add(post.text)
    by_frequency = sorted(having, key=lambda word: (-len(having[word]), word))
    rare = [word for word in by_frequency if len(having[word]) in _RARE]
    random.Random(3).shuffle(rare)

    def search(words: list[str]) -> Iterator[None]:
        for word in cycle(words):
            reply = json.loads(call("slack_search_public", {"query": word}))
            found = set(_HIT.findall(reply["results"]))
            whole = found == having[word]
            require(found and found <= having[word], f"a search for {word} found the wrong messages")
            require(whole != bool(_CURSOR.search(reply["pagination_info"])), f"a search for {word} pages wrongly")
            yield

    return search(rare), search(by_frequency[:_COMMON_WORDS])


def pages(call: Call, past: list[Post]) -> Iterator[None]:
    """From anywhere in any channel's history, a few pages on by cursor."""
    chance = random.Random(4)
    listed: dict[str, list[Post]] = {channel: [] for channel in CHANNELS}
    for post in reversed(past):
        if post.reply_to is None or post.broadcast:
            listed[post.channel].append(post)
    while True:
        channel = chance.choice(CHANNELS)
        place = chance.randrange(len(listed[channel]))
        arguments = {"channel_id": channel, "latest": str(int(listed[channel][place].at.timestamp()) + 1)}
        for _ in range(_PAGES_IN_A_ROW):
            reply = json.loads(call("slack_read_channel", arguments))
            texts = _LISTED.findall(reply["messages"])
            expected = [post.text for post in listed[channel][place : place + len(texts)]]
            place += len(texts)
            cursor = _CURSOR.search(reply["pagination_info"])
            require(texts and texts == expected, f"{arguments} gave the wrong messages")
            require(bool(cursor) == (place < len(listed[channel])), f"{arguments} pages wrongly")
            yield
            if cursor is None:
                break
            arguments["cursor"] = cursor[1]
