"""The rules of messages and reactions. Timeline events and an agent's tools both come here."""

import re

from worldreplay.environments.view import View
from worldreplay.servers.slack.errors import SlackError
from worldreplay.servers.slack.records import Broadcast, Channel, Message, Reaction, Thread
from worldreplay.servers.slack.timestamps import in_full, next_ts

_EMOJI = re.compile(r"[\w+'-]{1,100}(::skin-tone-[2-6])?")
_SAME_EMOJI = {"thumbsup": "+1", "thumbsdown": "-1"}


def with_ts(view: View, channel: Channel, ts: str) -> Message:
    if message := view.get(Message, f"{channel.key}/{in_full(ts)}"):
        return message
    raise SlackError(
        "message_not_found", "This channel has no such message. Copy its ts from slack_read_channel or from a search."
    )


def send(
    view: View,
    channel: Channel,
    text: str,
    thread_ts: str | None = None,
    *,
    broadcast: bool = False,
    ts: str | None = None,
    files: tuple[str, ...] = (),
) -> Message:
    _check_open(view, channel)
    while ts is None or _is_taken(view, f"{channel.key}/{ts}"):
        ts = next_ts(view, channel.key)
    message = Message(
        key=f"{channel.key}/{ts}",
        channel_id=channel.key,
        private=channel.private,
        ts=ts,
        author=view.actor.key,
        text=text,
        thread_ts=thread_ts,
        by_bot=view.actor.role == "bot",
        files=files,
    )
    if broadcast and thread_ts:
        view.add(Broadcast(key=message.key, channel_id=channel.key, private=channel.private))
    return view.add(message)


def open_thread(view: View, message: Message) -> str:
    """The thread_ts of a reply to `message`. Threads have one level, so a reply to a reply joins its thread."""
    if message.thread_ts is None and view.get(Thread, message.key) is None:
        place = {"channel_id": message.channel_id, "private": message.private}
        view.put(Thread, message.key, **place, ts=message.ts, began=message.created_at)
    return message.thread_ts or message.ts


def delete(view: View, message: Message) -> None:
    """Replies stay. Reactions and marks are only ever reached through their message."""
    view.delete(message)
    if thread := view.get(Thread, message.key):
        view.update(thread, beheaded=True)


def emoji_named(name: str) -> str:
    name = name.strip().strip(":").lower()
    return _SAME_EMOJI.get(name, name)


def react(view: View, channel: Channel, message: Message, emoji: str) -> Reaction:
    """Reacting again in the same way changes nothing."""
    _check_open(view, channel)
    if not _EMOJI.fullmatch(name := emoji_named(emoji)):
        raise SlackError("invalid_name", "Give the emoji by its name, such as eyes or white_check_mark.")
    place = {"channel_id": channel.key, "private": channel.private, "message": message.key}
    return view.put(Reaction, reaction_key(view, message, name), **place, emoji=name, handle=view.actor.key)


def reaction_key(view: View, message: Message, emoji: str) -> str:
    return f"{message.key}/{emoji_named(emoji)}/{view.actor.key}"


def _is_taken(view: View, key: str) -> bool:
    return view.get(Message, key, expired=True) is not None or (not view.scripted and view.is_scripted(Message, key))


def _check_open(view: View, channel: Channel) -> None:
    if channel.archived:
        raise SlackError("is_archived", f"#{channel.name} is archived, so it can only be read. Use another channel.")
    if channel.private and not channel.has(view.actor.key) and view.actor.role != "bot":
        raise SlackError("not_in_channel", f"{view.actor.key} is not in this private conversation. Add them first.")
