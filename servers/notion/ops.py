"""What can happen in Notion in a timeline. The writer is `editor`, or else the event's actor, or else the user."""

from pydantic import JsonValue

from worldreplay.environments.app import Told
from worldreplay.environments.view import View
from worldreplay.servers.authorship import someone_else, the_user
from worldreplay.servers.contacts import Words
from worldreplay.servers.notion import state
from worldreplay.servers.notion.records import DatabaseRow, Page, app


@app.op
def create_page(
    view: View,
    title: str | None = None,
    content: str | None = None,
    page_id: str | None = None,
    snippet: str | None = None,
    editor: Words | None = None,
) -> Told:
    """Someone makes a page.

    Args:
        page_id: If a page has it already, what is given of that one changes.
        snippet: Stands for the content of a page of which only a piece is known. It never replaces content.
        editor: The name of a writer who is not in the directory.
    """
    if page_id and content is None and (entry := view.get(DatabaseRow, page_id)):
        return Told(f'{entry.key} is an entry in "{entry.database_name}".', entry)  # Searches list entries as pages.
    earlier = view.get(Page, page_id) if page_id else None
    if content is None and not (earlier and earlier.content):
        content = snippet
    page = state.write_page(view, page_id, title, content, _other(view, editor))
    return Told(f"{_writer(view, page)} {'saved' if earlier else 'created'} {_named(page)}:\n{page.content}", page)


@app.op
def update_page(
    view: View, page_id: str, title: str | None = None, content: str | None = None, editor: Words | None = None
) -> Told:
    """Someone replaces a page's title, its whole content, or both."""
    before = view.ref(Page, page_id)
    page = state.edit_page(view, before, title, content, _other(view, editor))
    renamed = f', which was called "{before.title}"' if page.title != before.title else ""
    ending = "." if content is None else f". It now reads:\n{content}"
    return Told(f"{_writer(view, page)} edited {_named(page)}{renamed}{ending}", page)


@app.op
def delete_page(view: View, page_id: str) -> Told:
    """A page is deleted for good."""
    page = view.ref(Page, page_id)
    view.delete(page)
    return Told(f"Page {page.key} was deleted.", page)


@app.op
def create_database_entry(
    view: View,
    database_name: Words,
    properties: dict[str, JsonValue],
    entry_id: str | None = None,
    editor: Words | None = None,
) -> Told:
    """Someone adds an entry to a database, which starts with its first.

    Args:
        entry_id: If an entry has it already, that one is replaced.
    """
    entry = state.write_entry(view, entry_id, database_name, properties, _other(view, editor))
    return Told(f'{_writer(view, entry)} added to "{entry.database_name}" ({entry.key}):\n{entry.content}', entry)


@app.op
def delete_database_entry(view: View, entry_id: str) -> Told:
    """An entry is deleted for good."""
    entry = view.ref(DatabaseRow, entry_id)
    view.delete(entry)
    return Told(f'Entry {entry.key} was deleted from "{entry.database_name}".', entry)


@app.op
def get_page(view: View, page_id: str) -> Told:
    """The user opens a page. The feed does not tell its content again."""
    return Told(f"{the_user(view)} opened {_named(view.ref(Page, page_id))}.")


@app.op
def search_content(view: View, query: str) -> Told:
    """The user searches their pages."""
    return Told(f'{the_user(view)} searched their pages for "{query}".')


def _other(view: View, editor: str | None) -> str | None:
    actor = someone_else(view)
    return editor or (actor.name if actor else None)


def _writer(view: View, record: Page | DatabaseRow) -> str:
    return record.last_edited_by or the_user(view)


def _named(page: Page) -> str:
    return f'the page "{page.title}" ({page.key})'
