"""The rules of Notion. Timeline events and an agent's tools both come here."""

from pydantic import JsonValue

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View, given
from worldreplay.servers.notion.records import Database, DatabaseRow, Page
from worldreplay.timelines.errors import suggest


def page_with_id(view: View, page_id: str) -> Page:
    if page := view.get(Page, page_id):
        return page
    if view.get(DatabaseRow, page_id):
        raise ToolError(f"{page_id!r} is a database entry, which cannot be edited. Add one with create_database_entry.")
    raise ToolError(f"There is no page {page_id!r}. Find a page_id with get_pages or search_content.")


def database_named(view: View, name: str) -> Database:
    if database := view.get(Database, name.strip().casefold()):
        return database
    raise ToolError(f"There is no database {name!r}.{suggest(name, (d.name for d in view.find(Database)))}")


def write_page(view: View, page_id: str | None, title: str | None, content: str | None, editor: str | None) -> Page:
    """Make a page, or set what is given of the one that has this id."""
    key = page_id or f"page_{view.new_id(Page.kind)}"
    return view.put(Page, key, last_edited_by=editor, **given(title=title, content=content))


def edit_page(view: View, page: Page, title: str | None, content: str | None, editor: str | None) -> Page:
    if title is None and content is None:
        raise ToolError("Give a new title, new content, or both.")
    return write_page(view, page.key, title, content, editor)


def write_entry(
    view: View, entry_id: str | None, database_name: str, properties: dict[str, JsonValue], editor: str | None
) -> DatabaseRow:
    """A database's name is the same in any case, and keeps its first spelling."""
    name = database_name.strip()
    database = view.get(Database, name.casefold()) or view.add(Database(key=name.casefold(), name=name))
    key = entry_id or f"entry_{view.new_id(DatabaseRow.kind)}"
    return view.put(DatabaseRow, key, database_name=database.name, properties=properties, last_edited_by=editor)
