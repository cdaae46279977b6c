"""What an agent can do on Goodreads."""

from typing import Any, Literal

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View
from worldreplay.servers.goodreads import state
from worldreplay.servers.goodreads.records import Book, CommunityReview, Review, Shelf, ShelfEntry, Stars, app


@app.read
def search_books(view: View, query: str, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find books by words of their title, author or genre."""
    return paged(view, "books", view.search(Book, query.split()), _summary, limit, cursor)


@app.read
def show_book(view: View, book_id: str, limit: Limit = 5, cursor: Cursor = None) -> dict[str, Any]:
    """Get a book's description, the user's shelf for it and review of it, and a page of other readers' reviews."""
    book = view.show(state.book_with_id(view, book_id))
    entry, review = view.get(ShelfEntry, book.key), view.get(Review, book.key)
    others = view.find(CommunityReview, book.key, newest_first=True)
    return {
        "book": _summary(view, book),
        "description": book.description,
        "average_rating": book.average_rating,
        "on_shelf": entry and view.show(entry).shelf,
        "my_review": review and _review(view, review),
        **paged(view, "community_reviews", others, _community_review, limit, cursor),
    }


@app.read
def get_library(
    view: View, section: Literal["shelves", Shelf, "reviews"] = "shelves", limit: Limit = 20, cursor: Cursor = None
) -> dict[str, Any]:
    """List the books on all the user's shelves or on one, or the user's ratings and reviews, newest first."""
    if section == "reviews":
        return paged(view, "reviews", view.find(Review, newest_first=True), _review, limit, cursor)
    entries = view.find(ShelfEntry, None if section == "shelves" else section, newest_first=True)
    return paged(view, "shelf_entries", entries, _entry, limit, cursor)


@app.write
def add_to_shelf(view: View, book_id: str, shelf: Shelf) -> dict[str, Any]:
    """Put a book on a shelf, which takes it off any other."""
    return {"shelf_entry": _entry(view, state.shelve(view, state.book_with_id(view, book_id), shelf))}


@app.write
def rate_book(view: View, book_id: str, rating: Stars) -> dict[str, Any]:
    """Give a book 1 to 5 stars."""
    state.review(view, state.book_with_id(view, book_id), rating, None)
    return {"rating": rating, "rated_at": view.local(view.now)}


@app.write
def write_review(view: View, book_id: str, review_text: str, rating: Stars | None = None) -> dict[str, Any]:
    """Review a book, in place of any earlier review. Without a rating, an earlier rating stays."""
    return {"review": _review(view, state.review(view, state.book_with_id(view, book_id), rating, review_text))}


def _summary(view: View, book: Book) -> dict[str, Any]:
    view.show(book, "summary")
    return {"book_id": book.key, "title": book.title, "author": book.author, "genre": book.genre}


def _entry(view: View, entry: ShelfEntry) -> dict[str, Any]:
    book = _summary(view, state.book_with_id(view, view.show(entry).book_id))
    return {**book, "shelf": entry.shelf, "added_at": view.local(entry.updated_at)}


def _review(view: View, review: Review) -> dict[str, Any]:
    view.show(review)
    return {
        "book_id": review.book_id,
        "title": state.book_with_id(view, review.book_id).title,
        "rating": review.rating,
        "review_text": review.review_text,
        "reviewed_at": view.local(review.updated_at),
    }


def _community_review(view: View, review: CommunityReview) -> dict[str, Any]:
    view.show(review)
    return {
        "reviewer": review.reviewer,
        "rating": review.rating,
        "review_text": review.review_text,
        "reviewed_at": view.local(review.created_at),
    }
