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
        """Each with its lower case, which is as long."""
        readings = {self._text, _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", self._text)}
        return {each: (each if each.isascii() else each.translate(_AS_LATIN)).lower() for each in readings}

    def count(self, spellings: Sequence[str]) -> int:
        """The pattern is slow, so it is tried only where some spelling's first word stands."""
        pattern, firsts = naming(tuple(spellings)), {next(iter(_WORD.findall(each)), "") for each in spellings}
        if not all(word and word.isascii() for word in firsts):
            return max(len(pattern.findall(text)) for text in self._readings)
        return max(_count_from(pattern, text, _places(firsts, lower)) for text, lower in self._readings.items())


def _places(words: Iterable[str], lower: str) -> list[int]:
    return sorted(found.start() for word in words for found in re.finditer(word.lower(), lower))


def _count_from(pattern: re.Pattern[str], text: str, places: list[int]) -> int:
    count = end = 0
    for place in places:
        if place >= end and (found := pattern.match(text, place)):
            count, end = count + 1, found.end()
    return count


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
