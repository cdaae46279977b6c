"""From the words for a place to a location, and from two locations to a route."""

import math
import re
from datetime import timedelta
from itertools import islice

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.maps.records import CheckIn, Location, Place, SavedPlace, TravelMode

_EARTH_RADIUS_KM = 6371
_DETOUR = 1.3
"""How much longer roads are than the straight line."""
_KM_PER_HOUR = {"driving": 40, "transit": 25, "bicycling": 15, "walking": 5}
_VISIT = timedelta(hours=3)
_HERE = ("here", "current location", "my location")
_COORDINATES = re.compile(r"(-?\d{1,2}(?:\.\d+)?), *(-?\d{1,3}(?:\.\d+)?)")
_MOST_OFFERED = 5


def whereabouts(view: View) -> Location | None:
    """Where the user checked in within the last three hours, or else their home."""
    latest = next(view.find(CheckIn, newest_first=True), None)
    here = latest if latest and view.now - latest.created_at <= _VISIT else view.get(SavedPlace, "home")
    return view.show(here, "location").location if here else None


def places_called(view: View, name: str, address: str | None = None) -> list[Place]:
    """The place with this id, or else those with this very name that may be at this address, newest first."""
    if place := view.get(Place, name):
        return [place]
    places = view.find(Place, name.strip().casefold(), newest_first=True) if name.strip() else ()
    wanted = (address or "").casefold()
    return [place for place in places if wanted in (place.location.address or wanted).casefold()]


def locate(view: View, text: str) -> Location:
    """Where "here", a saved name, coordinates, or a place's id, name or address is."""
    name = text.strip().casefold()
    if saved := view.get(SavedPlace, name):
        return view.show(saved).location
    if name in _HERE:
        if here := whereabouts(view):
            return here
        raise ToolError("The user has no recent check-in and no saved Home, so name the place instead of 'here'.")
    if (point := _COORDINATES.fullmatch(name)) and abs(float(point[1])) <= 90 and abs(float(point[2])) <= 180:
        return Location(latitude=float(point[1]), longitude=float(point[2]))
    places = places_called(view, text) or list(islice(view.search(Place, text.split()), _MOST_OFFERED))
    if not places:
        raise ToolError(
            f"{text!r} is not on the map. Find a place_id with search_places, or give 'latitude,longitude'."
        )
    if len({place.location.address or place.key for place in places}) > 1:
        offered = "; ".join(f"{place.key} ({place.location.label()})" for place in places[:_MOST_OFFERED])
        raise ToolError(f"{text!r} could be several places. Give the place_id of one: {offered}.")
    return view.show(places[0], "location").location


def road_km(origin: Location, destination: Location) -> float | None:
    """An estimate from the great-circle distance. None unless both ends have coordinates."""
    degrees = (origin.latitude, origin.longitude, destination.latitude, destination.longitude)
    if None in degrees:
        return None
    lat1, lon1, lat2, lon2 = (math.radians(value or 0) for value in degrees)
    haversine = math.sin((lat2 - lat1) / 2) ** 2 + math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    return round(2 * _EARTH_RADIUS_KM * math.asin(min(1, math.sqrt(haversine))) * _DETOUR, 1)


def minutes_for(distance_km: float, mode: TravelMode) -> int:
    return math.ceil(distance_km * 60 / _KM_PER_HOUR[mode])
