"""What a history talks about, so that nothing is planted that its own words might state or contradict."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from worldreplay.timelines.generators.phrases import read_bank

_WORD = re.compile(r"[^\W\d_]+")
_ARTICLES = ("the", "a", "an", "my")


class Vocabulary:
    """Of pairs of words it keeps only those that the phrase bank has, so a history of any length fits."""

    def __init__(self, bank: Path) -> None:
        self.heard: set[str] = set()
        self.scripted: set[str] = set()
        """The words of the bank."""
        self._wanted: set[tuple[str, str]] = set()
        self._pairs: set[tuple[str, str]] = set()
        for text in _texts(read_bank(bank)):
            self.scripted.update(words := words_of(text))
            self._wanted.update(pairwise(_stems(words)))

    def hear(self, data: object) -> None:
        for text in _texts(data):
            self.heard.update(words := words_of(text))
            self._pairs |= self._wanted.intersection(pairwise(_stems(words)))

    def mentions(self, phrase: str) -> bool:
        """A phrase of the bank, whatever its case, article or number. In doubt, it does."""
        words = words_of(phrase)
        stems = _stems(words[1:] if words[0] in _ARTICLES else words)
        if len(stems) == 1:
            return not self.heard.isdisjoint((stems[0], f"{stems[0]}s"))
        return self._pairs.issuperset(pairwise(stems))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _stems(words: list[str]) -> list[str]:
    return [word.removesuffix("s") for word in words]


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in (value for key, value in data.items() if key != "base64") if isinstance(data, dict) else data:
            yield from _texts(item)
