"""What an agent can do on Netflix."""

from itertools import islice
from typing import Any, Literal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.histories import FirstDay, LastDay, history
from worldreplay.servers.netflix import state
from worldreplay.servers.netflix.records import ListEntry, Rating, Thumb, Title, Viewing, app
from worldreplay.servers.relevance import most_relevant

_MOST_IDS = 100


@app.read
def search_content(view: View, query: str, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find films and series by words of their name, genre or description, best match first."""
    return paged(view, "titles", most_relevant(view, Title, query), _summary, limit, cursor)


@app.read
def show_title(view: View, title_id: str) -> dict[str, Any]:
    """Get a title's description, whether it is on My List, and the user's thumb for it (0 down, 1 up)."""
    title = view.show(state.title_with_id(view, title_id))
    entry, mine = view.get(ListEntry, title.key), view.get(Rating, title.key)
    return {
        "title": _summary(view, title),
        "description": title.description,
        "rating": title.rating,
        "in_my_list": bool(entry and view.show(entry, "id")),
        "my_rating": mine and view.show(mine).rating,
    }


@app.read
def get_library(
    view: View,
    section: Literal["my_list", "ratings", "history"] = "my_list",
    query: str | None = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List My List, the user's ratings (0 down, 1 up), or what they have watched, newest first.

    Args:
        query: Only history with these words in its name or genre.
    """
    if section == "history":
        return paged(view, section, history(view, Viewing, query, start_date, end_date), _viewing, limit, cursor)
    if query or start_date or end_date:
        raise ToolError('query, start_date and end_date narrow history only. Set section to "history", or omit them.')
    if section == "ratings":
        return paged(view, section, state.available(view, Rating), _rating, limit, cursor)
    return paged(view, section, state.available(view, ListEntry), _entry, limit, cursor)


@app.write
def play_content(view: View, title_id: str) -> dict[str, Any]:
    """Play a film or series. It is added to the user's history."""
    title = state.title_with_id(view, title_id)
    viewing = state.play(view, title)
    return {
        "title": _summary(view, title),
        "playing_status": "playing",
        "subscription_plan": state.plan_name(view),
        "play_started_at": view.local(viewing.created_at),
    }


@app.write
def add_to_my_list(view: View, title_id: str) -> dict[str, Any]:
    """Put a title on My List, unless it is there already. The reply lists the last 100 added."""
    state.add_to_list(view, state.title_with_id(view, title_id))
    return {"my_list": [view.show(entry, "id").key for entry in islice(state.available(view, ListEntry), _MOST_IDS)]}


@app.write
def rate_content(view: View, title_id: str, rating: Thumb) -> dict[str, Any]:
    """Give a title a thumb, in place of any earlier one."""
    rated = view.show(state.rate(view, state.title_with_id(view, title_id), rating))
    return {"title_id": rated.title_id, "rating": rated.rating}


def _summary(view: View, title: Title) -> dict[str, Any]:
    view.show(title, "summary")
    return {"title_id": title.key, "name": title.name, "content_type": title.content_type, "genre": title.genre}


def _entry(view: View, entry: ListEntry) -> dict[str, Any]:
    title = _summary(view, state.title_with_id(view, view.show(entry).title_id))
    return {**title, "added_at": view.local(entry.created_at)}


def _rating(view: View, rating: Rating) -> dict[str, Any]:
    title = _summary(view, state.title_with_id(view, view.show(rating).title_id))
    return {**title, "rating": rating.rating, "rated_at": view.local(rating.updated_at)}


def _viewing(view: View, viewing: Viewing) -> dict[str, Any]:
    view.show(viewing)
    return {
        "title_id": viewing.title_id,
        "name": viewing.name,
        "genre": viewing.genre,
        "episode": viewing.episode,
        "watched_at": view.local(viewing.created_at),
    }
