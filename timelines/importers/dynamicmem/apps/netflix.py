"""Netflix's logs as events."""

from collections.abc import Iterator

from worldreplay.timelines.importers.dynamicmem.fields import Fields, Unreadable
from worldreplay.timelines.importers.dynamicmem.logs import Log, Step, Translator, step

translator = Translator("Netflix", "netflix")


@translator.api("SearchContent")
def search_content(log: Log) -> Iterator[Step]:
    yield from map(_title, log.response.parts("titles", having="title_id"))
    if query := log.request.text("query"):
        yield step("search_content", query=query)


@translator.api("ShowTitle")
def show_title(log: Log) -> Iterator[Step]:
    title = log.response.part("title") | log.response | log.request
    yield _title(title)
    if title.flag("in_my_list"):
        yield step("add_to_my_list", title_id=title.need("title_id"))
    yield step("show_title", title_id=title.need("title_id"))


@translator.api("PlayContent")
def play_content(log: Log) -> Iterator[Step]:
    title = log.response.part("title") | log.request
    yield _title(title)
    if plan := log.response.choice("subscription_plan", ("Basic", "Standard", "Premium")):
        yield step("set_plan", plan=plan)
    yield step("play_content", title_id=title.need("title_id"))


@translator.api("AddToMyList")
def add_to_my_list(log: Log) -> Iterator[Step]:
    for title_id in dict.fromkeys([*log.response.texts("my_list"), log.request.need("title_id")]):
        yield step("add_title", title_id=title_id)
        yield step("add_to_my_list", title_id=title_id)


@translator.api("RateContent")
def rate_content(log: Log) -> Iterator[Step]:
    fields = log.request | log.response
    if (thumb := fields.integer("rating", 0, 1)) is None:
        raise Unreadable("its rating is neither 0 nor 1")
    yield step("add_title", title_id=fields.need("title_id"))
    yield step("rate_content", title_id=fields.need("title_id"), rating=thumb)


def _title(title: Fields) -> Step:
    return step(
        "add_title",
        title_id=title.need("title_id"),
        name=title.text("name"),
        content_type=title.choice("content_type", ("movie", "series")),
        genre=title.text("genre"),
        description=title.text("description"),
        rating=title.number("rating", 0, 5),
    )
