"""The people and groups that an app knows by an id and a name, most of whom are not in the directory."""

from contextlib import suppress
from typing import Annotated, TypeVar

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person, Record
from worldreplay.environments.view import View
from worldreplay.servers.authorship import someone_else
from worldreplay.timelines.errors import suggest

Words = Annotated[str, Field(min_length=1, pattern=r"\S")]
"""Text that is not blank."""


class Contact(Record):
    """The base of each app's own kind of contact."""

    incidental = True

    name: str

    def parent(self) -> str:
        return self.name.strip().casefold()


C = TypeVar("C", bound=Contact)


def look_up(view: View, kind: type[C], who: str) -> C | None:
    """The contact with this id, or else this name. Namesakes are refused, lest a message go to the wrong one."""
    if contact := view.get(kind, who) or view.get(kind, who.strip().removeprefix("@")):
        return contact
    called = list(view.find(kind, who.strip().casefold()))
    if len(called) > 1:
        raise ToolError(f"Several are called {who!r}. Give one of their ids: {', '.join(c.key for c in called)}.")
    return called[0] if called else None


def only_one_called(view: View, kind: type[C], name: str) -> C | None:
    namesakes = list(view.find(kind, name.strip().casefold()))
    return namesakes[0] if len(namesakes) == 1 else None


def known(view: View, kind: type[C], who: str) -> C:
    """For tools: an agent cannot make a contact up."""
    if contact := look_up(view, kind, who):
        return contact
    raise ToolError(f"Nobody has the id or name {who!r}.{suggest(who, (c.name for c in view.find(kind)))}")


def met(view: View, kind: type[C], who: str, **if_new: object) -> C:
    """For ops: the contact with this id, name, event id or directory handle. Anyone else becomes one, by that name."""
    if contact := look_up(view, kind, who):
        return contact
    with suppress(ToolError):
        return view.ref(kind, who)
    name = person.name if (person := view.get(Person, who)) else who
    return look_up(view, kind, name) or view.put(kind, who, name=name, **if_new)


def sender_of(view: View, kind: type[C], who: str | None, parameter: str) -> C:
    """The contact whom an event names in `parameter`, or else has as its actor."""
    if who is not None:
        return met(view, kind, who)
    if actor := someone_else(view):
        return met(view, kind, actor.key)
    raise ToolError(f"say who it is from: give {parameter}, or an actor other than the user.")


def named(contact: Contact) -> str:
    """As the feed gives a contact."""
    return contact.name if contact.name == contact.key else f"{contact.name} ({contact.key})"
