"""What an agent can do in Notion."""

import heapq
import re
from functools import partial
from operator import attrgetter
from typing import Annotated, Any

from pydantic import Field, JsonValue

from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.tool_arguments import Erasable
from worldreplay.environments.view import View
from worldreplay.servers.contacts import Words
from worldreplay.servers.notion import state
from worldreplay.servers.notion.records import Database, DatabaseRow, Page, app

SNIPPET_LENGTH = 200
_LEAD_IN = 60
_STEM = 5
"""A search finds "painted" for "painting", so a snippet is placed by the first letters of a word."""


@app.read
def get_pages(view: View, database_name: str | None = None, limit: Limit = 30, cursor: Cursor = None) -> dict[str, Any]:
    """List the pages, newest first, and the names of the databases. Given a database's name, list its entries."""
    if database_name:
        entries = view.find(DatabaseRow, state.database_named(view, database_name).key, newest_first=True)
        return paged(view, "entries", entries, _entry, limit, cursor)
    pages = paged(view, "pages", view.find(Page, newest_first=True), _heading, limit, cursor)
    return pages if cursor else {**pages, "databases": [view.show(d).name for d in view.find(Database)]}


@app.read
def get_page(view: View, page_id: str) -> dict[str, Any]:
    """Read a page, or a database entry, in full."""
    if entry := view.get(DatabaseRow, page_id):
        return {"entry": _entry(view, entry)}
    return {"page": _page(view, state.page_with_id(view, page_id))}


@app.read
def search_content(view: View, query: str, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
    """Find the pages and database entries that have all these words, newest first. Read one with get_page."""
    words = query.split()
    found = heapq.merge(
        view.search(Page, words), view.search(DatabaseRow, words), key=attrgetter("created_at"), reverse=True
    )
    return paged(view, "results", found, partial(_result, query=query), limit, cursor)


@app.write
def create_page(view: View, title: Words, content: str) -> dict[str, Any]:
    """Make a page."""
    return {"page": _page(view, state.write_page(view, None, title, content, None))}


@app.write
def update_page(
    view: View, page_id: str, title: Words | None = None, content: Erasable | None = None
) -> dict[str, Any]:
    """Replace a page's title, its whole content, or both. To add to a page, send its content with the addition."""
    return {"page": _page(view, state.edit_page(view, state.page_with_id(view, page_id), title, content, None))}


@app.write
def create_database_entry(
    view: View, database_name: Words, properties: Annotated[dict[str, JsonValue], Field(min_length=1)]
) -> dict[str, Any]:
    """Add an entry to a database. A name that no database has starts a new one.

    Args:
        properties: The entry's values, by the names of their columns.
    """
    return {"entry": _entry(view, state.write_entry(view, None, database_name, properties, None))}


def _heading(view: View, page: Page) -> dict[str, Any]:
    view.show(page, "heading")
    times = {"created_at": view.local(page.created_at), "updated_at": view.local(page.updated_at)}
    return {"page_id": page.key, "title": page.title, **times}


def _page(view: View, page: Page) -> dict[str, Any]:
    return {**_heading(view, page), "last_edited_by": _editor(view, page), "content": view.show(page).content}


def _entry(view: View, entry: DatabaseRow) -> dict[str, Any]:
    return {
        "entry_id": view.show(entry).key,
        "database_name": entry.database_name,
        "properties": entry.properties,
        "created_at": view.local(entry.created_at),
        "last_edited_by": _editor(view, entry),
    }


def _editor(view: View, record: Page | DatabaseRow) -> str:
    return record.last_edited_by or view.person(view.user).name


def _result(view: View, record: Page | DatabaseRow, query: str) -> dict[str, Any]:
    text = " ".join(record.content.split())
    hit = re.search("|".join(f"(?<![a-z0-9]){word[:_STEM]}" for word in re.findall(r"\w+", query)), text, re.IGNORECASE)
    start = max(0, min(hit.start() - _LEAD_IN, len(text) - SNIPPET_LENGTH)) if hit else 0
    end = start + SNIPPET_LENGTH
    view.show(record, f"snippet at {start}")
    return {
        "page_id": record.key,
        "title": record.title if isinstance(record, Page) else f"Entry in {record.database_name}",
        "snippet": f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}",
    }
