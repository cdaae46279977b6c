"""How many calls it takes to read an instance's history once, which efficiency is measured against."""

import math
from collections import defaultdict
from collections.abc import Iterable

from worldreplay.timelines.events import Event

_PAGE_BYTES = 9_000
_MESSAGE_BYTES, _COMMIT_BYTES, _LISTED_ISSUE_BYTES = 150, 150, 700
"""About what a reply spends on each, beside a message's own text."""


def calls_to_read(events: Iterable[Event]) -> int:
    """List the channels, and read each and every thread. List the issues, and open each. Read the log."""
    listings: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    heads: dict[str | None, str] = {}
    issues = 0
    for event in events:
        if event.op == "post":
            thread = event.args.get("thread")
            head = heads[event.id] = heads[thread] if thread else event.id or ""
            place = ("thread", head) if thread else ("channel", event.args["channel"])
            listings[place].append(len(event.args["text"].encode()) + _MESSAGE_BYTES)
            listings["channels", ""] = [1]
        elif event.op == "create_issue":
            listings["issues", ""].append(_LISTED_ISSUE_BYTES)
            issues += 1
        elif event.op == "commit":
            listings["log", ""].append(len(event.args["message"].encode()) + _COMMIT_BYTES)
    return issues + sum(math.ceil(sum(sizes) / _PAGE_BYTES) for sizes in listings.values())
