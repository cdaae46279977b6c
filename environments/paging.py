"""The one paginator. A page ends at its limit or at about 10 KB, whichever comes first."""

import base64
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from pydantic import Field
from pydantic_core import from_json, to_json

from worldreplay.environments.errors import BadArguments
from worldreplay.environments.view import View

PAGE_BYTES = 9_000
"""Leaves room for the wrapping, under the 10 KB at which some hosts cut a reply."""

Limit = Annotated[int, Field(ge=1, le=100, description="The most items to return.")]
Cursor = Annotated[str | None, Field(description="The next_cursor of the previous page.")]


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


K = TypeVar("K", bound=Keyed)
T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next_cursor: str | None


def paginate(
    view: View, source: Iterable[K], render: Callable[[K], T], limit: int, cursor: str | None = None
) -> Page[T]:
    """Render the next page of `source`. An item that is larger than a page comes whole, on a page of its own.

    A cursor names the last item given, so a write between two pages neither repeats nor skips anything.
    """
    items: list[T] = []
    size, last = 0, ""
    offset, remaining = _resume(iter(source), cursor)
    for item in remaining:
        if len(items) == limit:
            return Page(items, _cursor(offset + len(items), last))
        shown_before = len(view.shown)
        rendered = render(item)
        size += len(to_json(rendered)) + 2
        if items and size > PAGE_BYTES:
            del view.shown[shown_before:]
            return Page(items, _cursor(offset + len(items), last))
        items.append(rendered)
        last = item.key
    return Page(items, None)


def cursor_key(cursor: str) -> str:
    """The key of the last item given. A long listing can seek past it, and then paginate with no cursor."""
    return _read(cursor)[1]


def _resume(source: Iterator[K], cursor: str | None) -> tuple[int, Iterator[K]]:
    if not cursor:
        return 0, source
    offset, key = _read(cursor)
    passed = []
    for item in source:
        passed.append(item)
        if item.key == key:
            return len(passed), source
    # The last item given has left the listing, so those after it have moved up by one.
    return offset - 1, iter(passed[offset - 1 :])


def _cursor(offset: int, key: str) -> str:
    return base64.urlsafe_b64encode(to_json([offset, key])).decode().rstrip("=")


def _read(cursor: str) -> tuple[int, str]:
    try:
        match from_json(base64.urlsafe_b64decode(cursor + "==")):
            case [int() as offset, str() as key] if offset > 0:
                return offset, key
    except ValueError:
        pass
    raise BadArguments("invalid cursor. Pass the cursor of the previous page unchanged, or none for the first.")


def paged(
    view: View,
    name: str,
    source: Iterable[K],
    render: Callable[[View, K], object],
    limit: int,
    cursor: str | None,
) -> dict[str, object]:
    """A page as the apps reply that follow no real server's form: the items under `name`, and `next_cursor`."""
    page = paginate(view, source, lambda item: render(view, item), limit, cursor)
    return {name: page.items, "next_cursor": page.next_cursor}
