"""What can happen to Slack's channels in a timeline."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.slack import channels
from worldreplay.servers.slack.records import Channel, app
from worldreplay.servers.slack.wording import place

ChannelId = Annotated[str, Field(pattern=r"^[A-Za-z0-9]+$")]


@app.op
def create_channel(
    view: View,
    name: str,
    private: bool = False,
    members: list[str] | None = None,
    topic: str = "",
    purpose: str = "",
    id: ChannelId | None = None,
) -> Told:
    """The actor makes a channel, and is in it.

    Args:
        private: Whether only its members can read it.
        members: Handles. Without them a public channel has everyone in it, and a private one only the actor.
        id: The channel's id, such as C024BE91L. By default it is made from the name.
    """
    handles = _with_actor(view, members or []) if private or members is not None else None
    kind = "private_channel" if private else "public_channel"
    channel = channels.create(view, name, id, type=kind, members=handles, topic=topic, purpose=purpose)
    told = f"{view.actor.name} created the {'private ' if private else ''}channel {place(view, channel)}"
    told += f" with {_names(view, handles)}." if handles else "."
    return Told(" ".join([told, *_described(topic or None, purpose or None)]), channel)


@app.op
def open_dm(view: View, members: list[str], id: ChannelId | None = None) -> Told:
    """The actor opens a DM or a group DM. Posting to `@handle` does so too, so this is only needed to give it an id.

    Args:
        members: The handles of the others in it.
        id: The conversation's id, such as D024BE91L.
    """
    channel = channels.keep(view, channels.dm_between(view, _with_actor(view, members), id))
    if id not in (None, channel.key):
        raise ToolError(f"these people already have a conversation, with the id {channel.key!r}.")
    return Told(f"{view.actor.name} opened {place(view, channel)}.", channel)


@app.op
def set_topic(view: View, channel: str, topic: str | None = None, purpose: str | None = None) -> Told:
    """The actor sets a channel's topic, its purpose, or both. An empty text clears one."""
    if topic is None and purpose is None:
        raise ToolError("give a topic, a purpose, or both.")
    changed = view.update(channels.referred_to(view, channel), **given(topic=topic, purpose=purpose))
    return Told(" ".join([f"{view.actor.name} updated {place(view, changed)}.", *_described(topic, purpose)]), changed)


@app.op
def rename_channel(view: View, channel: str, name: str) -> Told:
    """The actor renames a channel. Its id stays, and later events use the new name."""
    before = _channel(view, channel)
    after = channels.rename(view, before, name)
    return Told(f"{view.actor.name} renamed #{before.name} to {place(view, after)}.", after)


@app.op
def archive_channel(view: View, channel: str) -> Told:
    """The actor archives a channel. It can still be read and searched."""
    archived = view.update(_channel(view, channel), archived=True)
    return Told(f"{view.actor.name} archived {place(view, archived)}.", archived)


@app.op
def unarchive_channel(view: View, channel: str) -> Told:
    """The actor opens an archived channel again."""
    opened = view.update(_channel(view, channel), archived=False)
    return Told(f"{view.actor.name} unarchived {place(view, opened)}.", opened)


@app.op
def join(view: View, channel: str, member: str | None = None) -> Told:
    """The actor joins a channel, or adds `member` to it. A member of a private channel can read all its history."""
    person = view.person(member) if member else view.actor
    joined = channels.admit(view, _channel(view, channel), person.key)
    did = "joined" if person.key == view.actor.key else f"added {person.name} to"
    return Told(f"{view.actor.name} {did} {place(view, joined)}.", joined)


@app.op
def leave(view: View, channel: str, member: str | None = None) -> Told:
    """The actor leaves a channel, or removes `member` from it. Whoever leaves a private one can no longer read it."""
    person = view.person(member) if member else view.actor
    left = channels.dismiss(view, _channel(view, channel), person.key)
    did = "left" if person.key == view.actor.key else f"removed {person.name} from"
    return Told(f"{view.actor.name} {did} {place(view, left)}.", left)


def _channel(view: View, name: str) -> Channel:
    channel = channels.referred_to(view, name)
    if channel.direct:
        raise ToolError(f"{name!r} is a DM, and this can only be done to a channel.")
    return channel


def _with_actor(view: View, members: list[str]) -> list[str]:
    return list(dict.fromkeys([view.actor.key, *(view.person(member).key for member in members)]))


def _names(view: View, handles: list[str]) -> str:
    return ", ".join(view.person(handle).name for handle in handles)


def _described(topic: str | None, purpose: str | None) -> list[str]:
    return [f"{name}: {text or '(none)'}" for name, text in given(Topic=topic, Purpose=purpose).items()]
