"""The rules of channels and DMs. Timeline events and an agent's tools both come here."""

from collections.abc import Iterable
from typing import Any

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.store.words import folded
from worldreplay.environments.view import View, digest
from worldreplay.servers.slack.errors import SlackError
from worldreplay.servers.slack.records import Channel, ChannelName, audience_of
from worldreplay.servers.slack.users import user_with_id
from worldreplay.timelines.errors import suggest


def named(view: View, name: str) -> Channel | None:
    entry = view.get(ChannelName, folded(name.removeprefix("#")))
    return view.get(Channel, entry.channel_id) if entry else None


def with_id(view: View, channel_id: str) -> Channel:
    """For tools. A user's id means the DM with them, which is empty and not yet kept if neither has written."""
    if channel := view.get(Channel, channel_id):
        return channel
    if person := user_with_id(view, channel_id):
        return dm_between(view, [view.user, person.key])
    advice = "Find a channel's id with slack_search_channels or slack_list_user_channels, or pass a user's id for a DM."
    if (channel := named(view, channel_id)) and not channel.direct:
        advice = f"channel_id takes an id, not a name. The id of #{channel.name} is {channel.key}."
    raise SlackError("channel_not_found", advice)


def referred_to(view: View, name: str) -> Channel:
    """For ops: by name, by an earlier event's id, by channel id, or as the actor's DM with `@handle` or `@a,@b`."""
    if name.startswith("@"):
        others = [view.person(other.strip().removeprefix("@")).key for other in name.split(",")]
        return keep(view, dm_between(view, [view.actor.key, *others]))
    if channel := named(view, name):
        return channel
    try:
        return view.ref(Channel, name)
    except ToolError:
        known = suggest(name.removeprefix("#"), (channel.name for channel in view.find(Channel) if not channel.direct))
        raise ToolError(f"there is no channel {name!r} by this time. Make it with create_channel.{known}") from None


def dm_between(view: View, handles: Iterable[str], id: str | None = None) -> Channel:
    """The DM or group DM of these people, or else a new one for `keep`."""
    members = tuple(sorted(set(handles)))
    name = f"@{digest(' '.join(members), 24)}"
    if channel := named(view, name):
        return channel
    group = len(members) > 2
    key = id or f"{'G' if group else 'D'}{digest(name, 10).upper()}"
    return Channel(key=key, name=name, type="mpim" if group else "im", creator=view.actor.key, members=members)


def create(view: View, name: str, id: str | None, **fields: Any) -> Channel:
    name = _free_name(view, name)
    key = id or f"C{digest(name, 10).upper()}"
    if id is None and view.get(Channel, key):  # A channel that has since been renamed had this name.
        key = f"C{view.new_id('slack.channel', 10).upper()}"
    return keep(view, Channel(key=key, name=name, creator=view.actor.key, **fields))


def keep(view: View, channel: Channel) -> Channel:
    """Store a channel unless it is stored, and let its members in."""
    if channel.version:
        return channel
    if view.get(Channel, channel.key):
        raise ToolError(f"another channel already has the id {channel.key!r}.")
    for handle in (channel.members or ()) if channel.private else ():
        view.grant(audience_of(channel.key), handle)
    view.add(ChannelName(key=folded(channel.name), channel_id=channel.key))
    return view.add(channel)


def rename(view: View, channel: Channel, name: str) -> Channel:
    if entry := view.get(ChannelName, folded(channel.name)):
        view.delete(entry)
    name = _free_name(view, name)
    view.add(ChannelName(key=folded(name), channel_id=channel.key))
    return view.update(channel, name=name)


def admit(view: View, channel: Channel, handle: str) -> Channel:
    if channel.private:
        view.grant(audience_of(channel.key), handle)
    if channel.members is None:
        return view.update(channel, left=[other for other in channel.left if other != handle])
    return view.update(channel, members=list(dict.fromkeys([*channel.members, handle])))


def dismiss(view: View, channel: Channel, handle: str) -> Channel:
    view.revoke(audience_of(channel.key), handle)
    if channel.members is None:
        return view.update(channel, left=list(dict.fromkeys([*channel.left, handle])))
    return view.update(channel, members=[other for other in channel.members if other != handle])


def members(view: View, channel: Channel) -> list[Person]:
    return [person for person in view.find(Person) if channel.has(person.key)]


def _free_name(view: View, name: str) -> str:
    name = name.strip().removeprefix("#")
    if not name or name.startswith("@"):
        raise ToolError(f"{name!r} cannot be a channel's name. For a DM, post to `@handle`.")
    if named(view, name):
        raise ToolError(f"there already is a channel #{name}.")
    return name
