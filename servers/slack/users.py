"""People as Slack names them: user ids, and mentions in a message's text."""

import re
from functools import lru_cache

from worldreplay.environments.records import Person
from worldreplay.environments.store.words import folded
from worldreplay.environments.view import View, digest

MENTION = re.compile(r"<@(\w+)(?:\|([^<>]*))?>")
_MARKED_HANDLE = re.compile(r"<@([^<>|\s]+)>")
_TYPED_MENTION = re.compile(r"(?<![\w<@/.])@(\w+(?:[.-]\w+)*)")


@lru_cache(maxsize=4096)
def user_id(handle: str) -> str:
    return f"U{digest(handle, 10).upper()}"


def user_with_id(view: View, id: str) -> Person | None:
    """A handle also serves, so that a scenario's reference solution can name someone."""
    by_id = (person for person in view.find(Person) if user_id(person.key) == id)
    return view.get(Person, id.removeprefix("@")) or next(by_id, None)


def users_called(view: View, name: str) -> set[str]:
    """The handles that a search means by `me`, a mention, an id, a handle, an email, or a whole or partial name."""
    mention = MENTION.fullmatch(name)
    wanted = folded(mention[1] if mention else name.removeprefix("@"))
    if wanted == "me":
        return {view.user}
    if view.get(Person, wanted):
        return {wanted}
    people = list(view.find(Person))
    exact = {p.key for p in people if wanted in map(folded, (p.key, user_id(p.key), p.name, p.email or p.key))}
    return exact or {person.key for person in people if wanted in folded(person.name).split()}


def link_handles(view: View, text: str) -> str:
    """Turn each `@handle` into a mention, as Slack's composer does while someone types."""
    if "@" not in text:
        return text
    return _TYPED_MENTION.sub(lambda found: _mention(view.get(Person, found[1])) or found[0], text)


def label_handles(view: View, text: str) -> str:
    """Turn each `<@handle>` into a mention."""
    return _MARKED_HANDLE.sub(lambda found: _mention(view.get(Person, found[1])) or found[0], text)


def label_mentions(view: View, text: str) -> str:
    """Make each mention carry the handle of the person that its id stands for."""
    return MENTION.sub(lambda found: _mention(user_with_id(view, found[1])) or found[0], text)


def as_typed(text: str) -> str:
    """The text with each mention as `@handle`."""
    return MENTION.sub(lambda found: f"@{found[2] or found[1]}", text) if "<@" in text else text


def _mention(person: Person | None) -> str | None:
    return f"<@{user_id(person.key)}|{person.key}>" if person else None
