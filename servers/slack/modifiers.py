"""What each search modifier asks of a message."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
from typing import NamedTuple

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.view import View
from worldreplay.servers.slack import channels
from worldreplay.servers.slack.dates import days_named
from worldreplay.servers.slack.listings import replies_to
from worldreplay.servers.slack.messages import emoji_named
from worldreplay.servers.slack.query import Modifier
from worldreplay.servers.slack.records import TAG, Channel, Mark, Message, Reaction, Thread
from worldreplay.servers.slack.users import user_id, users_called

_CHANNEL_LINK = re.compile(r"<#(\w+)(?:\|[^<>]*)?>")
_LINK = re.compile(r"https?://|\bwww\.")
_ALL_MUST_HOLD = frozenset({"with", "has", "hasmy", "mentions"})
_TICK = timedelta(microseconds=1)


class Condition(NamedTuple):
    """A test of a message. The other fields say where those that pass must be, so that the index can go there."""

    holds: Callable[[Message], bool]
    tag: str | None = None
    since: datetime | None = None
    until: datetime | None = None


def conditions(view: View, modifiers: Iterable[Modifier]) -> list[Condition]:
    """A repeated modifier offers alternatives, except those that a message can meet several times over."""
    required: list[Condition] = []
    alternatives: dict[str, list[Condition]] = {}
    for name, value, negated in modifiers:
        condition = _MEANINGS[name](view, value)
        if negated:
            required.append(_opposite(condition))
        elif name in _ALL_MUST_HOLD:
            required.append(condition)
        else:
            alternatives.setdefault(name, []).append(condition)
    return required + [_any_of(options) for options in alternatives.values()]


def between(since: datetime | None, until: datetime | None) -> Condition:
    def holds(message: Message) -> bool:
        return (since is None or since <= message.created_at) and (until is None or message.created_at <= until)

    return Condition(holds, since=since, until=until)


def _opposite(condition: Condition) -> Condition:
    return Condition(lambda message: not condition.holds(message))


def _any_of(options: list[Condition]) -> Condition:
    return options[0] if len(options) == 1 else Condition(lambda message: any(o.holds(message) for o in options))


def _tag(ids: Iterable[str]) -> str | None:
    """Nothing is tagged with no id, so a modifier that names nothing ends the search at once."""
    only, *others = list(ids) or ["none"]
    return None if others else TAG + only


def _within(ids: set[str]) -> Condition:
    return Condition(lambda message: message.channel_id in ids, _tag(ids))


def _dms_with(view: View, handles: set[str]) -> set[str]:
    return {channel.key for channel in view.find(Channel) if channel.direct and any(map(channel.has, handles))}


def _in(view: View, value: str) -> Condition:
    link = _CHANNEL_LINK.fullmatch(value)
    if channel := view.get(Channel, link[1] if link else value.removeprefix("#")) or channels.named(view, value):
        return _within({channel.key})
    return _within({channels.dm_between(view, [view.user, handle]).key for handle in users_called(view, value)})


def _from(view: View, value: str) -> Condition:
    handles = users_called(view, value)
    return Condition(lambda message: message.author in handles, _tag(map(user_id, handles)))


def _to(view: View, value: str) -> Condition:
    if value.startswith(("#", "<#")):
        return _in(view, value)
    handles = users_called(view, value)
    dms = _dms_with(view, handles)
    return Condition(lambda message: message.channel_id in dms and message.author not in handles, _tag(dms))


def _with(view: View, value: str) -> Condition:
    """In a DM with someone, or in a thread where they wrote."""
    handles = users_called(view, value)
    dms = _dms_with(view, handles)
    theirs = view.search(Message, [TAG + user_id(handle) for handle in sorted(handles)], any_of=True)
    threads = {message.thread or message.key for message in theirs}
    threaded = _is(view, "thread").holds
    return Condition(lambda m: m.channel_id in dms or ((m.thread or m.key) in threads and threaded(m)))


def _mentions(view: View, value: str) -> Condition:
    marks = [f"<@{user_id(handle)}" for handle in users_called(view, value)]
    return Condition(lambda message: any(mark in message.text for mark in marks))


def _creator(view: View, value: str) -> Condition:
    sent = _from(view, value)
    return sent._replace(holds=lambda message: bool(message.files) and sent.holds(message))


def _type(view: View, value: str) -> Condition:
    kind = value.lower()
    endings = _FILE_TYPES.get(kind, (f".{kind}",))
    return Condition(lambda message: any(name.lower().endswith(endings) for name in message.files))


def _is(view: View, value: str) -> Condition:
    match value.lower():
        case "thread":
            threads = {thread.key for thread in view.find(Thread)}
            return Condition(lambda m: bool(m.thread_ts or (m.key in threads and replies_to(view, [m.key]))))
        case "dm":
            return _within(_dms_with(view, {view.user}))
        case "saved":
            return _among(view.find(Mark, f"saved/{view.user}"))
    raise BadArguments(f"unknown modifier is:{value[:100]}. Use is:thread, is:dm or is:saved.")


def _has(view: View, value: str) -> Condition:
    match value.lower():
        case "pin":
            return _among(view.find(Mark, "pinned"))
        case "link":
            return Condition(lambda message: _LINK.search(message.text) is not None)
        case "file":
            return Condition(lambda message: bool(message.files))
        case "reaction":
            return _among(view.find(Reaction))
        case emoji if emoji.startswith(":"):
            return _among(_reactions(view, emoji))
    raise BadArguments(
        f"unknown modifier has:{value[:100]}. Use has:pin, has:link, has:file, has:reaction or has::eyes:."
    )


def _hasmy(view: View, value: str) -> Condition:
    return _among(reaction for reaction in _reactions(view, value) if reaction.handle == view.user)


def _reactions(view: View, emoji: str) -> Iterable[Reaction]:
    name = emoji_named(emoji)
    return (reaction for reaction in view.find(Reaction) if name in (reaction.emoji, reaction.emoji.partition(":")[0]))


def _among(marks: Iterable[Mark | Reaction]) -> Condition:
    keys = {mark.message for mark in marks}
    return Condition(lambda message: message.key in keys)


def _period(view: View, value: str) -> tuple[datetime, datetime]:
    first, after = days_named(value, view.now.astimezone(view.zone).date())
    return datetime.combine(first, time.min, view.zone), datetime.combine(after, time.min, view.zone)


def _during(view: View, value: str) -> Condition:
    start, end = _period(view, value)
    return between(start, end - _TICK)


_FILE_TYPES = {
    "images": (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"),
    "documents": (".doc", ".docx", ".md", ".txt"),
    "pdfs": (".pdf",),
    "spreadsheets": (".csv", ".xls", ".xlsx"),
    "presentations": (".key", ".ppt", ".pptx"),
    "audio": (".m4a", ".mp3", ".wav"),
    "videos": (".mov", ".mp4", ".webm"),
}

_MEANINGS: dict[str, Callable[[View, str], Condition]] = {
    "in": _in,
    "from": _from,
    "to": _to,
    "with": _with,
    "mentions": _mentions,
    "creator": _creator,
    "type": _type,
    "is": _is,
    "has": _has,
    "hasmy": _hasmy,
    "before": lambda view, value: between(None, _period(view, value)[0] - _TICK),
    "after": lambda view, value: between(_period(view, value)[1], None),
    "on": _during,
    "during": _during,
}
