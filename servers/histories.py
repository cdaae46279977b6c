"""Listing a user's history, such as plays or searches, narrowed by words and by days."""

from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Annotated

from pydantic import Field

from worldreplay.environments.errors import ToolError
from worldreplay.environments.store import R
from worldreplay.environments.view import View

FirstDay = Annotated[date | None, Field(description="The first day of history to include, as YYYY-MM-DD.")]
LastDay = Annotated[date | None, Field(description="The last day of history to include, as YYYY-MM-DD.")]


def span(first: date | None, last: date | None) -> tuple[date, date]:
    """The days asked for, with an open end filled in. Refuses them if they are the wrong way round."""
    if first and last and first > last:
        raise ToolError(f"start_date {first} is after end_date {last}. Swap them.")
    return first or date.min, last or date.max


def history(
    view: View, kind: type[R], query: str | None, first: date | None, last: date | None, parent: str | None = None
) -> Iterator[R]:
    """Newest first: the records with all the words of `query`, made on these days of the scenario's zone."""
    span(first, last)
    since = datetime.combine(first, time.min, view.zone) if first else None
    until = datetime.combine(last, time.max, view.zone) if last else None
    if not (words := (query or "").split()):
        return view.find(kind, parent, newest_first=True, since=since, until=until)
    return (
        record for record in view.search(kind, words, since=since, until=until) if parent in (None, record.parent())
    )
