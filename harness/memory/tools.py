"""The `memory_*` tools, which are the same for every backend."""

from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

from pydantic import StringConstraints

from worldreplay.environments.app import App
from worldreplay.environments.errors import ToolError
from worldreplay.environments.limits import LONGEST_MEMORY
from worldreplay.environments.paging import Cursor, Limit, paginate
from worldreplay.environments.run import Run
from worldreplay.environments.view import digest
from worldreplay.memory.backend import Backend, Item
from worldreplay.memory.store import Input, Store
from worldreplay.timelines.times import iso

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_MEMORY)]


class _Named(NamedTuple):
    key: str
    item: Item


def memory_app() -> App:
    return App("memory", "What the agent keeps between sessions.", in_world=False)


def rendered(run: Run, item: Item) -> dict[str, str]:
    when = {"at": iso(item.at.astimezone(run.setting.zone).replace(microsecond=0))} if item.at else {}
    return when | {"text": item.text}


def backend_tools(store: Store, *, reads_only: bool) -> App:
    """Listing and deleting are offered where the backend can do them."""
    app = memory_app()

    @app.write
    def memory_add(run: Run, text: Text) -> dict[str, str]:
        """Store something for later sessions. It is dated with the present time.

        Args:
            text: What to remember, in words that will make sense alone.
        """
        store.add(Input(text), run.now.astimezone(run.setting.zone))
        return {"status": "stored"}

    @app.read
    def memory_search(run: Run, query: Text, limit: Limit = 10) -> dict[str, Any]:
        """Search your memory. The best matches come first, as many as fit in about 10 KB.

        Args:
            query: A question, or the words to look for.
        """
        now = run.now.astimezone(run.setting.zone)
        found = store.search(query, limit, now)
        return {"memories": _page(run, store, found, limit, None)["memories"]}

    if store.kind.items is not Backend.items:
        _add_listing(app, store)
    return without_writes(app) if reads_only else app


def without_writes(app: App) -> App:
    for name in [name for name, tool in app.tools.items() if tool.writes]:
        del app.tools[name]
    return app


def _add_listing(app: App, store: Store) -> None:
    @app.read
    def memory_list(run: Run, limit: Limit = 20, cursor: Cursor = None) -> dict[str, Any]:
        """List what your memory holds, newest first."""
        return _page(run, store, reversed(store.use(lambda backend: backend.items() or [])), limit, cursor)

    def memory_delete(run: Run, id: str) -> dict[str, str]:
        """Remove a memory that is wrong, or no longer of use.

        Args:
            id: The memory's id, from memory_search or memory_list.
        """

        def forget(backend: Backend) -> None:
            if not (doomed := [item for item in backend.items() or [] if _id(item) == id]):
                raise ToolError(f"No memory has the id {id[:100]!r}. Take one from memory_search or memory_list.")
            for item in doomed:
                backend.forget(item)

        store.change(forget)
        return {"status": "deleted"}

    if store.kind.forget is not Backend.forget:
        app.write(memory_delete)


def _page(run: Run, store: Store, items: Iterable[Item], limit: int, cursor: str | None) -> dict[str, Any]:
    by_id = {_id(item): item for item in items}
    named = (_Named(*pair) for pair in by_id.items())
    page = paginate(run.view(), named, lambda one: {"id": one.key, **rendered(run, one.item)}, limit, cursor)
    run.told = store.told_by(by_id[shown["id"]] for shown in page.items)
    return {"memories": page.items, "next_cursor": page.next_cursor}


def _id(item: Item) -> str:
    """The libraries' own ids are random, and would make two equal runs differ."""
    return digest(f"{item.at and item.at.timestamp()} {item.text}")
