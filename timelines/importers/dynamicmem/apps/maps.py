"""Google Maps' logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Google Maps", "maps")

MODES = ("driving", "walking", "transit", "bicycling")
_YEAR_MINUTES = 365 * 24 * 60


@translator.api("SearchPlaces")
def search_places(log: Log) -> Iterator[Step]:
    for place in log.response.parts("places"):
        location = _location(Fields({"place_name": place.text("name")}) | place | place.part("location"))
        if place.text("place_id") or "place_name" in location:
            yield _place(location, place)
    yield step("search_places", query=log.request.need("query", "category"), category=log.request.text("category"))


@translator.api("GetDirections")
def get_directions(log: Log) -> Iterator[Step]:
    route = log.response.part("directions")
    ends = {end: _location(route.part(end)) for end in ("origin", "destination")}
    yield from _mapped(*ends.values())
    yield step(
        "get_directions",
        **{end: location or route.text(end) or log.request.need(end) for end, location in ends.items()},
        travel_mode=route.choice("travel_mode", MODES) or log.request.choice("travel_mode", MODES),
        distance_km=route.number("distance_km", 0),
        duration_minutes=route.integer("duration_minutes"),
    )


@translator.api("CheckIn")
def check_in(log: Log) -> Iterator[Step]:
    visit = log.response.part("checkin") | log.request
    place = visit.part("location") | log.request
    yield from _mapped(_location(place))
    yield step(
        "check_in", place_name=place.need("place_name", "address"), note=visit.text("note"), location=_location(place)
    )


@translator.api("ShareLocation")
def share_location(log: Log) -> Iterator[Step]:
    share = log.request | log.response.part("shared_location")
    if not (recipients := share.texts("shared_with")):
        raise Unreadable("it has no shared_with")
    minutes, location = share.integer("duration_minutes", 1, _YEAR_MINUTES), _location(share.part("location"))
    for recipient in recipients:
        yield step("share_location", shared_with=recipient, duration_minutes=minutes, location=location or None)


def _location(fields: Fields) -> dict[str, object]:
    point = {"latitude": fields.number("latitude", -90, 90), "longitude": fields.number("longitude", -180, 180)}
    words = {name: fields.text(name) for name in ("place_name", "address", "city", "country")}
    return {name: value for name, value in (point | words).items() if value is not None}


def _mapped(*locations: dict[str, object]) -> Iterator[Step]:
    """Where the user has been joins the map, so that an agent can get directions to it."""
    return (_place(location, Fields({})) for location in locations if {"place_name", "latitude"} <= location.keys())


def _place(location: dict[str, object], listing: Fields) -> Step:
    return step(
        "add_place",
        place_id=listing.text("place_id"),
        category=listing.text("category"),
        rating=listing.number("rating", 0, 5),
        **{"name" if field == "place_name" else field: value for field, value in location.items()},
    )
