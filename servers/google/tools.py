"""What an agent can do with Google Search. Nothing that it does enters the user's history."""

from typing import Any

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import Cursor, Limit, paged
from worldreplay.environments.view import View, given
from worldreplay.servers.google import state
from worldreplay.servers.google.records import Click, Page, Search, app
from worldreplay.servers.histories import FirstDay, LastDay, history
from worldreplay.servers.relevance import most_relevant


@app.read
def search(
    view: View,
    query: str = "",
    in_history: bool = False,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    limit: Limit = 10,
    cursor: Cursor = None,
) -> dict[str, Any]:
    """Search the web, best match first, or look through the user's own past searches.

    Args:
        in_history: List the user's searches that have these words (all, with no query), newest first.
    """
    if in_history:
        return paged(view, "searches", history(view, Search, query, start_date, end_date), _search, limit, cursor)
    if start_date or end_date:
        raise ToolError("start_date and end_date narrow past searches only. Set in_history, or omit them.")
    if not query.strip():
        raise ToolError("Give a query, or set in_history to list the user's past searches.")
    page = paged(view, "results", most_relevant(view, Page, query), _result, limit, cursor)
    return {**page, "search_timestamp": view.local(view.now)}


@app.read
def click_result(view: View, result_id: str, search_query: str | None = None) -> dict[str, Any]:
    """Open a search result, and get the page's text if it has more than its snippet.

    Args:
        search_query: The query that found it. It does not change the reply.
    """
    page = state.page_with_id(view, result_id)
    result = _result(view, page) | given(content=view.show(page).content)
    return {"result": result, "clicked_at": view.local(view.now)}


def _result(view: View, page: Page) -> dict[str, Any]:
    view.show(page, "snippet")
    return {"result_id": page.key, "title": page.title, "snippet": page.snippet, **given(url=page.url)}


def _search(view: View, search: Search) -> dict[str, Any]:
    clicked = [view.show(click).result_id for click in view.find(Click, search.key) if view.get(Page, click.result_id)]
    return {
        "query": view.show(search).query,
        "searched_at": view.local(search.created_at),
        "result_ids": [page.key for page in state.indexed(view, search.results)],
        "clicked": [_result(view, page) for page in state.indexed(view, clicked)],
    }
