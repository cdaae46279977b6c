"""Messages in order: a channel's history, a thread's replies, and what has gathered on each message."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple, TypeVar

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.paging import PAGE_BYTES
from worldreplay.environments.view import View
from worldreplay.servers.slack.records import Broadcast, Message, Reaction, Thread
from worldreplay.servers.slack.timestamps import SECOND, Span, read_ts, ts_order
from worldreplay.timelines.times import from_micros

T = TypeVar("T")
Listed = TypeVar("Listed", bound=Message | Thread)

_HEADING_BYTES = 130
_USUAL_PAGE = 36


class ListedMessage(NamedTuple):
    """A message with its replies and reactions. A `Thread` stands in for a first message that is gone."""

    key: str
    message: Message | Thread
    replies: Sequence[Message]
    reactions: Sequence[Reaction]


def history(view: View, channel_id: str, span: Span, after: str | None, limit: int) -> Iterator[Message | Thread]:
    """Newest first: what shows in a channel, from just past the key `after`."""
    since, until = span.since, span.until
    if after is not None:
        until = min(filter(None, [until, Span(latest=ts_in(after)).until]))
    expect = min(limit + 2, _USUAL_PAGE)
    messages = view.find(Message, channel_id, newest_first=True, since=since, until=until, expect=expect)
    broadcasts = view.find(Broadcast, channel_id, newest_first=True, since=since, until=until, expect=2)
    others: Iterator[Message | Thread] = filter(None, (view.get(Message, each.key) for each in broadcasts))
    if beheaded := _still_read(view, view.find(Thread, f"{channel_id}/beheaded"), until):
        others = heapq.merge(others, beheaded, key=_sent, reverse=True)
    found: Iterator[Message | Thread] = chain(_woven(messages, others), _outlived(view, channel_id, until))
    if after is not None:
        found = resumed(found, after, newest_first=True)
    if span.latest is not None:
        found = _older_than(span.latest, found)
    return found if span.oldest is None else (item for item in found if span.holds(item.ts))


def ts_in(key: str) -> int:
    """The ts in a message's key, which came in a cursor."""
    number = read_ts(key.rpartition("/")[2])
    if number is None:
        raise BadArguments("invalid cursor. It belongs to another tool. Leave it out to start from the first page.")
    return number


def resumed(items: Iterator[Listed], key: str, *, newest_first: bool, again: bool = False) -> Iterator[Listed]:
    """What follows `key`, or with `again` starts from it, in a listing that starts in the second of its ts."""
    ts = ts_in(key)
    passed = []
    for item in items:
        if item.key == key:
            return chain([item], items) if again else items
        passed.append(item)
        if ts_order(item.ts) // SECOND != ts // SECOND:
            break
    # The message has gone since it was listed.
    return chain((item for item in passed if (ts_order(item.ts) < ts) == newest_first), items)


def replies_to(view: View, keys: Sequence[str], *, adjacent: bool = False) -> dict[str, list[Message]]:
    """Oldest first, for each of these messages that has any."""
    threads: dict[str, list[Message]] = {}
    for reply in view.find(Message, keys, adjacent=adjacent):
        threads.setdefault(reply.parent(), []).append(reply)
    return threads


def entries(
    view: View, items: Iterable[Message | Thread], limit: int, *, adjacent: bool = False
) -> Iterator[ListedMessage]:
    """Replies and reactions are fetched for about a page at once. `adjacent` items are a stretch of one channel."""
    for batch in pagefuls(items, _listed_bytes, limit):
        keys = [item.key for item in batch]
        replies = replies_to(view, keys, adjacent=adjacent)
        reactions: dict[str, list[Reaction]] = {}
        for reaction in view.find(Reaction, keys, adjacent=adjacent):
            reactions.setdefault(reaction.message, []).append(reaction)
        for key, item in zip(keys, batch, strict=True):
            yield ListedMessage(key, item, replies.get(key, ()), reactions.get(key, ()))


def pagefuls(items: Iterable[T], size_of: Callable[[T], int], limit: int) -> Iterator[list[T]]:
    """A batch of about what a page holds, with the one more item that shows it to be full, and then smaller ones."""
    batch, room = [], PAGE_BYTES
    for item in items:
        batch.append(item)
        room -= size_of(item)
        if room < 0 or len(batch) > limit:
            yield batch
            batch, room = [], PAGE_BYTES // 4
    if batch:
        yield batch


def _listed_bytes(item: Message | Thread) -> int:
    return _HEADING_BYTES + (len(item.text) if isinstance(item, Message) else 0)


def _sent(item: Message | Thread) -> int:
    return ts_order(item.ts)


def _woven(messages: Iterator[Message], others: Iterator[Message | Thread]) -> Iterator[Message | Thread]:
    """Both come newest first. The others are few, so most messages are placed by their time alone."""
    for other in others:
        sent = _sent(other)
        after_it = from_micros(sent + SECOND)
        for message in messages:
            if message.created_at < after_it and _sent(message) < sent:
                messages = chain([message], messages)
                break
            yield message
        yield other
    yield from messages


def _older_than(ts: int, items: Iterator[Listed]) -> Iterator[Listed]:
    """Of a listing that starts in the second of `ts`, within which it is in no order."""
    first = []
    for item in items:
        if _sent(item) < ts:
            first.append(item)
        if _sent(item) // SECOND < ts // SECOND:
            break
    return chain(first, items)


def _outlived(view: View, channel_id: str, until: datetime | None) -> Iterator[Thread]:
    """The threads whose first message has expired. They are older than all else, so only a last page looks."""
    if horizon := view.horizon(Message):
        yield from _still_read(view, (t for t in view.find(Thread, channel_id) if t.began < horizon), until)


def _still_read(view: View, threads: Iterable[Thread], until: datetime | None) -> list[Thread]:
    """Newest first: those that have a reply left."""
    within = {thread.key: thread for thread in threads if until is None or thread.began <= until}
    answered = replies_to(view, list(within)) if within else {}
    return sorted((within[key] for key in answered), key=_sent, reverse=True)
