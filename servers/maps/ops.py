"""What can happen on Google Maps in a timeline."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, NonNegativeInt

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.maps import geography, state
from worldreplay.servers.maps.records import (
    CheckIn,
    Directions,
    Latitude,
    Location,
    Longitude,
    Minutes,
    Place,
    SavedPlace,
    Search,
    TravelMode,
    app,
)


@app.op
def add_place(
    view: View,
    place_id: str | None = None,
    name: str | None = None,
    address: str | None = None,
    category: str | None = None,
    rating: Annotated[float, Field(ge=0, le=5)] | None = None,
    latitude: Latitude | None = None,
    longitude: Longitude | None = None,
    city: str | None = None,
    country: str | None = None,
) -> Told:
    """Put a place on the map, or change the given details of one that is there.

    Args:
        place_id: Without it, this is the place that has this name and address, or else a new one.
        latitude: Directions need both coordinates to work out a distance.
    """
    if not (place_id or name):
        raise ToolError("give the place a place_id, a name or both.")
    old = (
        view.get(Place, place_id) if place_id else next(iter(geography.places_called(view, name or "", address)), None)
    )
    stated = given(place_name=name, address=address, latitude=latitude, longitude=longitude, city=city, country=country)
    location = (old.location if old else Location()).model_copy(update=stated)
    key = old.key if old else place_id or f"place_{view.new_id('maps.place')}"
    place = view.put(Place, key, location=location, **given(category=category, rating=rating))
    details = filter(None, [place.category, f"rated {place.rating}" if place.rating else "", place.key])
    return Told(f"On the map: {location.label()} ({', '.join(details)}).", place)


@app.op
def remove_place(view: View, place_id: str) -> Told:
    """A place leaves the map. Past check-ins and routes stay."""
    place = view.ref(Place, place_id)
    view.delete(place)
    return Told(f"No longer on the map: {place.location.label()} ({place.key}).", place)


@app.op
def save_place(view: View, label: str, place_id: str) -> Told:
    """The user names a place, in place of any other with that label. They are at Home unless just checked in.

    Args:
        label: Such as Home or Work.
    """
    location = view.ref(Place, place_id).location
    saved = view.put(SavedPlace, label.strip().casefold(), label=label, location=location)
    return Told(f"{view.actor.name} saved {location.label()} as {label}.", saved)


@app.op
def search_places(view: View, query: str, category: str | None = None) -> Told:
    """The user searches for places."""
    search = view.add(Search(key=f"search_{view.new_id('maps.search')}", query=query, category=category))
    return Told(f'{view.actor.name} searched Maps for "{query}"{f" ({category})" if category else ""}.', search)


@app.op
def get_directions(
    view: View,
    origin: str | Location,
    destination: str | Location,
    travel_mode: TravelMode = "driving",
    distance_km: NonNegativeFloat | None = None,
    duration_minutes: NonNegativeInt | None = None,
) -> Told:
    """The user looks up a route.

    Args:
        origin: A saved label, a place's place_id, name or address, any other text, or a location in full.
        destination: As `origin`.
        distance_km: Worked out from the two ends' coordinates if it is not given.
        duration_minutes: Worked out from the distance and the mode if it is not given.
    """
    start, end = _anywhere(view, origin), _anywhere(view, destination)
    if distance_km is None:
        distance_km = geography.road_km(start, end)
    if duration_minutes is None and distance_km is not None:
        duration_minutes = geography.minutes_for(distance_km, travel_mode)
    route = Directions(
        key=f"route_{view.new_id('maps.directions')}",
        origin=start,
        destination=end,
        travel_mode=travel_mode,
        distance_km=distance_km,
        duration_minutes=duration_minutes,
    )
    length = (f"{value} {unit}" for value, unit in [(distance_km, "km"), (duration_minutes, "min")] if value)
    how = ", ".join([travel_mode, *length])
    return Told(f"{view.actor.name} got directions from {start.label()} to {end.label()} ({how}).", view.add(route))


@app.op
def check_in(
    view: View, place_name: str, address: str | None = None, note: str | None = None, location: Location | None = None
) -> Told:
    """The user checks in, at a place on the map or anywhere else.

    Args:
        place_name: A saved label, a place's place_id or name, or any other text.
        location: Where that is, if the map is not to say.
    """
    visit = state.check_in(view, place_name, address, note, location)
    return Told(f"{view.actor.name} checked in at {visit.location.label()}{f': {note}' if note else '.'}", visit)


@app.op
def remove_check_in(view: View, check_in: str) -> Told:
    """The user deletes a check-in.

    Args:
        check_in: The id of the `check_in` event.
    """
    visit = view.ref(CheckIn, check_in)
    view.delete(visit)
    return Told(f"{view.actor.name} deleted the check-in at {visit.place_name} ({visit.key}).", visit)


@app.op
def share_location(
    view: View, shared_with: str, duration_minutes: Minutes | None = None, location: Location | None = None
) -> Told:
    """The user lets someone see where they are.

    Args:
        duration_minutes: Without it, the share stands until `stop_sharing`.
        location: Where the user is, if not at their last check-in or at Home.
    """
    shared = state.share(view, shared_with, duration_minutes, location)
    where = f" ({shared.location.label()})" if shared.location else ""
    until = f"for {duration_minutes} min" if duration_minutes else "until further notice"
    return Told(f"{view.actor.name} shared their location{where} with {shared.shared_with} {until}.", shared)


@app.op
def stop_sharing(view: View, shared_with: str) -> Told:
    """The user stops sharing their location with someone."""
    if not (shares := list(state.active_shares(view, shared_with))):
        raise ToolError(f"the user is not sharing their location with {shared_with!r} at this time.")
    for share in shares:
        view.delete(share)
    return Told(f"{view.actor.name} stopped sharing their location with {shares[0].shared_with}.", shares[0])


def _anywhere(view: View, end: str | Location) -> Location:
    """The user can go where the map does not reach."""
    if isinstance(end, Location):
        return end
    try:
        return geography.locate(view, end)
    except ToolError:
        return Location(place_name=end)
