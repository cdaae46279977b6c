"""The tools that search Slack's messages."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.paging import cursor_key, paginate
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.slack import channels, listings, wording
from worldreplay.servers.slack.modifiers import Condition, between, conditions
from worldreplay.servers.slack.parameters import CHANNEL_TYPES, Cursor, Limit20, ResponseFormat, choices
from worldreplay.servers.slack.query import SearchQuery, parse
from worldreplay.servers.slack.records import Message, app
from worldreplay.servers.slack.search import Order, hits, relevance
from worldreplay.servers.slack.timestamps import Span, read_ts
from worldreplay.servers.slack.wording import body, clock, signature


class Search(Arguments):
    query: str | None = None
    """Words that must all be there, "exact phrases", -word, stem*, and any modifiers of `filters`."""
    keywords: list[str] = []
    """Words or "exact phrases" that must all be there. Give these or filters, or else query."""
    filters: str | None = None
    """Modifiers: in:#channel, in:@user, from:@user, to:me, with:@user, is:thread, is:dm, is:saved, has:pin, has:link,
    has:file, has:reaction, has::emoji:, hasmy::emoji:, before:YYYY-MM-DD, after:, on:, during:month. A leading minus
    leaves out, as in -in:#channel."""
    natural_language_query: str | None = None
    """The question in plain words. It only affects the order."""
    limit: Limit20 = 20
    cursor: Cursor = None
    sort: Literal["score", "timestamp"] = "score"
    sort_dir: Literal["desc", "asc"] = "desc"
    after: str | None = None
    """Only messages from this Unix time on, in seconds."""
    before: str | None = None
    """Only messages up to this Unix time, in seconds."""
    content_types: str = "messages"
    """Comma-separated: messages, files. With files alone, only messages that have a file."""
    context_channel_id: str | None = None
    """A channel whose messages rank higher."""
    include_bots: bool = False
    include_context: bool = True
    """Whether each result comes with the messages before and after it."""
    max_context_length: Annotated[int, Field(ge=0)] | None = None
    """The most characters of each of those."""
    only_my_channels: bool = False
    response_format: ResponseFormat = "detailed"


class WideSearch(Search):
    channel_types: str = "public_channel,private_channel,mpim,im"
    """Comma-separated: the types of conversation to search."""


@app.read
def slack_search_public(view: View, search: Search) -> dict[str, str]:
    """Search the messages of public channels, thread replies included. It matches words, not meanings, and has no
    AND or OR. To search private channels and DMs too, use slack_search_public_and_private."""
    return _search(view, search, {"public_channel"})


@app.read
def slack_search_public_and_private(view: View, search: WideSearch) -> dict[str, str]:
    """Search all the messages that the user can read: public and private channels, DMs and group DMs, thread replies
    included. It matches words, not meanings, and has no AND or OR."""
    return _search(view, search, choices("channel_types", search.channel_types, CHANNEL_TYPES))


def _search(view: View, search: Search, types: set[str]) -> dict[str, str]:
    texts = [text for text in (search.query, *search.keywords, search.filters) if text and not text.isspace()]
    if not texts:
        raise BadArguments("Say what to look for, in query, or in keywords or filters.")
    query = parse(texts)
    required = [*conditions(view, query.modifiers), *_scope(view, search, types)]
    after = cursor_key(search.cursor) if search.cursor else None
    found = hits(view, query, required, _order(search, query), after) if query != SearchQuery() else ()
    concise = search.response_format == "concise"
    render = _concise if concise else _detailed
    page = paginate(view, found, lambda hit: render(view, hit.message, search), search.limit)
    return wording.results_page(" ".join(texts), "Messages", page.items, page.next_cursor, concise=concise)


def _scope(view: View, search: Search, types: set[str]) -> list[Condition]:
    @cache
    def searched(channel_id: str) -> bool:
        channel = channels.with_id(view, channel_id)
        return channel.type in types and (not search.only_my_channels or channel.has(view.user))

    scope = [Condition(lambda message: searched(message.channel_id))]
    if not search.include_bots:
        scope.append(Condition(lambda message: view.person(message.author).role != "bot"))
    if choices("content_types", search.content_types, ("messages", "files")) == {"files"}:
        scope.append(Condition(lambda message: bool(message.files)))
    # As on the real server, a bound that is not a number is ignored.
    span = Span(read_ts(search.after or ""), read_ts(search.before or "") or None)
    return scope if span == Span() else [between(span.since, span.until), *scope]


def _order(search: Search, query: SearchQuery) -> Order:
    if search.sort == "timestamp":
        return Order(newest_first=search.sort_dir == "desc")
    score = relevance(query, search.natural_language_query or "", search.context_channel_id)
    return Order(score=score if search.sort_dir == "asc" else lambda message: -score(message))


def _concise(view: View, message: Message, search: Search) -> str:
    where = wording.title(view, channels.with_id(view, message.channel_id))
    return f"{where} - {view.person(message.author).name}: {body(view, message)} [{clock(view, message.created_at)}]"


def _detailed(view: View, message: Message, search: Search) -> str:
    lines = [
        f"Channel: {wording.title(view, channels.with_id(view, message.channel_id))} (ID: {message.channel_id})",
        f"From: {signature(view.person(message.author), 'ID: ')}",
        f"Time: {clock(view, message.created_at)}",
        f"Message_ts: {message.ts}",
    ]
    if message.thread_ts is None and (replies := listings.replies_to(view, [message.key])):
        lines.append(f"Reply count: {len(replies[message.key])}")
    lines += [f"Permalink: [link]({wording.permalink(message)})", f"Text: \n{body(view, message)}"]
    if search.include_context and search.max_context_length != 0:
        for side, other in zip(("before", "after"), listings.neighbours(view, message), strict=True):
            if other:
                lines.append(f"Context {side}:\n{_context(view, other, search.max_context_length)}")
    return "\n".join(lines)


def _context(view: View, message: Message, most: int | None) -> str:
    cut = most is not None and len(message.text) > most
    text = f"{view.show(message, f'first {most}').text[:most]}..." if cut else body(view, message)
    return f"- From: {signature(view.person(message.author), 'ID: ')}\n  Message_ts: {message.ts}\n  {text}"
