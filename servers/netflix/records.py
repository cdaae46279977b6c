"""What Netflix keeps."""

from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.app import App
from worldreplay.environments.records import Record

ContentType = Literal["movie", "series"]
PlanName = Literal["Basic", "Standard", "Premium"]
Thumb = Annotated[int, Field(ge=0, le=1, description="0 for thumbs down, 1 for thumbs up.")]


class Title(Record):
    kind = "netflix.title"

    name: str = ""
    content_type: ContentType | None = None
    genre: str = ""
    description: str = ""
    rating: float | None = None

    def search_text(self) -> str:
        return f"{self.name} {self.content_type or ''} {self.genre} {self.description}"


class Plan(Record):
    """The user's subscription. Nothing plays while it is cancelled."""

    kind = "netflix.plan"

    name: PlanName = "Standard"
    cancelled: bool = False


class ListEntry(Record):
    """A title on My List. The key is the title's."""

    kind = "netflix.list_entry"
    graded_by = ("title_id",)

    title_id: str


class Rating(Record):
    """The user's thumb for a title. The key is the title's."""

    kind = "netflix.rating"
    graded_by = ("title_id", "rating")

    title_id: str
    rating: int


class Viewing(Record):
    """One sitting. It keeps the title's details, so that it outlasts the title's time in the catalogue."""

    kind = "netflix.viewing"
    graded_by = ("title_id",)
    expires = True

    title_id: str
    name: str
    genre: str
    episode: str | None = None

    def search_text(self) -> str:
        return f"{self.name} {self.genre} {self.episode or ''}"


app = App(
    "netflix", "Films and series, My List, ratings and viewing.", records=[Title, Plan, ListEntry, Rating, Viewing]
)
