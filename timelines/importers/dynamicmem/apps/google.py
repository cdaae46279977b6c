"""Google Search's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Google", "google")


@translator.api("Search")
def search(log: Log) -> Iterator[Step]:
    results = log.response.parts("results", having="result_id")
    yield from map(_page, results)
    yield step("search", query=log.request.need("query"), results=[result.need("result_id") for result in results])


@translator.api("ClickResult")
def click_result(log: Log) -> Iterator[Step]:
    result = log.response.part("result") | log.request
    yield _page(result)
    yield step("click_result", result_id=result.need("result_id"), search_query=result.need("search_query", "query"))


def _page(result: Fields) -> Step:
    return step(
        "add_page", result_id=result.need("result_id"), title=result.text("title"), snippet=result.text("snippet")
    )
