"""What Google Search keeps."""

from worldreplay.environments.app import App
from worldreplay.environments.records import Record


class Page(Record):
    """A page on the web. The key is its `result_id`."""

    kind = "google.page"

    title: str = ""
    snippet: str = ""
    url: str | None = None
    content: str | None = None

    def search_text(self) -> str:
        return f"{self.title} {self.snippet} {self.url or ''} {self.content or ''}"


class Search(Record):
    """One search by the user, with the pages that it found."""

    kind = "google.search"
    expires = True

    query: str
    results: tuple[str, ...] = ()

    def parent(self) -> str:
        return self.query.casefold()

    def search_text(self) -> str:
        return self.query


class Click(Record):
    """The user's opening of one result of one search."""

    kind = "google.click"
    expires = True

    search: str
    result_id: str

    def parent(self) -> str:
        return self.search


app = App("google", "Web search, and the user's search history.", records=[Page, Search, Click])
