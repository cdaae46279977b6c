"""The directory of people that all apps share."""

from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.app import App, Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Grant, Person
from worldreplay.environments.view import View

app = App("people", "The directory that all apps share.", records=[Person, Grant])

Name = Annotated[str, Field(min_length=1)]


@app.op
def add(
    view: View,
    handle: Name,
    name: Name,
    email: str | None = None,
    role: Literal["member", "guest", "bot"] = "member",
    title: str | None = None,
) -> Told:
    """Someone joins. Other events name them by their handle."""
    if view.get(Person, handle):
        raise ToolError(f"there already is a person with the handle {handle!r}.")
    person = view.add(Person(key=handle, name=name, email=email, role=role, title=title))
    details = ", ".join(filter(None, [f"@{handle}", email, title]))
    return Told(f"{name} ({details}) joined as a {role}.", person)


@app.op
def update(view: View, handle: str, title: Name) -> Told:
    """Someone's job title changes."""
    person = view.update(view.person(handle), title=title)
    return Told(f"{person.name} (@{person.key}) is now {title}.", person)
