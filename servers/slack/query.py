"""Slack's search syntax: words, quoted phrases, `-` to leave out, and modifiers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from worldreplay.servers.slack.users import MENTION

_MODIFIERS = "in|from|to|with|creator|is|has|hasmy|type|before|after|on|during"
_TERM = re.compile(rf'(-)?(?:({_MODIFIERS}):)?(?:([@#]?)"([^"]*)"?|(<[^<>]*>|\S+))', re.IGNORECASE)
_CURLY_QUOTES = str.maketrans("“”", '""')
_SHORTEST_STEM = 3


class Modifier(NamedTuple):
    name: str
    value: str
    negated: bool = False


@dataclass
class SearchQuery:
    phrases: list[str] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    modifiers: list[Modifier] = field(default_factory=list)


def parse(texts: Iterable[str]) -> SearchQuery:
    """Each text is parsed alone, so that a stray quote in one keyword does not swallow the next."""
    query = SearchQuery()
    for text in texts:
        for minus, name, sigil, quoted, bare in _TERM.findall(text.translate(_CURLY_QUOTES)):
            value = sigil + quoted + bare
            if name:
                query.modifiers.append(Modifier(name.lower(), value, bool(minus)))
            elif MENTION.fullmatch(value):
                query.modifiers.append(Modifier("mentions", value, bool(minus)))
            elif any(map(str.isalnum, value)):
                stem = value.rstrip("*")
                (query.without if minus else query.phrases).append(value if len(stem) >= _SHORTEST_STEM else stem)
    return query
