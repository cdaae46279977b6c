"""What Notion keeps. All of it is standing state, which retention leaves alone."""

from pydantic import JsonValue
from pydantic_core import to_json

from worldreplay.environments.app import App
from worldreplay.environments.records import Record


class Page(Record):
    kind = "notion.page"
    free_text = ("title", "content")
    graded_by = ("title", "content")

    title: str = "Untitled"
    content: str = ""
    last_edited_by: str | None = None
    """A name, or None for the user."""

    def search_text(self) -> str:
        return f"{self.title}\n{self.content}"


class Database(Record):
    """It comes with its first entry. The key is its name in folded case."""

    kind = "notion.database"
    free_names = ("key", "name")
    incidental = True

    name: str


class DatabaseRow(Record):
    kind = "notion.entry"
    free_text = ("properties",)
    free_names = ("database_name",)
    graded_by = ("database_name", "properties")

    database_name: str
    properties: dict[str, JsonValue]
    last_edited_by: str | None = None

    @property
    def content(self) -> str:
        """The properties, one a line."""
        pairs = self.properties.items()
        return "\n".join(f"{name}: {v if isinstance(v, str) else to_json(v).decode()}" for name, v in pairs)

    def parent(self) -> str:
        return self.database_name.casefold()

    def search_text(self) -> str:
        return f"{self.database_name}\n{self.content}"


app = App("notion", "Pages and databases.", records=[Page, Database, DatabaseRow])
