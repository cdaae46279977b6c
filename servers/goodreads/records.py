"""What Goodreads keeps."""

from typing import Annotated, Literal

from pydantic import Field

from worldreplay.environments.app import App
from worldreplay.environments.records import Record

Shelf = Literal["want-to-read", "currently-reading", "read"]
Stars = Annotated[int, Field(ge=1, le=5)]


class Book(Record):
    kind = "goodreads.book"

    title: str = ""
    author: str = ""
    genre: str = ""
    description: str = ""
    average_rating: float | None = None

    def search_text(self) -> str:
        return f"{self.title} {self.author} {self.genre}"


class ShelfEntry(Record):
    """A book is on one shelf at a time, so the key is the book's."""

    kind = "goodreads.shelf_entry"
    graded_by = ("book_id", "shelf")

    book_id: str
    shelf: Shelf

    def parent(self) -> str:
        return self.shelf


class Review(Record):
    """The user's rating of a book, their words on it, or both. The key is the book's."""

    kind = "goodreads.review"
    free_text = ("review_text",)
    graded_by = ("book_id", "rating", "review_text")

    book_id: str
    rating: int | None = None
    review_text: str | None = None


class CommunityReview(Record):
    """Another reader's review, shown on the book's page."""

    kind = "goodreads.community_review"
    expires = True

    book_id: str
    reviewer: str
    rating: int | None
    review_text: str

    def parent(self) -> str:
        return self.book_id


app = App("goodreads", "Books, shelves and reviews.", records=[Book, ShelfEntry, Review, CommunityReview])
