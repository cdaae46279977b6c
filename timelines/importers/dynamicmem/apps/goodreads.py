"""Goodreads' logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Goodreads", "goodreads")

SHELVES = ("want-to-read", "currently-reading", "read")


@translator.api("SearchBooks")
def search_books(log: Log) -> Iterator[Step]:
    yield from map(_book, log.response.parts("books", having="book_id"))
    if query := log.request.text("query"):
        yield step("search_books", query=query)


@translator.api("ShowBook")
def show_book(log: Log) -> Iterator[Step]:
    book = log.response.part("book") | log.response | log.request
    yield _book(book)
    if shelf := book.choice("on_shelf", SHELVES):
        yield step("add_to_shelf", book_id=book.need("book_id"), shelf=shelf)
    yield step("show_book", book_id=book.need("book_id"))


@translator.api("AddToShelf")
def add_to_shelf(log: Log) -> Iterator[Step]:
    entry = log.request | log.response.part("shelf_entry")
    if not (shelf := entry.choice("shelf", SHELVES)):
        raise Unreadable("it names no shelf")
    yield _book(entry)
    yield step("add_to_shelf", book_id=entry.need("book_id"), shelf=shelf)


@translator.api("RateBook", "WriteReview")
def review(log: Log) -> Iterator[Step]:
    fields = log.request | log.response.part("review") | log.response
    book_id, rating, text = fields.need("book_id"), fields.integer("rating", 1, 5), fields.text("review_text")
    yield _book(fields)
    if text:
        yield step("write_review", book_id=book_id, review_text=text, rating=rating)
    elif rating:
        yield step("rate_book", book_id=book_id, rating=rating)
    else:
        raise Unreadable("it has neither a rating nor a review")


def _book(book: Fields) -> Step:
    return step(
        "add_book",
        book_id=book.need("book_id"),
        title=book.text("title"),
        author=book.text("author"),
        genre=book.text("genre"),
        description=book.text("description"),
        average_rating=book.number("average_rating", 0, 5),
    )
