"""The tools that read and write Slack's messages."""

from functools import partial
from typing import Any

from worldreplay.environments.paging import cursor_key, paginate
from worldreplay.environments.view import View
from worldreplay.servers.slack import channels, listings, messages, wording
from worldreplay.servers.slack.errors import SlackError
from worldreplay.servers.slack.listings import ListedMessage
from worldreplay.servers.slack.parameters import (
    ChannelId,
    Cursor,
    Latest,
    Limit100,
    Limit1000,
    MessageTs,
    Oldest,
    ResponseFormat,
)
from worldreplay.servers.slack.records import Channel, Message, Reaction, Thread, app
from worldreplay.servers.slack.timestamps import Span, in_full, read_ts
from worldreplay.servers.slack.users import label_mentions
from worldreplay.servers.slack.wording import body, clock, signature

_MOST_CHARACTERS = 5_000
_NOBODY = "Slackbot (USLACKBOT)"


@app.read
def slack_read_channel(
    view: View,
    channel_id: ChannelId,
    limit: Limit100 = 100,
    cursor: Cursor = None,
    oldest: Oldest = None,
    latest: Latest = None,
    response_format: ResponseFormat = "detailed",
) -> dict[str, str]:
    """Read the messages of a channel or DM, newest first. For the replies to one, use slack_read_thread."""
    channel = channels.with_id(view, channel_id)
    after = cursor_key(cursor) if cursor else None
    found = listings.history(view, channel.key, _span(oldest, latest), after, limit)
    render = _concise if response_format == "concise" else _in_channel
    page = paginate(view, listings.entries(view, found, limit, adjacent=True), partial(render, view), limit)
    return {
        "messages": "\n\n".join([f"Channel: {wording.title(view, channel)} ({channel.key})", *page.items]),
        "pagination_info": wording.pagination_info(page.next_cursor, "There are no more messages available."),
    }


@app.read
def slack_read_thread(
    view: View,
    channel_id: ChannelId,
    message_ts: MessageTs,
    limit: Limit1000 = 100,
    cursor: Cursor = None,
    oldest: Oldest = None,
    latest: Latest = None,
    response_format: ResponseFormat = "detailed",
) -> dict[str, str]:
    """Read a thread: its parent message, whose ts is message_ts, and the replies, oldest first."""
    parent, span = _thread(view, channels.with_id(view, channel_id), message_ts), _span(oldest, latest)
    render = _concise if response_format == "concise" else _in_thread
    opening = f"=== THREAD PARENT MESSAGE ===\n{render(view, parent._replace(replies=()))}"
    wanted = [reply for reply in parent.replies if span.holds(reply.ts)]
    numbers = {reply.key: number for number, reply in enumerate(wanted, 1)}

    def numbered(entry: ListedMessage) -> str:
        return f"--- Reply {numbers[entry.key]} of {len(wanted)} ---\n{render(view, entry)}"

    page = paginate(view, listings.entries(view, wanted, limit), numbered, limit, cursor)
    heading = f"=== THREAD REPLIES ({len(wanted)} total) ===" if wanted else "No thread messsages"  # Sic.
    return {
        "messages": "\n\n".join([opening, heading, *page.items]),
        "pagination_info": wording.pagination_info(page.next_cursor, "There are no more messages in this thread."),
    }


@app.write
def slack_send_message(
    view: View,
    channel_id: ChannelId,
    message: str,
    thread_ts: str | None = None,
    reply_broadcast: bool = False,
    draft_id: str | None = None,
    unfurl_app_links: bool = False,
) -> dict[str, Any]:
    """Send a message as the user, to a channel, a DM or a thread. It cannot be edited or deleted afterwards.

    Args:
        message: Markdown, up to 5000 characters. Mention someone as <@USER_ID>.
        thread_ts: The ts of the message to reply to.
        reply_broadcast: Whether a reply also shows in the channel.
        draft_id: Has no effect: there are no drafts here.
        unfurl_app_links: Has no effect: links have no previews here.
    """
    channel = channels.keep(view, channels.with_id(view, channel_id))
    if not message.strip():
        raise SlackError("no_text", "The message is empty. Put the text to send in `message`.")
    if len(message) > _MOST_CHARACTERS:
        raise SlackError("msg_too_long", f"A message holds {_MOST_CHARACTERS} characters. Send this one in parts.")
    if thread_ts:
        parent = _thread(view, channel, thread_ts).message
        thread_ts = parent.ts if isinstance(parent, Thread) else messages.open_thread(view, parent)
    sent = messages.send(view, channel, label_mentions(view, message), thread_ts or None, broadcast=reply_broadcast)
    context = {"message_ts": sent.ts, "channel_id": channel.key}
    return {"message_link": wording.permalink(sent), "message_context": context}


@app.write
def slack_add_reaction(view: View, channel_id: ChannelId, message_ts: MessageTs, emoji: str) -> dict[str, str]:
    """React to a message as the user. Adding the same reaction again is not an error.

    Args:
        emoji: Its name without colons, such as eyes.
    """
    channel = channels.with_id(view, channel_id)
    message = messages.with_ts(view, channel, message_ts)
    reaction = messages.react(view, channel, message, emoji)
    return {"result": f"Added :{reaction.emoji}: to message {message.ts} in {channel.key}."}


@app.read
def slack_get_reactions(view: View, channel_id: ChannelId, message_ts: MessageTs) -> dict[str, str]:
    """List the reactions to a message, and who gave each."""
    message = messages.with_ts(view, channels.with_id(view, channel_id), message_ts)
    lines = [
        f":{emoji}: ({wording.total(same)}): {_givers(view, same)}"
        for emoji, same in wording.by_emoji(view.find(Reaction, message.key)).items()
    ]
    return {"result": "\n".join([f"Reactions to message {message.ts}:", *lines]) if lines else "No reactions found."}


def _givers(view: View, same: list[Reaction]) -> str:
    named = ", ".join(signature(view.person(view.show(one).handle)) for one in same)
    return f"{named} and {others} more" if (others := wording.total(same) - len(same)) else named


def _span(oldest: str | None, latest: str | None) -> Span:
    bounds = []
    for name, text in (("oldest", oldest), ("latest", latest)):
        if text and read_ts(text) is None:
            raise SlackError(f"invalid_ts_{name}", f'Give {name} as a ts or in Unix seconds, such as "1736244720".')
        bounds.append(read_ts(text or "") or None)  # To Slack, 0 is no bound.
    return Span(*bounds)


def _thread(view: View, channel: Channel, ts: str) -> ListedMessage:
    key = f"{channel.key}/{in_full(ts)}"
    parent = view.get(Message, key) or view.get(Thread, key)
    entry = next(listings.entries(view, [parent], 1)) if parent else None
    if entry is None or (isinstance(parent, Thread) and not entry.replies):
        advice = "This channel has no message with that ts. Copy it from slack_read_channel or from a search."
        raise SlackError("thread_not_found", advice)
    return entry


def _in_channel(view: View, entry: ListedMessage) -> str:
    message = entry.message
    if not isinstance(message, Message):
        return f"=== Message from {_NOBODY} at {clock(view, message.began)} ===\n{_with_ts(view, entry)}"
    sender = signature(view.person(message.author))
    text = f"=== Message from {sender} at {clock(view, message.created_at)} ===\n{_with_ts(view, entry)}"
    return f"{text}\nReply in thread: {message.thread_ts}" if message.thread_ts else text


def _in_thread(view: View, entry: ListedMessage) -> str:
    message = entry.message
    if isinstance(message, Thread):
        return f"From: {_NOBODY}\nTime: {clock(view, message.began)}\n{_with_ts(view, entry)}"
    sender = signature(view.person(message.author))
    return f"From: {sender}\nTime: {clock(view, message.created_at)}\n{_with_ts(view, entry)}"


def _with_ts(view: View, entry: ListedMessage) -> str:
    message = entry.message
    text = f"Message TS: {message.ts}\n{body(view, message) if isinstance(message, Message) else _gone(message)}"
    if entry.replies:
        text += f"\nThread: {len(entry.replies)} replies (latest: {clock(view, entry.replies[-1].created_at)})"
    if entry.reactions and isinstance(message, Message):
        text += f"\n{wording.reaction_counts(view, entry.reactions)}"
    return text


def _concise(view: View, entry: ListedMessage) -> str:
    message = entry.message
    replies = f" [{len(entry.replies)} replies]" if entry.replies else ""
    if isinstance(message, Thread):
        return f"{_gone(message)}{replies}"
    return f"{view.person(message.author).name}: {body(view, message)} [{clock(view, message.created_at)}]{replies}"


def _gone(thread: Thread) -> str:
    return "This message was deleted." if thread.beheaded else "This message is no longer available."
