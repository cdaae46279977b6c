"""What an agent can do on Google Maps."""

from typing import Any, Literal

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View, digest, given
from worldreplay.servers.histories import FirstDay, LastDay, history
from worldreplay.servers.maps import geography, state
from worldreplay.servers.maps.records import (
    CheckIn,
    Directions,
    Location,
    Minutes,
    PastShare,
    Place,
    SavedPlace,
    Search,
    Share,
    TravelMode,
    app,
)
from worldreplay.servers.relevance import most_relevant

Section = Literal["check_ins", "directions", "searches", "shares", "sharing_now", "saved_places"]


@app.read
def search_places(
    view: View, query: str, category: str | None = None, limit: Limit = 20, cursor: Cursor = None
) -> dict[str, Any]:
    """Find places by words of their name, address or category, best match first.

    Args:
        category: Only places whose category contains this, such as "restaurant".
    """
    wanted = (category or "").strip().casefold()
    found = most_relevant(view, Place, query.strip() or wanted)
    page = paged(view, "places", (p for p in found if wanted in p.category.casefold()), _place, limit, cursor)
    return {**page, "search_timestamp": view.local(view.now)}


@app.read
def get_directions(view: View, origin: str, destination: str, travel_mode: TravelMode = "driving") -> dict[str, Any]:
    """Estimate the distance and time between two places. They are null if an end has no coordinates.

    Args:
        origin: A place's id, name or address, a saved label such as "Home", "here", or "latitude,longitude".
        destination: As origin.
    """
    start, end = geography.locate(view, origin), geography.locate(view, destination)
    distance = geography.road_km(start, end)
    route = Directions(
        key=f"route_{digest(f'{start.label()}|{end.label()}|{travel_mode}')}",
        created_at=view.now,
        origin=start,
        destination=end,
        travel_mode=travel_mode,
        distance_km=distance,
        duration_minutes=None if distance is None else geography.minutes_for(distance, travel_mode),
    )
    return {"directions": _route(view, route)}


@app.read
def get_history(
    view: View,
    section: Section = "check_ins",
    query: str | None = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """List the user's past check-ins, routes, searches or shares, who can see them now, or their saved places.

    Args:
        query: Only history with all these words.
    """
    filters = (query, start_date, end_date)
    if section in ("sharing_now", "saved_places") and any(filters):
        raise ToolError(f"{section} is not history. Omit query, start_date and end_date.")
    match section:
        case "check_ins":
            return paged(view, section, history(view, CheckIn, *filters), _check_in, limit, cursor)
        case "directions":
            return paged(view, section, history(view, Directions, *filters), _past_route, limit, cursor)
        case "searches":
            return paged(view, section, history(view, Search, *filters), _search, limit, cursor)
        case "shares":
            return paged(view, section, history(view, PastShare, *filters), _past_share, limit, cursor)
        case "sharing_now":
            return paged(view, section, state.active_shares(view), _share, limit, cursor)
        case "saved_places":
            return paged(view, section, view.find(SavedPlace, newest_first=True), _saved, limit, cursor)


@app.write
def check_in(view: View, place_name: str, address: str | None = None, note: str | None = None) -> dict[str, Any]:
    """Check the user in at a place. An address tells apart places with one name."""
    return {"checkin": _check_in(view, state.check_in(view, place_name, address, note))}


@app.write
def share_location(view: View, shared_with: str, duration_minutes: Minutes | None = None) -> dict[str, Any]:
    """Let someone see where the user is, for a time or, with no duration, until the user stops it."""
    shared = state.share(view, shared_with, duration_minutes)
    return {"share_id": shared.key, "shared_location": _past_share(view, shared)}


def _location(location: Location) -> dict[str, Any]:
    return given(**location.model_dump())


def _place(view: View, place: Place) -> dict[str, Any]:
    location = view.show(place).location
    return {
        "place_id": place.key,
        "name": location.place_name,
        "address": location.address,
        "category": place.category,
        "rating": place.rating,
        "location": _location(location),
    }


def _saved(view: View, saved: SavedPlace) -> dict[str, Any]:
    return {"label": view.show(saved).label, "location": _location(saved.location)}


def _check_in(view: View, visit: CheckIn) -> dict[str, Any]:
    at = view.local(view.show(visit).created_at)
    return {"checkin_id": visit.key, "location": _location(visit.location), "timestamp": at, "note": visit.note}


def _route(view: View, route: Directions) -> dict[str, Any]:
    return {
        "directions_id": route.key,
        "origin": _location(route.origin),
        "destination": _location(route.destination),
        "travel_mode": route.travel_mode,
        "distance_km": route.distance_km,
        "duration_minutes": route.duration_minutes,
        "searched_at": view.local(route.created_at),
    }


def _past_route(view: View, route: Directions) -> dict[str, Any]:
    return _route(view, view.show(route))


def _search(view: View, search: Search) -> dict[str, Any]:
    view.show(search)
    return {"query": search.query, "category": search.category, "searched_at": view.local(search.created_at)}


def _share(view: View, share: Share) -> dict[str, Any]:
    end = view.show(share).ends_at()
    return {
        "share_id": share.key,
        "shared_with": share.shared_with,
        "shared_at": view.local(share.created_at),
        "expires_at": end and view.local(end),
    }


def _past_share(view: View, share: PastShare) -> dict[str, Any]:
    return {**_share(view, share), "location": share.location and _location(share.location)}
