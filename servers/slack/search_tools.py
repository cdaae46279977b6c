"""The tools that search Slack's messages."""

from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.paging import cursor_key, paginate
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.slack import channels, wording
from worldreplay.servers.slack.modifiers import Condition, between, conditions
from worldreplay.servers.slack.parameters import CHANNEL_TYPES, Cursor, Limit20, ResponseFormat, choices
from worldreplay.servers.slack.query import SearchQuery, parse
from worldreplay.servers.slack.records import Channel, Message, app
from worldreplay.servers.slack.search import Order, Surroundings, hits, relevance, surrounded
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
    if concise:
        page = paginate(view, found, lambda hit: _concise(view, hit.message), search.limit)
    else:
        most = search.max_context_length
        results = surrounded(view, found, search.limit, context=search.include_context and most != 0)
        page = paginate(view, results, lambda result: _detailed(view, result, most), search.limit)
    return wording.results_page(" ".join(texts), "Messages", page.items, page.next_cursor, concise=concise)


def _scope(view: View, search: Search, types: set[str]) -> list[Condition]:
    scope = []
    if types == {"public_channel"} and not search.only_my_channels:
        scope.append(Condition(lambda message: not message.private))
    elif types != set(CHANNEL_TYPES) or search.only_my_channels:
        listed = (channel for channel in view.find(Channel) if channel.type in types)
        ids = {channel.key for channel in listed if channel.has(view.user) or not search.only_my_channels}
        scope.append(Condition(lambda message: message.channel_id in ids))
    if not search.include_bots:
        scope.append(Condition(lambda message: not message.by_bot))
    if choices("content_types", search.content_types, ("messages", "files")) == {"files"}:
        scope.append(Condition(lambda message: bool(message.files)))
    # As on the real server, a bound that is not a number is ignored.
    span = Span(read_ts(search.after or ""), read_ts(search.before or "") or None)
    return scope if span == Span() else [between(span.since, span.until), *scope]


def _order(search: Search, query: SearchQuery) -> Order:
    if search.sort == "timestamp":
        return Order(newest_first=search.sort_dir == "desc", expect=search.limit + 2)
    score = relevance(query, search.natural_language_query or "", search.context_channel_id)
    return Order(score=score if search.sort_dir == "asc" else lambda message: -score(message))


def _concise(view: View, message: Message) -> str:
    where = wording.title(view, channels.with_id(view, message.channel_id))
    return f"{where} - {view.person(message.author).name}: {body(view, message)} [{clock(view, message.created_at)}]"


def _detailed(view: View, result: Surroundings, most_context: int | None) -> str:
    message = result.message
    replies = f"Reply count: {result.replies}\n" if result.replies else ""
    text = (
        f"Channel: {wording.title(view, channels.with_id(view, message.channel_id))} (ID: {message.channel_id})\n"
        f"From: {signature(view.person(message.author), 'ID: ')}\n"
        f"Time: {clock(view, message.created_at)}\n"
        f"Message_ts: {message.ts}\n{replies}"
        f"Permalink: [link]({wording.permalink(message)})\n"
        f"Text: \n{body(view, message)}"
    )
    if result.before:
        text += f"\nContext before:\n{_context(view, result.before, most_context)}"
    if result.after:
        text += f"\nContext after:\n{_context(view, result.after, most_context)}"
    return text


def _context(view: View, message: Message, most: int | None) -> str:
    cut = most is not None and len(message.text) > most
    text = f"{view.show(message, f'first {most}').text[:most]}..." if cut else body(view, message)
    return f"- From: {signature(view.person(message.author), 'ID: ')}\n  Message_ts: {message.ts}\n  {text}"
