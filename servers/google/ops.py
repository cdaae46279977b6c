"""What can happen on the web, and in the user's searches, in a timeline."""

from worldreplay.environments.app import Told
from worldreplay.environments.view import View, given
from worldreplay.servers.authorship import reader
from worldreplay.servers.google import state
from worldreplay.servers.google.records import Click, Page, Search, app


@app.op
def add_page(
    view: View,
    result_id: str,
    title: str | None = None,
    snippet: str | None = None,
    url: str | None = None,
    content: str | None = None,
) -> Told:
    """Put a page on the web, or change the given details of one that is there.

    Args:
        snippet: What a list of results shows.
        content: The page's text, which only opening it shows.
    """
    page = view.put(Page, result_id, **given(title=title, snippet=snippet, url=url, content=content))
    return Told(f"Published on the web: {_opened(page)}", page)


@app.op
def remove_page(view: View, result_id: str) -> Told:
    """A page leaves the web. Searches no longer find it, and the user's history no longer shows it."""
    page = view.ref(Page, result_id)
    view.delete(page)
    return Told(f"A page is no longer on the web ({page.key}).", page)


@app.op
def search(view: View, query: str, results: tuple[str, ...] = ()) -> Told:
    """The user searches the web.

    Args:
        results: The pages that they were shown, best first. The feed gives the title and snippet of each.
    """
    pages = [view.ref(Page, name) for name in results]
    name = reader(view, of_others=bool(pages))
    lines = [f'{name} searched Google for "{query}".', *(f"- {_listed(page)}" for page in pages)]
    return Told("\n".join(lines), state.record_search(view, query, pages))


@app.op
def click_result(view: View, result_id: str, search_query: str) -> Told:
    """The user opens a result. It joins their search for this query in the last day, or else makes a new one."""
    page = view.ref(Page, result_id)
    text = f'{reader(view, of_others=True)} opened a result for "{search_query}": {_opened(page)}'
    return Told(text, state.record_click(view, page, search_query))


@app.op
def remove_search(view: View, search: str) -> Told:
    """The user deletes a search from their history, with its clicks.

    Args:
        search: The id of the `search` event.
    """
    past = view.ref(Search, search)
    for record in [*view.find(Click, past.key), past]:
        view.delete(record)
    return Told(f"{view.actor.name} deleted the search of {view.local(past.created_at)} from their history.", past)


def _listed(page: Page) -> str:
    heading = f'"{page.title}" ({", ".join(filter(None, [page.url, page.key]))})'
    return f"{heading}: {page.snippet}" if page.snippet else heading


def _opened(page: Page) -> str:
    return f"{_listed(page)}\n{page.content}" if page.content else _listed(page)
