"""GitHub's search syntax: words, quoted phrases and qualifiers, with NOT, a leading minus and OR."""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.environments.view import View
from worldreplay.servers.repositories import dates

T = TypeVar("T")
Test = Callable[[T], bool]

_TOKEN = re.compile(r'(-?)(?:([A-Za-z][\w-]*):(?=\S))?(?:"((?:[^"\\]|\\.)*)"|(\S+))')
_LONGEST = 1_000
_TICK = timedelta(microseconds=1)


class Term(NamedTuple):
    qualifier: str
    """Empty for text to look for."""
    value: str
    negated: bool


Query = list[list[Term]]
"""Every group must hold, and a group holds when any of its terms does."""


def parse(text: str, qualifiers: Iterable[str]) -> Query:
    """What looks like a qualifier and is none of these is text, as a URL is."""
    if not text.strip():
        raise ToolError("missing required parameter: query")
    if len(text) > _LONGEST:
        raise ToolError(f"422 Validation Failed. The search is longer than {_LONGEST} characters.")
    groups: Query = []
    known, operators = set(qualifiers), set()
    for minus, name, phrase, word in _TOKEN.findall(_ungrouped(text)):
        if word in ("AND", "OR", "NOT") and not (minus or name):
            operators.add(word)
            continue
        value = word or re.sub(r'\\(["\\])', r"\1", phrase)
        qualifier = name.lower() if name.lower() in known else ""
        term = Term(
            qualifier, f"{name}:{value}" if name and not qualifier else value, bool(minus) or "NOT" in operators
        )
        # No item is in two repositories, so GitHub reads several as alternatives.
        same = [g for g in groups if qualifier == g[0].qualifier == "repo" and not (term.negated or g[0].negated)]
        if same or (groups and "OR" in operators):
            (same or groups)[-1].append(term)
        else:
            groups.append([term])
        operators.clear()
    return groups


def matcher(query: Query, tests: Mapping[str, Callable[[str], Test[T]]]) -> Test[T]:
    """`tests` makes each qualifier's test from its value. The one under "" is for text."""
    groups = [[(tests[term.qualifier](term.value), term.negated) for term in group] for group in query]
    return lambda item: all(any(test(item) != negated for test, negated in group) for group in groups)


def values(query: Query, qualifier: str) -> list[str]:
    return [term.value for group in query for term in group if term.qualifier == qualifier and not term.negated]


def anything(value: str) -> Test[object]:
    """For a qualifier that narrows nothing in a world of one organisation."""
    return lambda item: True


def names_repository(value: str, repo: str) -> bool:
    return value.rpartition("/")[2].casefold() == repo.casefold()


def period(view: View, value: str) -> Test[datetime | None]:
    """A day, a comparison such as >=2025-01-31, or a range such as 2025-01-01..2025-01-31."""
    text = value.lstrip("<>=")
    sign = value.removesuffix(text)
    first, _, last = text.partition("..") if ".." in text else (text, "", text)
    start = None if first == "*" else dates.moment(view, first)
    end = None if last == "*" else dates.moment(view, last, end_of_day=True)
    if sign.startswith(">"):
        start, end = start if "=" in sign else end and end + _TICK, None
    elif sign.startswith("<"):
        start, end = None, end if "=" in sign else start and start - _TICK
    return lambda at: at is not None and (start or at) <= at <= (end or at)


def _ungrouped(text: str) -> str:
    """OR already binds its neighbours, so brackets around alternatives add nothing."""
    return re.sub(r"(?<!\S)\(([^()]* OR [^()]*)\)(?!\S)", r"\1", text)
