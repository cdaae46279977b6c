"""What can happen on Goodreads in a timeline."""

from worldreplay.environments.app import Told
from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.authorship import someone_else
from worldreplay.servers.goodreads import state
from worldreplay.servers.goodreads.records import Book, CommunityReview, Shelf, ShelfEntry, Stars, app


@app.op
def add_book(
    view: View,
    book_id: str,
    title: str | None = None,
    author: str | None = None,
    genre: str | None = None,
    description: str | None = None,
    average_rating: float | None = None,
) -> Told:
    """Put a book in the catalogue, or change the given details of one that is there."""
    details = given(title=title, author=author, genre=genre, description=description, average_rating=average_rating)
    book = view.put(Book, book_id, **details)
    return Told(" ".join(filter(None, [f"New in the catalogue: {_named(book)}.", book.description])), book)


@app.op
def search_books(view: View, query: str) -> Told:
    """The user searches for books. Only the feed tells."""
    return Told(f'{view.actor.name} searched Goodreads for "{query}".')


@app.op
def show_book(view: View, book_id: str) -> Told:
    """The user looks at a book's page. Only the feed tells."""
    book = view.ref(Book, book_id)
    return Told(f"{view.actor.name} looked at {_named(book)}.", book)


@app.op
def add_to_shelf(view: View, book_id: str, shelf: Shelf) -> Told:
    """The user puts a book on a shelf, which takes it off any other."""
    book = view.ref(Book, book_id)
    return Told(f"{view.actor.name} shelved {_named(book)} as {shelf}.", state.shelve(view, book, shelf))


@app.op
def remove_from_shelf(view: View, book_id: str) -> Told:
    """The user takes a book off their shelves. Their review of it stays."""
    book = view.ref(Book, book_id)
    if not (entry := view.get(ShelfEntry, book.key)):
        raise ToolError(f"{_named(book)} is on no shelf. Shelve it first with add_to_shelf.")
    view.delete(entry)
    return Told(f"{view.actor.name} took {_named(book)} off the {entry.shelf} shelf.", entry)


@app.op
def rate_book(view: View, book_id: str, rating: Stars) -> Told:
    """The user rates a book."""
    book = view.ref(Book, book_id)
    return Told(f"{view.actor.name} rated {_named(book)} {rating}/5.", state.review(view, book, rating, None))


@app.op
def write_review(view: View, book_id: str, review_text: str, rating: Stars | None = None) -> Told:
    """The user reviews a book, in place of any earlier review."""
    book = view.ref(Book, book_id)
    review = state.review(view, book, rating, review_text)
    stars = f", {review.rating}/5" if review.rating else ""
    return Told(f"{view.actor.name} reviewed {_named(book)}{stars}: {review_text}", review)


@app.op
def add_community_review(
    view: View, book_id: str, review_text: str, rating: Stars | None = None, reviewer: str | None = None
) -> Told:
    """Another reader reviews a book.

    Args:
        reviewer: The name shown. It is the event's actor's if not given.
    """
    actor = someone_else(view)
    if not (name := reviewer or (actor and actor.name)):
        raise ToolError("give a reviewer or an actor. The user's own review is write_review.")
    book = view.ref(Book, book_id)
    key = f"review_{view.new_id('goodreads.community_review')}"
    review = view.add(CommunityReview(key=key, book_id=book.key, reviewer=name, rating=rating, review_text=review_text))
    return Told(f"{name} reviewed {_named(book)}{f', {rating}/5' if rating else ''}: {review_text}", review)


@app.op
def remove_community_review(view: View, review: str) -> Told:
    """Another reader's review is taken down.

    Args:
        review: The id of the `add_community_review` event.
    """
    removed = view.ref(CommunityReview, review)
    view.delete(removed)
    return Told(f"{removed.reviewer}'s review of {_named(view.ref(Book, removed.book_id))} was taken down.", removed)


def _named(book: Book) -> str:
    title = f'"{book.title}"' if book.title else "a book"
    return f"{title} by {book.author} ({book.key})" if book.author else f"{title} ({book.key})"
