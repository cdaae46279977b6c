"""Who changes, or merges, something that was written earlier."""

from worldreplay.environments.records import Person
from worldreplay.environments.view import View


def editor_of(view: View, author: str) -> Person:
    """The event's actor. With none it is the author, since the user must not be credited with another's words."""
    view.acting = view.acting or view.person(author)
    return view.acting
