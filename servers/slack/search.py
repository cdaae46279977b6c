"""Finding messages, and putting them in order.

Ranking every match would cost more the longer history is. So matches are taken a window at a time, newest first, and
ranked within it. A cursor names its window's first match and the last hit given, and so paging reaches every match.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from worldreplay.environments.view import View
from worldreplay.servers.slack.listings import pagefuls, replies_to, resumed, ts_in
from worldreplay.servers.slack.modifiers import Condition, between
from worldreplay.servers.slack.query import SearchQuery
from worldreplay.servers.slack.records import Message
from worldreplay.servers.slack.timestamps import Span

WINDOW = 50

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_HINT = 4
_USUAL_LENGTH = 150
_HEADING_BYTES = 110
_LINK_BYTES = 170


class Hit(NamedTuple):
    key: str
    message: Message


class Surroundings(NamedTuple):
    """A hit with how many replies it has, and the messages on either side of it in its thread or else its channel."""

    key: str
    message: Message
    replies: int
    before: Message | None
    after: Message | None


class Order(NamedTuple):
    newest_first: bool = True
    score: Callable[[Message], float] | None = None
    """Within a window, the lowest comes first."""
    expect: int = WINDOW
    """About how many matches a page takes."""


def hits(view: View, query: SearchQuery, required: list[Condition], order: Order, after: str | None) -> Iterator[Hit]:
    """Lazily, from just past the hit whose key is `after`."""
    anchor, _, last = (after or "").partition(" ")
    if after is not None:
        second = Span(ts_in(anchor), ts_in(anchor))
        required = [*required, between(None, second.until) if order.newest_first else between(second.since, None)]
    found = _matches(view, query, required, order)
    if after is not None:
        found = resumed(found, anchor, newest_first=order.newest_first, again=True)
    while window := list(islice(found, WINDOW if order.score else 1)):
        anchor = window[0].key
        if order.score:
            window.sort(key=order.score)
        keys = [message.key for message in window]
        for message in window[keys.index(last) + 1 :] if last in keys else window:
            yield Hit(f"{anchor} {message.key}", message)


def surrounded(view: View, found: Iterable[Hit], limit: int, *, context: bool) -> Iterator[Surroundings]:
    """They are fetched for about a page of hits at once."""
    texts = 3 if context else 1

    def size_of(hit: Hit) -> int:
        return _LINK_BYTES + texts * (_HEADING_BYTES + len(hit.message.text))

    for batch in pagefuls(found, size_of, limit):
        messages = [hit.message for hit in batch]
        replies = replies_to(view, [message.key for message in messages])
        sides = view.around(Message, messages) if context else [(None, None)] * len(batch)
        for (key, message), (before, after) in zip(batch, sides, strict=True):
            if context and before is None and message.thread:
                before = view.get(Message, message.thread)
            yield Surroundings(key, message, len(replies.get(message.key, ())), before, after)


def relevance(query: SearchQuery, question: str, near: str | None) -> Callable[[Message], float]:
    """Higher for the words as typed and repeated, in a short message, with the question's words, in channel `near`."""
    terms = [phrase.rstrip("*").lower() for phrase in query.phrases]
    hints = sorted({word for word in _WORD.findall(question.lower()) if len(word) >= _SHORTEST_HINT}.difference(terms))
    together = " ".join(terms) if len(terms) > 1 else None

    def score(message: Message) -> float:
        text = message.text.lower()
        damping = 1 + len(text) / _USUAL_LENGTH
        total = 0.25 if message.channel_id == near else 0.0
        for term in terms:
            count = text.count(term) or 0.5  # The index found another form of the word.
            total += count / (count + damping)
        for hint in hints:
            total += 0.25 * (hint in text)
        return total + 0.5 if together and together in text else total

    return score


def _matches(view: View, query: SearchQuery, required: list[Condition], order: Order) -> Iterator[Message]:
    newest_first, _, expect = order
    since = max((condition.since for condition in required if condition.since), default=None)
    until = min((condition.until for condition in required if condition.until), default=None)
    if phrases := [*(condition.tag for condition in required if condition.tag), *query.phrases]:
        found = view.search(
            Message, phrases, without=query.without, newest_first=newest_first, since=since, until=until, expect=expect
        )
    else:
        unwanted = {m.key for m in view.search(Message, query.without, any_of=True, since=since, until=until)}
        every = view.find(Message, newest_first=newest_first, since=since, until=until)
        found = (message for message in every if message.key not in unwanted)
    for condition in required:
        found = filter(condition.holds, found)
    return found
