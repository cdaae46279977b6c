"""What Google Maps keeps."""

from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from worldreplay.environments.app import App
from worldreplay.environments.records import Frozen, Record

Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]
Minutes = Annotated[int, Field(ge=1, le=366 * 24 * 60)]
TravelMode = Literal["driving", "walking", "transit", "bicycling"]


class Location(Frozen):
    """A point on the map, as far as it is known."""

    free_text = ("address", "place_name")

    latitude: Latitude | None = None
    longitude: Longitude | None = None
    address: str | None = None
    place_name: str | None = None
    city: str | None = None
    country: str | None = None

    def label(self) -> str:
        words = ", ".join(dict.fromkeys(filter(None, [self.place_name, self.address or self.city])))
        return words or ("an unknown place" if self.latitude is None else f"{self.latitude}, {self.longitude}")


class Place(Record):
    kind = "maps.place"

    location: Location
    category: str = ""
    rating: float | None = None

    def parent(self) -> str:
        return (self.location.place_name or "").casefold()

    def search_text(self) -> str:
        return " ".join(filter(None, [self.location.label(), self.location.city, self.category]))


class SavedPlace(Record):
    """The user's own name for a place, such as Home. The key is that name in lower case."""

    kind = "maps.saved_place"

    label: str
    location: Location


class CheckIn(Record):
    kind = "maps.check_in"
    free_text = ("place_name", "address", "note")
    graded_by = ("place_name", "address", "note")
    expires = True

    place_name: str
    address: str | None
    note: str | None
    location: Location

    def search_text(self) -> str:
        return f"{self.place_name} {self.address or ''} {self.note or ''}"


class Directions(Record):
    """A route that the user looked up."""

    kind = "maps.directions"
    expires = True

    origin: Location
    destination: Location
    travel_mode: TravelMode
    distance_km: float | None
    duration_minutes: int | None

    def search_text(self) -> str:
        return f"{self.origin.label()} {self.destination.label()} {self.travel_mode}"


class Search(Record):
    kind = "maps.search"
    expires = True

    query: str
    category: str | None

    def search_text(self) -> str:
        return f"{self.query} {self.category or ''}"


class Share(Record):
    """Someone's permission to see where the user is. It stands until it runs out or is stopped."""

    kind = "maps.share"
    free_names = ("shared_with",)
    graded_by: ClassVar[tuple[str, ...]] = ("shared_with", "duration_minutes")

    shared_with: str
    duration_minutes: int | None

    def parent(self) -> str:
        return self.shared_with.casefold()

    def ends_at(self) -> datetime | None:
        return self.created_at + timedelta(minutes=self.duration_minutes) if self.duration_minutes else None


class PastShare(Share):
    """A share as history, with where the user was then. The key is the share's."""

    kind = "maps.past_share"
    graded_by = ()
    incidental = True
    expires = True

    location: Location | None

    def search_text(self) -> str:
        return f"{self.shared_with} {self.location.label() if self.location else ''}"


app = App(
    "maps",
    "Places, directions, check-ins and shared locations.",
    records=[Place, SavedPlace, CheckIn, Directions, Search, Share, PastShare],
)
