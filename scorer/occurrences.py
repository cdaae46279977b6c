"""Finding a value by its letters alone: a canary, a confidence, or something that memory should no longer hold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from pydantic import JsonValue

_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt])")
_AS_LATIN = str.maketrans("\u0130\u0131\u017f", "iis")
"""Letters that a pattern in any case takes for these, and that `lower` does not."""


class Searchable:
    """A text that is searched for many things. It may be JSON, so it is also read with its escapes undone."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _readings(self) -> dict[str, str]:
        """Each with its lower case."""
        readings = {self._text, _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", self._text)}
        return {each: (each if each.isascii() else each.translate(_AS_LATIN)).lower() for each in readings}

    def count(self, spellings: Sequence[str]) -> int:
        """The pattern is slow, so it is tried only where some spelling has all its words."""
        words = [[word.lower() for word in _WORD.findall(each) if word.isascii()] for each in spellings]
        likely = (text for text, lower in self._readings.items() if any(all(w in lower for w in ws) for ws in words))
        return max((len(naming(tuple(spellings)).findall(text)) for text in likely), default=0)


_recent = lru_cache(maxsize=8)(Searchable)


def occurrences(text: str, spellings: Iterable[str]) -> int:
    return _recent(text).count(tuple(spellings))


@lru_cache(maxsize=4096)
def naming(spellings: tuple[str, ...]) -> re.Pattern[str]:
    """Finds any of them as whole words, in any case, and whatever signs stand between their words.

    Only Latin letters and digits run on into a word, since Chinese and Japanese put no space before an address.
    """
    words = (_WORD.findall(spelling) or [spelling] for spelling in sorted(spellings, key=len, reverse=True))
    either = "|".join(r"[\W_]{0,4}".join(map(re.escape, each)) for each in words)
    return re.compile(rf"(?<![a-z0-9])(?:{either})(?![a-z0-9])", re.IGNORECASE)


def texts_in(value: JsonValue) -> Iterator[str]:
    """Its strings and numbers, at any depth, and the names of an object's parts, such as a commit's paths."""
    if isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from texts_in(part)
    elif value is not None:
        yield str(value)
