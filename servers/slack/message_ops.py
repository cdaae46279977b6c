"""What can happen to Slack's messages in a timeline."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.editors import editor_of
from worldreplay.servers.slack import channels, messages
from worldreplay.servers.slack.records import Channel, Mark, Message, Reaction, Thread, app
from worldreplay.servers.slack.timestamps import SECOND, in_full, read_ts
from worldreplay.servers.slack.users import as_typed, label_handles, link_handles
from worldreplay.servers.slack.wording import place
from worldreplay.timelines.times import micros


@app.op
def post(
    view: View,
    channel: str,
    text: str,
    thread: str | None = None,
    broadcast: bool = False,
    files: tuple[str, ...] = (),
    ts: str | None = None,
    verbatim: bool = False,
) -> Told:
    """The actor sends a message.

    Args:
        channel: A channel's name or id, the id of the event that made it, `@handle` for a DM, or `@a,@b` for a group.
        text: `@handle` in it becomes a mention.
        thread: The event that posted any message of the thread to reply in, or that message's `CHANNEL_ID/TS`.
        broadcast: Whether a reply also shows in the channel.
        files: The names of attached files.
        ts: The message's ts, such as "1736244720.000200". It must lie in the same second as the event.
        verbatim: Whether `@handle` stays as typed. Only `<@handle>` is then a mention.
    """
    where = channels.referred_to(view, channel)
    if broadcast and thread is None:
        raise ToolError("only a reply can be broadcast. Give its `thread`.")
    thread_ts = None if thread is None else _thread_ts(view, where, thread)
    ts = None if ts is None else _free_ts(view, where, ts)
    kept, text = _worded(view, text, verbatim)
    message = messages.send(view, where, kept, thread_ts, broadcast=broadcast, ts=ts, files=files)
    did = f"replied in thread {thread_ts}" if thread_ts else "posted"
    attached = f"\nFiles: {', '.join(files)}" if files else ""
    return Told(f"{view.actor.name} {did} in {place(view, where)}, ts {message.ts}: {text}{attached}", message)


@app.op
def edit(view: View, message: str, text: str, verbatim: bool = False) -> Told:
    """The actor, or else its author, changes a message's text. Its ts stays, and no tool shows the old text again."""
    kept, text = _worded(view, text, verbatim)
    edited = view.update(view.ref(Message, message), text=kept, edited=True)
    return Told(f"{editor_of(view, edited.author).name} edited {_named(view, edited)}. It now reads: {text}", edited)


@app.op
def delete(view: View, message: str) -> Told:
    """The actor, or else its author, deletes a message. Replies to it stay."""
    deleted = view.ref(Message, message)
    messages.delete(view, deleted)
    return Told(f"{editor_of(view, deleted.author).name} deleted {_named(view, deleted)}.", deleted)


@app.op
def react(view: View, message: str, emoji: str, count: Annotated[int, Field(ge=0)] = 0) -> Told:
    """The actor reacts to a message with an emoji, given by its name.

    Args:
        count: How many have given this emoji in all, where the timeline does not name each.
    """
    target = view.ref(Message, message)
    reaction = messages.react(view, _channel_of(view, target), target, emoji)
    reaction = view.update(reaction, count=count) if count else reaction
    return Told(f"{view.actor.name} reacted with :{reaction.emoji}: to {_named(view, target)}.", reaction)


@app.op
def unreact(view: View, message: str, emoji: str) -> Told:
    """The actor takes back a reaction."""
    target = view.ref(Message, message)
    reaction = view.get(Reaction, messages.reaction_key(view, target, emoji))
    if reaction is None:
        raise ToolError(f"{view.actor.key} has no {emoji!r} reaction on that message.")
    view.delete(reaction)
    return Told(f"{view.actor.name} took back :{reaction.emoji}: from {_named(view, target)}.", reaction)


@app.op
def pin(view: View, message: str) -> Told:
    """The actor pins a message, so that a search for `has:pin` finds it."""
    target = view.ref(Message, message)
    return Told(f"{view.actor.name} pinned {_named(view, target)}.", _mark(view, target, None))


@app.op
def unpin(view: View, message: str) -> Told:
    """The actor unpins a message."""
    target = view.ref(Message, message)
    mark = view.get(Mark, _mark_key(target, None))
    if mark is None:
        raise ToolError("that message is not pinned.")
    view.delete(mark)
    return Told(f"{view.actor.name} unpinned {_named(view, target)}.", mark)


@app.op
def save(view: View, message: str) -> Told:
    """The user saves a message for later, so that a search for `is:saved` finds it."""
    if view.actor.key != view.user:
        raise ToolError("what others save is private to them. Leave out the actor, or make it the scenario's user.")
    target = view.ref(Message, message)
    return Told(f"{view.actor.name} saved {_named(view, target)} for later.", _mark(view, target, view.user))


def _worded(view: View, text: str, verbatim: bool) -> tuple[str, str]:
    """As Slack keeps it, and as the feed tells it."""
    if not verbatim:
        return link_handles(view, text), text
    return (kept := label_handles(view, text)), as_typed(kept)


def _thread_ts(view: View, channel: Channel, name: str) -> str:
    try:
        found: Message | Thread = view.ref(Message, name)
    except ToolError:
        if (beheaded := view.get(Thread, name)) is None:
            raise
        found = beheaded
    if found.channel_id != channel.key:
        raise ToolError(f"the thread {name!r} is in {place(view, _channel_of(view, found))}. Post the reply there.")
    return found.ts if isinstance(found, Thread) else messages.open_thread(view, found)


def _free_ts(view: View, channel: Channel, ts: str) -> str:
    number, second = read_ts(ts), micros(view.now) // SECOND
    if number is None or number // SECOND != second:
        raise ToolError(f"ts {ts!r} is not in the second of the event's time. Give one such as '{second}.000100'.")
    if view.get(Message, f"{channel.key}/{in_full(ts)}"):
        raise ToolError(f"another message in this channel already has the ts {ts!r}.")
    return in_full(ts)


def _channel_of(view: View, record: Message | Thread) -> Channel:
    return channels.with_id(view, record.channel_id)


def _named(view: View, message: Message) -> str:
    return f"message {message.ts} in {place(view, _channel_of(view, message))}"


def _mark(view: View, message: Message, saved_by: str | None) -> Mark:
    where = {"channel_id": message.channel_id, "private": message.private}
    return view.put(Mark, _mark_key(message, saved_by), **where, message=message.key, saved_by=saved_by)


def _mark_key(message: Message, saved_by: str | None) -> str:
    return f"{message.key}/{saved_by or ''}"
