"""Who wrote what an event brings, and when. Ground for the apps in which outsiders write to the user."""

from datetime import datetime

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.view import View
from worldreplay.timelines.times import parse_instant


def the_user(view: View) -> str:
    """The user's name, for an event that nobody else can do."""
    if view.actor.key != view.user:
        raise ToolError(f"only the user, {view.user!r}, can do this. Leave out the actor, or use an op for others.")
    return view.actor.name


def someone_else(view: View) -> Person | None:
    """The event's actor, unless that is the user or nobody.

    It avoids `view.actor`, which would put the user's name and role on an outsider's words in the feed.
    """
    return view.acting if view.acting and view.acting.key != view.user else None


def reader(view: View, *, of_others: bool) -> str:
    """The name of whoever reads. An event that quotes others, as a search does, stays without the user's role."""
    return (view.acting or view.person(view.user)).name if of_others else view.actor.name


def backdated(view: View, timestamp: str | None) -> datetime | None:
    """The time of something that is older than the event that brings it. A later time is no such thing."""
    if timestamp is None:
        return None
    try:
        moment = parse_instant(timestamp, view.zone)
    except ValueError as error:
        raise ToolError(f"timestamp: {error}.") from None
    return moment if moment < view.now else None
