"""What Linear's listing tools share: their paging, their order and their date filters."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Annotated, Any, Generic, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from worldreplay.environments.errors import ToolError
from worldreplay.environments.paging import cursor_key, paginate
from worldreplay.environments.signatures import CamelArguments
from worldreplay.environments.store import R
from worldreplay.environments.view import View
from worldreplay.timelines.times import iso, parse_instant

After = Annotated[str | None, Field(description="Only after this: an ISO date or time, or a duration such as -P1D.")]

_DURATION = TypeAdapter(timedelta)


class PageArguments(CamelArguments):
    limit: int = Field(50, ge=1, le=250)
    """The most results to return. A page also ends at about 10 KB."""
    cursor: str | None = None
    """The cursor of the previous page."""
    order_by: Literal["updatedAt", "createdAt"] = "updatedAt"
    """Results come newest first, by this time."""


class _Row(NamedTuple, Generic[R]):
    key: str
    """Sorts as the listing does."""
    record: R


def page(
    view: View,
    name: str,
    records: Iterable[R],
    render: Callable[[View, R], object],
    arguments: PageArguments,
    tests: Iterable[Callable[[R], object]] = (),
) -> dict[str, Any]:
    """The next page of the records that pass every test. `records` come in order of creation, which settles ties.

    The cursor is a place in the order, so an agent that changes each result as it goes through a list misses none.
    """
    tests, by_creation = list(tests), arguments.order_by == "createdAt"
    rows = [
        _Row(f"{record.created_at if by_creation else record.updated_at:%Y%m%d%H%M%S%f}{place:08}", record)
        for place, record in enumerate(records)
        if all(test(record) for test in tests)
    ]
    if arguments.cursor:
        last = cursor_key(arguments.cursor)
        rows = [row for row in rows if row.key < last]
    rows.sort(key=lambda row: row.key, reverse=True)
    found = paginate(view, rows, lambda row: render(view, row.record), arguments.limit)
    more = {"cursor": found.next_cursor} if found.next_cursor else {}
    return {name: found.items, "hasNextPage": bool(more), **more}


def after(view: View, **bounds: str | None) -> list[Callable[[Any], bool]]:
    """For each bound that is given, a test that the record's time of that name is no earlier."""
    return [_since(field, _instant(view, text)) for field, text in bounds.items() if text]


def containing(query: str | None, text_of: Callable[[R], str]) -> list[Callable[[R], object]]:
    words = (query or "").casefold().split()
    return [lambda record: all(word in text_of(record).casefold() for word in words)] if words else []


def refuse_unmodelled(arguments: CamelArguments, **features: str) -> None:
    """Refuse a value for any of these parameters, each given with the feature that it needs."""
    for name, feature in features.items():
        if getattr(arguments, name):
            raise ToolError(f"This workspace has no {feature}. Leave out {type(arguments).model_fields[name].alias}.")


def _since(field: str, start: datetime) -> Callable[[Any], bool]:
    return lambda record: (moment := getattr(record, field)) is not None and moment >= start


def _instant(view: View, text: str) -> datetime:
    try:
        if re.match(r"[-+]?P", text):
            return view.now + _DURATION.validate_python(text)
        return parse_instant(text, view.zone)
    except (ValueError, OverflowError):
        example = iso(view.now.replace(microsecond=0))
        raise ToolError(f"Invalid date {text[:100]!r}. Give a time such as {example}, or a duration: -P1D.") from None
