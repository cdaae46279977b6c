"""The rules of Google Maps. Timeline events and an agent's tools both come here."""

from collections.abc import Iterator

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.maps import geography
from worldreplay.servers.maps.records import CheckIn, Location, PastShare, SavedPlace, Share


def check_in(view: View, place_name: str, address: str | None, note: str | None, at: Location | None = None) -> CheckIn:
    """Anywhere can be checked in to. A place that the map knows lends its spelling, address and coordinates."""
    if not place_name.strip():
        raise ToolError("place_name is blank. Name the place.")
    known = at or _known(view, place_name, address) or Location()
    name, address = known.place_name or place_name.strip(), known.address or address or None
    location = known.model_copy(update={"place_name": name, "address": address})
    key = f"checkin_{view.new_id('maps.check_in')}"
    return view.add(CheckIn(key=key, place_name=name, address=address, note=note or None, location=location))


def share(view: View, shared_with: str, duration_minutes: int | None, at: Location | None = None) -> PastShare:
    if not (recipient := shared_with.strip()):
        raise ToolError("shared_with is blank. Name the person to share with.")
    key = f"share_{view.new_id('maps.share')}"
    view.add(Share(key=key, shared_with=recipient, duration_minutes=duration_minutes))
    location = at or geography.whereabouts(view)
    return view.add(PastShare(key=key, shared_with=recipient, duration_minutes=duration_minutes, location=location))


def active_shares(view: View, shared_with: str | None = None) -> Iterator[Share]:
    shares = view.find(Share, shared_with and shared_with.strip().casefold(), newest_first=True)
    return (share for share in shares if (end := share.ends_at()) is None or view.now < end)


def _known(view: View, place_name: str, address: str | None) -> Location | None:
    if not address and (saved := view.get(SavedPlace, place_name.strip().casefold())):
        return view.show(saved).location
    places = geography.places_called(view, place_name, address)
    if len({place.location.address for place in places}) != 1:
        return None
    return view.show(places[0], "location").location
