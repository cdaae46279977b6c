"""What the lists have in common: how they are asked for, searched and cut into pages."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, Field

T = TypeVar("T")
Json = dict[str, Any]

PAGE = 50
_LONGEST = 20_000


class Asked(BaseModel):
    """The page's whole state, as its address holds it."""

    at: str
    everything: bool = False
    app: str | None = None
    search: str = Field("", max_length=500)
    oldest_first: bool = False
    marked: bool = False
    kind: str | None = None
    parent: str | None = None
    record: str | None = None
    fact: str | None = None
    after: int | None = Field(None, ge=0, lt=2**63 - 1)
    """The `next` of the page before."""

    @property
    def words(self) -> list[str]:
        return self.search.casefold().split()

    def narrowed(self, first: int, last: int) -> tuple[int, int]:
        """The part of a range of numbers that earlier pages have not given."""
        if self.after is None:
            return first, last
        return (max(first, self.after + 1), last) if self.oldest_first else (first, min(last, self.after - 1))


def has_all(text: str, words: list[str]) -> bool:
    return not words or all(map(text.casefold().__contains__, words))


def mark_words(marks: Iterable[dict[str, str]]) -> str:
    return " ".join(f"{mark['fact']} {mark['value']} {mark.get('means', '')}" for mark in marks)


def first_page(numbered: Iterable[tuple[int, T]]) -> tuple[list[T], str | None]:
    """The items and `next`, which is text because a version's number is too large for JavaScript."""
    found = list(islice(numbered, PAGE + 1))
    return [item for _, item in found[:PAGE]], str(found[PAGE - 1][0]) if len(found) > PAGE else None


def bounded(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}\n[{len(text) - _LONGEST:,} more characters]"
