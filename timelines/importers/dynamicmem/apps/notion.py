"""Notion's logs as events."""

import json
from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Notion", "notion")


@translator.api("GetPages")
def get_pages(log: Log) -> Iterator[Step]:
    listed = log.response.parts("pages", having="page_id")
    yield from map(_page, sorted(listed, key=lambda page: page.moment("created_at") or ""))


@translator.api("CreatePage", "UpdatePage")
def write_page(log: Log) -> Iterator[Step]:
    page = log.response.part("page") | log.request
    if not page.text("title", "content"):
        raise Unreadable("it has neither a title nor content")
    yield _page(page)


@translator.api("SearchContent")
def search_content(log: Log) -> Iterator[Step]:
    yield from map(_page, log.response.parts("results", having="page_id"))
    if query := log.request.text("query"):
        yield step("search_content", query=query)


@translator.api("CreateDatabaseEntry")
def create_database_entry(log: Log) -> Iterator[Step]:
    entry = log.response.part("entry") | log.request
    properties = entry.part("properties") or log.request.part("properties")
    # Python's JSON admits NaN and halves of surrogate pairs, which a timeline cannot hold.
    storable = json.dumps(properties.raw, ensure_ascii=False).encode(errors="replace")
    yield step(
        "create_database_entry",
        database_name=entry.need("database_name"),
        properties=json.loads(storable, parse_constant=str),
        entry_id=entry.text("entry_id"),
    )


def _page(page: Fields) -> Step:
    return step("create_page", **{name: page.text(name) for name in ("page_id", "title", "content", "snippet")})
