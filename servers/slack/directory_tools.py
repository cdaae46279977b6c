"""The tools that find Slack's channels and people."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.paging import paginate
from worldreplay.environments.records import Person
from worldreplay.environments.signatures import Arguments
from worldreplay.environments.view import View
from worldreplay.servers.slack import channels, wording
from worldreplay.servers.slack.errors import SlackError
from worldreplay.servers.slack.parameters import (
    CHANNEL_TYPES,
    ChannelId,
    Cursor,
    Limit20,
    Limit30,
    Limit200,
    ResponseFormat,
    choices,
)
from worldreplay.servers.slack.records import Channel, app
from worldreplay.servers.slack.users import user_id, user_with_id

T = TypeVar("T")

_WORD = re.compile(r"[^\W_]+")


class DirectorySearch(Arguments):
    query: str | None = None
    """Words, or parts of words, that must all be there."""
    keywords: list[str] = []
    """The same as query, as a list. Give one or the other."""
    natural_language_query: str | None = None
    """The question in plain words. It only affects the order."""
    limit: Limit20 = 20
    cursor: Cursor = None
    response_format: ResponseFormat = "detailed"

    def asked(self) -> str:
        if self.query is None and not self.keywords:
            raise BadArguments("Say what to look for, in query or in keywords.")
        return " ".join([self.query or "", *self.keywords]).strip()

    def found(self, items: Iterable[T], texts: Callable[[T], list[str]]) -> list[T]:
        """Those that have every word. An item's first text is its name, and a match there counts most."""
        words = _WORD.findall(self.asked().casefold())
        hints = set(_WORD.findall((self.natural_language_query or "").casefold()))

        def distance(item: T) -> tuple[bool, int, int]:
            name, whole = texts(item)[0].casefold(), " ".join(texts(item)).casefold()
            hinted = hints.intersection(_WORD.findall(whole))
            return _WORD.findall(name) != words, sum(word not in name for word in words), -len(hinted)

        return sorted(
            (item for item in items if all(w in " ".join(texts(item)).casefold() for w in words)), key=distance
        )


class ChannelSearch(DirectorySearch):
    channel_types: str = "public_channel"
    """Comma-separated: public_channel, private_channel."""
    include_archived: bool = False


@app.read
def slack_search_channels(view: View, search: ChannelSearch) -> dict[str, str]:
    """Find channels by name, topic or purpose. A channel's id is the end of its permalink."""
    types, concise = choices("channel_types", search.channel_types, CHANNEL_TYPES), search.response_format == "concise"
    listed = (c for c in view.find(Channel) if c.type in types and (search.include_archived or not c.archived))
    found = search.found(listed, lambda channel: [channel.label(view.user), channel.topic, channel.purpose])
    render = _channel_line if concise else _channel_details
    page = paginate(view, found, lambda channel: render(view, channel), search.limit, search.cursor)
    return wording.results_page(search.asked(), "Channels", page.items, page.next_cursor, concise=concise)


@app.read
def slack_search_users(view: View, search: DirectorySearch) -> dict[str, str]:
    """Find people by name, username, email or title."""
    found = search.found(view.find(Person), lambda p: [p.name, p.key, p.email or "", p.title or ""])
    concise = search.response_format == "concise"
    render = _person_line if concise else _profile
    page = paginate(view, found, lambda person: render(view, person), search.limit, search.cursor)
    return wording.results_page(search.asked(), "Users", page.items, page.next_cursor, concise=concise)


@app.read
def slack_read_user_profile(
    view: View, user_id: str | None = None, include_locale: bool = False, response_format: ResponseFormat = "detailed"
) -> dict[str, str]:
    """Get a person's name, title, email and time zone.

    Args:
        user_id: Leave it out for the user's own profile.
    """
    person = user_with_id(view, user_id or view.user)
    if person is None:
        raise SlackError("user_not_found", "Nobody has that id. Find a user's id with slack_search_users.")
    profile = _person_line(view, person) if response_format == "concise" else _profile(view, person)
    return {"result": f"{profile}\nLocale: en-US" if include_locale else profile}


@app.read
def slack_list_user_channels(
    view: View,
    types: str = "public_channel,private_channel",
    name_prefix: str | None = None,
    exclude_archived: bool = False,
    limit: Limit200 = 50,
    cursor: Cursor = None,
    format: Literal["full", "ids_only", "names_only"] = "full",
    team_id: str | None = None,
) -> dict[str, str]:
    """List the channels that the user is in, with their ids. Ask for the types im and mpim to list DMs.

    Args:
        types: Comma-separated: public_channel, private_channel, mpim, im.
        team_id: Has no effect: there is one workspace.
    """
    wanted, prefix = choices("types", types, CHANNEL_TYPES), (name_prefix or "").lstrip("#@").casefold()
    mine = (c for c in view.find(Channel) if c.type in wanted and c.has(view.user))
    found = (c for c in mine if c.label(view.user)[1:].casefold().startswith(prefix))

    def render(channel: Channel) -> str:
        if format == "full":
            return "\n  ".join([f"- {_channel_line(view, channel)}", *_described(view.show(channel))])
        return view.show(channel, format).key if format == "ids_only" else view.show(channel, format).label(view.user)

    page = paginate(view, (c for c in found if not (exclude_archived and c.archived)), render, limit, cursor)
    listed = "\n".join([f"## My Channels ({len(page.items)} results)", *page.items])
    return {"result": listed, "pagination_info": wording.pagination_info(page.next_cursor)}


@app.read
def slack_list_channel_members(
    view: View,
    channel_id: ChannelId,
    limit: Limit30 = 30,
    cursor: Cursor = None,
    response_format: Literal["detailed", "concise", "ids_only"] = "detailed",
    include_deleted: bool = False,
    include_bots: bool = False,
) -> dict[str, str]:
    """List the people in a channel or DM.

    Args:
        include_deleted: Has no effect: no account here is deactivated.
    """
    channel = view.show(channels.with_id(view, channel_id), "members")
    found = (person for person in channels.members(view, channel) if include_bots or person.role != "bot")
    render = {"detailed": _profile, "concise": _person_line, "ids_only": _person_id}[response_format]
    page = paginate(view, found, lambda person: render(view, person), limit, cursor)
    heading = f"## Members of {wording.title(view, channel)} ({len(page.items)} results)"
    listed = ("\n\n" if response_format == "detailed" else "\n").join([heading, *page.items])
    return {"members": listed, "pagination_info": wording.pagination_info(page.next_cursor)}


def _channel_line(view: View, channel: Channel) -> str:
    view.show(channel, "summary")
    return f"{wording.title(view, channel)} (ID: {channel.key}), {channel.type}{', archived' * channel.archived}"


def _channel_details(view: View, channel: Channel) -> str:
    lines = [
        f"Name: {wording.title(view, view.show(channel))}",
        f"Creator: {wording.signature(view.person(channel.creator), 'ID: ')}",
        f"Created: {wording.clock(view, channel.created_at)}",
        *_described(channel),
        f"Permalink: [link]({wording.channel_link(channel.key)})",
        f"Is Archived: {str(channel.archived).lower()}",
        f"Channel Type: {channel.type}",
    ]
    return "\n".join(lines)


def _described(channel: Channel) -> list[str]:
    return [f"{name}: {text}" for name, text in (("Topic", channel.topic), ("Purpose", channel.purpose)) if text]


def _person_id(view: View, person: Person) -> str:
    return user_id(view.show(person, "id").key)


def _person_line(view: View, person: Person) -> str:
    return wording.signature(view.show(person, "summary"), "ID: ")


def _profile(view: View, person: Person) -> str:
    fields = {
        "User ID": user_id(view.show(person).key),
        "Username": person.key,
        "Display Name": person.key,
        "Real Name": person.name,
        "Title": person.title or "",
        "Email": person.email or "",
        "Timezone": view.zone,
        "Bot": "Yes" if person.role == "bot" else "No",
        "Guest": "Yes" if person.role == "guest" else "No",
    }
    return "\n".join(f"{name}: {value}" for name, value in fields.items())
