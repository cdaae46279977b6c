"""The rules of Netflix. Timeline events and an agent's tools both come here."""

from collections.abc import Iterator
from typing import TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.netflix.records import ListEntry, Plan, Rating, Title, Viewing

PLAN = "plan"

Mark = TypeVar("Mark", ListEntry, Rating)


def title_with_id(view: View, title_id: str) -> Title:
    if title := view.get(Title, title_id):
        return title
    raise ToolError(f"There is no title {title_id!r} in the catalogue. Find a title_id with search_content.")


def plan_name(view: View) -> str:
    plan = view.get(Plan, PLAN)
    return (view.show(plan) if plan else Plan(key=PLAN)).name


def play(view: View, title: Title, episode: str | None = None) -> Viewing:
    if (plan := view.get(Plan, PLAN)) and plan.cancelled:
        raise ToolError("The subscription is cancelled. Nothing can be played until the user takes a plan again.")
    key = f"view_{view.new_id('netflix.viewing')}"
    return view.add(Viewing(key=key, title_id=title.key, name=title.name, genre=title.genre, episode=episode))


def add_to_list(view: View, title: Title) -> ListEntry:
    return view.put(ListEntry, title.key, title_id=title.key)


def rate(view: View, title: Title, rating: int) -> Rating:
    return view.put(Rating, title.key, title_id=title.key, rating=rating)


def available(view: View, kind: type[Mark]) -> Iterator[Mark]:
    """My List or the ratings, newest first. A title that has left the catalogue is hidden until it returns."""
    return (mark for mark in view.find(kind, newest_first=True) if view.get(Title, mark.key))
