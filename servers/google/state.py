"""The rules of Google Search. Timeline events and an agent's tools both come here."""

from collections.abc import Iterable
from datetime import timedelta

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.google.records import Click, Page, Search

_RESULTS_STAY_OPEN = timedelta(days=1)


def page_with_id(view: View, result_id: str) -> Page:
    if page := view.get(Page, result_id):
        return page
    raise ToolError(f"There is no result {result_id!r}. Find a result_id with search.")


def indexed(view: View, result_ids: Iterable[str]) -> list[Page]:
    """Those of the pages that are still on the web, each once."""
    return [page for result_id in dict.fromkeys(result_ids) if (page := view.get(Page, result_id))]


def record_search(view: View, query: str, results: Iterable[Page]) -> Search:
    key = f"search_{view.new_id('google.search')}"
    return view.add(Search(key=key, query=query, results=tuple(page.key for page in results)))


def record_click(view: View, page: Page, query: str) -> Click:
    """A click belongs to the latest search for its query. If that is over a day old, the user searched again."""
    search = next(view.find(Search, query.casefold(), newest_first=True), None)
    if search is None or view.now - search.created_at > _RESULTS_STAY_OPEN:
        search = record_search(view, query, [page])
    return view.add(Click(key=f"click_{view.new_id('google.click')}", search=search.key, result_id=page.key))
