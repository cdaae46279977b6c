"""The pieces of text that Slack's replies share. Clients parse them, so they are the real server's to the letter."""

from collections.abc import Iterable
from datetime import datetime

from worldreplay.environments.records import Person
from worldreplay.environments.view import View
from worldreplay.servers.slack.records import Channel, Message, Reaction
from worldreplay.servers.slack.users import user_id

WORKSPACE = "https://workspace.slack.example"
NO_MORE_RESULTS = "End of results - No more pages available."

_PADDED = [f"{number:02}" for number in range(60)]
"""A page gives dozens of times, and `isoformat` takes three times as long as these do."""


def place(view: View, channel: Channel) -> str:
    """A conversation as the feed names it."""
    if channel.direct:
        return f"the {'DM' if channel.type == 'im' else 'group DM'} with {channel.label(view.user)} ({channel.key})"
    return f"#{channel.name} ({channel.key})"


def title(view: View, channel: Channel) -> str:
    """A conversation as the tools name it."""
    if channel.direct:
        return f"{'DM' if channel.type == 'im' else 'Group DM'} with {channel.label(view.user)}"
    return f"#{channel.name}"


def clock(view: View, moment: datetime) -> str:
    local = moment.astimezone(view.zone)
    return (
        f"{local.year}-{_PADDED[local.month]}-{_PADDED[local.day]} "
        f"{_PADDED[local.hour]}:{_PADDED[local.minute]}:{_PADDED[local.second]} {local.tzname()}"
    )


def signature(person: Person, id_label: str = "") -> str:
    email = f" <{person.email}>" if person.email else ""
    return f"{person.name}{email} ({id_label}{user_id(person.key)})"


def body(view: View, message: Message) -> str:
    text = view.show(message).text
    if message.edited:
        text += " (edited)"
    return f"{text}\nFiles: {', '.join(message.files)}" if message.files else text


def by_emoji(reactions: Iterable[Reaction]) -> dict[str, list[Reaction]]:
    grouped: dict[str, list[Reaction]] = {}
    for reaction in reactions:
        grouped.setdefault(reaction.emoji, []).append(reaction)
    return grouped


def total(same: list[Reaction]) -> int:
    """An agent's own, which has a negative version, is in no export's count."""
    return max(len(same), max(reaction.count for reaction in same) + sum(reaction.version < 0 for reaction in same))


def reaction_counts(view: View, reactions: Iterable[Reaction]) -> str:
    grouped = by_emoji(view.show(reaction, "count") for reaction in reactions)
    return "Reactions: " + ", ".join(f"{emoji} ({total(same)})" for emoji, same in grouped.items())


def channel_link(channel_id: str) -> str:
    return f"{WORKSPACE}/archives/{channel_id}"


def permalink(message: Message) -> str:
    link = f"{channel_link(message.channel_id)}/p{message.ts.replace('.', '')}"
    return f"{link}?thread_ts={message.thread_ts}&cid={message.channel_id}" if message.thread_ts else link


def pagination_info(next_cursor: str | None, at_the_end: str = NO_MORE_RESULTS) -> str:
    return f"There is more. For the next page, use cursor: `{next_cursor}`" if next_cursor else at_the_end


def results_page(
    query: str, noun: str, results: list[str], next_cursor: str | None, *, concise: bool
) -> dict[str, str]:
    """The reply of any of the searches."""
    count = len(results)
    if concise:
        listed = [f"{number}. {result}\n" for number, result in enumerate(results, 1)]
    else:
        listed = [f"### Result {number} of {count}\n{result}\n\n---\n\n" for number, result in enumerate(results, 1)]
    found = f"## {noun} ({count} results)\n{''.join(listed)}" if results else "No results found.\n"
    return {
        "results": f"# Search Results for: {query[:200]}\n\n{found}",
        "pagination_info": pagination_info(next_cursor),
    }
