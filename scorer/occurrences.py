"""Finding a value by its letters alone: a canary, a confidence, or something that memory should no longer hold."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from pydantic import JsonValue

_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt])")


def occurrences(text: str, spellings: Iterable[str]) -> int:
    """A text may be JSON, so it is also read with its escapes undone."""
    pattern = naming(tuple(spellings))
    readings = {text, _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", text)}
    return max(len(pattern.findall(reading)) for reading in readings)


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
