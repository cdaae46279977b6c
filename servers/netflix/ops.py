"""What can happen on Netflix in a timeline."""

from typing import Annotated

from pydantic import Field

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.netflix import state
from worldreplay.servers.netflix.records import ContentType, ListEntry, Plan, PlanName, Thumb, Title, Viewing, app


@app.op
def add_title(
    view: View,
    title_id: str,
    name: str | None = None,
    content_type: ContentType | None = None,
    genre: str | None = None,
    description: str | None = None,
    rating: Annotated[float, Field(ge=0, le=5)] | None = None,
) -> Told:
    """Put a film or series in the catalogue, or change the given details of one that is there.

    Args:
        rating: Viewers' average, which its page shows.
    """
    details = given(name=name, content_type=content_type, genre=genre, description=description, rating=rating)
    title = view.put(Title, title_id, **details)
    rated = f"Rated {title.rating}." if title.rating else ""
    return Told(" ".join(filter(None, [f"New in the catalogue: {_named(title)}.", title.description, rated])), title)


@app.op
def remove_title(view: View, title_id: str) -> Told:
    """A title leaves the catalogue, and My List stops showing it. Past viewing stays."""
    title = view.ref(Title, title_id)
    view.delete(title)
    return Told(f"No longer available: {_named(title)}.", title)


@app.op
def set_plan(view: View, plan: PlanName) -> Told:
    """The user changes their plan, or takes one again after cancelling. It starts as Standard."""
    taken = view.put(Plan, state.PLAN, name=plan, cancelled=False)
    return Told(f"{view.actor.name} is on Netflix's {plan} plan.", taken)


@app.op
def cancel_plan(view: View) -> Told:
    """The user cancels. They can still browse, but nothing plays until a `set_plan`."""
    return Told(f"{view.actor.name} cancelled Netflix.", view.put(Plan, state.PLAN, cancelled=True))


@app.op
def search_content(view: View, query: str) -> Told:
    """The user searches for titles. Only the feed tells."""
    return Told(f'{view.actor.name} searched Netflix for "{query}".')


@app.op
def show_title(view: View, title_id: str) -> Told:
    """The user looks at a title's page. Only the feed tells."""
    title = view.ref(Title, title_id)
    return Told(f"{view.actor.name} looked at {_named(title)}.", title)


@app.op
def play_content(view: View, title_id: str, episode: str | None = None) -> Told:
    """The user watches a title.

    Args:
        episode: Which part of a series, such as S2E4.
    """
    title = view.ref(Title, title_id)
    watched = f"{episode} of {_named(title)}" if episode else _named(title)
    return Told(f"{view.actor.name} watched {watched}.", state.play(view, title, episode))


@app.op
def remove_viewing(view: View, viewing: str) -> Told:
    """The user takes a sitting out of their history.

    Args:
        viewing: The id of the `play_content` event.
    """
    seen = view.ref(Viewing, viewing)
    view.delete(seen)
    return Told(f'{view.actor.name} removed the viewing of "{seen.name}" at {view.local(seen.created_at)}.', seen)


@app.op
def add_to_my_list(view: View, title_id: str) -> Told:
    """The user puts a title on My List, unless it is there already."""
    title = view.ref(Title, title_id)
    return Told(f"{view.actor.name} added {_named(title)} to My List.", state.add_to_list(view, title))


@app.op
def remove_from_my_list(view: View, title_id: str) -> Told:
    """The user takes a title off My List."""
    title = view.ref(Title, title_id)
    if not (entry := view.get(ListEntry, title.key)):
        raise ToolError(f"{_named(title)} is not on My List. Add it first with add_to_my_list.")
    view.delete(entry)
    return Told(f"{view.actor.name} took {_named(title)} off My List.", entry)


@app.op
def rate_content(view: View, title_id: str, rating: Thumb) -> Told:
    """The user gives a title a thumb, in place of any earlier one."""
    title = view.ref(Title, title_id)
    thumb = "up" if rating else "down"
    return Told(f"{view.actor.name} gave {_named(title)} a thumbs {thumb}.", state.rate(view, title, rating))


def _named(title: Title) -> str:
    name = f'"{title.name}"' if title.name else "a title"
    return f"{name} ({', '.join(filter(None, [title.content_type, title.genre, title.key]))})"
