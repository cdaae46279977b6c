"""The rules of Goodreads. Timeline events and an agent's tools both come here."""

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.goodreads.records import Book, Review, Shelf, ShelfEntry


def book_with_id(view: View, book_id: str) -> Book:
    if book := view.get(Book, book_id):
        return book
    raise ToolError(f"There is no book {book_id!r}. Find a book_id with search_books.")


def shelve(view: View, book: Book, shelf: Shelf) -> ShelfEntry:
    return view.put(ShelfEntry, book.key, book_id=book.key, shelf=shelf)


def review(view: View, book: Book, rating: int | None, text: str | None) -> Review:
    """What is not given stays as it was."""
    return view.put(Review, book.key, book_id=book.key, **given(rating=rating, review_text=text))
