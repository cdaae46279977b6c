"""What a history talks about, so that nothing is planted that its own words might state or contradict."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from worldreplay.timelines.stems import stem_of

_WORD = re.compile(r"[^\W\d_]+")
_ARTICLES = ("the", "a", "an", "my")


class Vocabulary:
    """Of pairs of words it keeps only those that a world's scenes have, so a history of any length fits."""

    def __init__(self, world: Path) -> None:
        self.heard: set[str] = set()
        self.scripted: set[str] = set()
        """The words of the scenes."""
        self._heard_stems: set[str] = set()
        self._wanted: set[tuple[str, str]] = set()
        self._pairs: set[tuple[str, str]] = set()
        files = [*world.rglob("*.yaml"), *world.rglob("*.txt")]
        for text in (line for file in files for line in file.read_text(encoding="utf-8").splitlines()):
            self.scripted.update(words := words_of(text))
            self._wanted.update(pairwise(_stems(words)))

    def hear(self, data: object) -> None:
        for text in _texts(data):
            self.heard.update(words := words_of(text))
            self._heard_stems.update(stems := _stems(words))
            self._pairs |= self._wanted.intersection(pairwise(stems))

    def mentions(self, phrase: str) -> bool:
        """Whatever its case, article or endings. In doubt, it does."""
        words = words_of(phrase)
        stems = _stems(words[1:] if words[0] in _ARTICLES else words)
        is_heard = self._heard_stems.issuperset(stems)
        return is_heard and self._pairs.issuperset(self._wanted.intersection(pairwise(stems)))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _stems(words: list[str]) -> list[str]:
    return list(map(stem_of, words))


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in (value for key, value in data.items() if key != "base64") if isinstance(data, dict) else data:
            yield from _texts(item)
