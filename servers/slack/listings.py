"""Messages in order: a channel's history, a thread's replies, and what has gathered on each message."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.paging import PAGE_BYTES
from worldreplay.environments.view import View
from worldreplay.servers.slack.records import Broadcast, Message, Reaction, Thread
from worldreplay.servers.slack.timestamps import SECOND, Span, read_ts, ts_order

Listed = TypeVar("Listed", bound=Message | Thread)

_HEADING_BYTES = 100


class Entry(NamedTuple):
    """A message with its replies and reactions. A `Thread` stands in for a first message that is gone."""

    key: str
    message: Message | Thread
    replies: Sequence[Message]
    reactions: Sequence[Reaction]


def history(view: View, channel_id: str, span: Span, after: str | None) -> Iterator[Message | Thread]:
    """Newest first: what shows in a channel, from just past the key `after`."""
    seek = span
    if after is not None:
        end = (ts_in(after) // SECOND + 1) * SECOND - 1
        seek = span._replace(latest=end if span.latest is None else min(end, span.latest))
    found: Iterator[Message | Thread]
    found = view.find(Message, channel_id, newest_first=True, since=seek.since, until=seek.until)
    if beheaded := _still_read(view, view.find(Thread, f"{channel_id}/beheaded"), seek):
        found = heapq.merge(found, beheaded, key=lambda item: ts_order(item.ts), reverse=True)
    found = chain(found, _outlived(view, channel_id, seek))
    if after is not None:
        found = resumed(found, after, newest_first=True)
    return found if span == Span() else (item for item in found if span.holds(item.ts))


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


def replies_to(view: View, keys: Sequence[str]) -> dict[str, list[Message]]:
    """Oldest first, for each of these messages that has any."""
    threads: dict[str, list[Message]] = {}
    for reply in view.find(Message, keys):
        threads.setdefault(reply.parent(), []).append(reply)
    for broadcast in view.find(Broadcast, keys):
        if shared := view.get(Message, broadcast.key):
            threads[broadcast.thread] = sorted([*threads.get(broadcast.thread, ()), shared], key=_sent)
    return threads


def entries(view: View, items: Iterable[Message | Thread], limit: int) -> Iterator[Entry]:
    """Replies and reactions are fetched for about a page of messages at once."""
    for batch in _pagefuls(items, limit + 1):
        keys = [item.key for item in batch]
        replies = replies_to(view, keys)
        reactions: dict[str, list[Reaction]] = {}
        for reaction in view.find(Reaction, keys):
            reactions.setdefault(reaction.message, []).append(reaction)
        for key, item in zip(keys, batch, strict=True):
            yield Entry(key, item, replies.get(key, ()), reactions.get(key, ()))


def neighbours(view: View, message: Message) -> tuple[Message | None, Message | None]:
    """The messages just before and after one: in its thread if it is a reply, and otherwise in its channel."""
    if message.thread:
        thread = [view.get(Message, message.thread), *replies_to(view, [message.thread])[message.thread], None]
        index = next(index for index, other in enumerate(thread) if other and other.key == message.key)
        return thread[index - 1], thread[index + 1]
    earlier = view.find(Message, message.channel_id, newest_first=True, until=message.created_at)
    later = view.find(Message, message.channel_id, since=message.created_at)
    return (
        next(resumed(earlier, message.key, newest_first=True), None),
        next(resumed(later, message.key, newest_first=False), None),
    )


def _sent(message: Message) -> int:
    return ts_order(message.ts)


def _pagefuls(items: Iterable[Message | Thread], most: int) -> Iterator[list[Message | Thread]]:
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += _HEADING_BYTES + (len(item.text) if isinstance(item, Message) else 0)
        if size > PAGE_BYTES or len(batch) == most:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _outlived(view: View, channel_id: str, span: Span) -> Iterator[Thread]:
    """The threads whose first message has expired. They are older than all else, so only a last page looks."""
    if horizon := view.horizon(Message):
        yield from _still_read(view, (t for t in view.find(Thread, channel_id) if t.began < horizon), span)


def _still_read(view: View, threads: Iterable[Thread], span: Span) -> list[Thread]:
    """Newest first: those that have a reply left."""
    until = span.until
    within = {thread.key: thread for thread in threads if until is None or thread.began <= until}
    answered = replies_to(view, list(within)) if within else {}
    return sorted((within[key] for key in answered), key=lambda thread: ts_order(thread.ts), reverse=True)
