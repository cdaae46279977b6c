"""What the agent's memory held, as far as its snapshots show."""

import heapq
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from worldreplay.cli.terminal import counted
from worldreplay.environments.log.memories import is_visible, memory_texts
from worldreplay.explaining.wording import clipped, excerpt, size
from worldreplay.scorer.grading import GradedRun

_PASSAGE = re.compile(r"[^\n]{1,600}(?=\s|\Z)|[^\n]{600}")
_ESCAPE = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\[nt"\\])+')
_MOST_LOOKED_AT = 200
_MOST_READ = 8
_MOST_OF_IT = 0.5
_FILLER = frozenset(
    re.findall(
        r"\w+",
        "about and are can did does for from has have how its many much now our please should that the there this was "
        "what when where which who will with you your",
    )
)


class Held(NamedTuple):
    place: str
    text: str


class _Passage(NamedTuple):
    place: str
    text: str
    words: frozenset[str]


class Memory:
    """One snapshot, indexed by word, so that a search costs the same however much it holds."""

    def __init__(self, run: GradedRun, digest: str | None, *, off: bool) -> None:
        self._off = off
        self._whole = is_visible(run.saved)
        self._texts = memory_texts(digest, run.saved.blob) if digest else None

    @property
    def is_visible(self) -> bool:
        """A bare folder says nothing, since the agent may keep a store of its own."""
        return bool(self._texts)

    @property
    def description(self) -> str:
        if self._texts:
            held = size(sum(len(text.encode()) for text in self._texts.values()))
            more = "" if self._whole else " The agent's own store is not visible."
            return f"{held} in {counted(len(self._texts), 'item')} as the session began.{more}"
        if self._off:
            return "Switched off for this run."
        if self._texts is None or not self._whole:
            return "Not visible."
        return "Not visible: nothing was in its memory folder, and a store of its own cannot be seen."

    def find(self, value: str, quotes: Iterable[str], topic: str, names_it: Callable[[str], bool]) -> Held | None:
        """A passage that has every word of a quote, or that names the value and is about the same thing."""
        quoted, subject = [words for words in map(_words, quotes) if words], _words(topic) - _words(value)
        for passage in self._nearest(subject.union(_words(value), *quoted)):
            share = max((len(quote & passage.words) / len(quote) for quote in quoted), default=0)
            if share == 1 or ((share >= _MOST_OF_IT or subject & passage.words) and names_it(passage.text)):
                return Held(clipped(passage.place.removeprefix("/"), 60), excerpt(passage.text, value, 160))
        return None

    def _nearest(self, wanted: frozenset[str]) -> list[_Passage]:
        """Rare words count most, and of equals the latest comes first."""
        passages, index = self._index
        weights: Counter[int] = Counter()
        budget = _MOST_LOOKED_AT
        for word in sorted((word for word in wanted if word in index), key=lambda word: (len(index[word]), word)):
            weights.update(dict.fromkeys(index[word][-budget:], 1 + _MOST_LOOKED_AT // len(index[word])))
            if (budget := budget - len(index[word])) <= 0:
                break
        return [passages[n] for n in heapq.nlargest(_MOST_READ, weights, key=lambda n: (weights[n], n))]

    @cached_property
    def _index(self) -> tuple[list[_Passage], dict[str, list[int]]]:
        passages = [passage for name, text in (self._texts or {}).items() for passage in _passages(name, text)]
        index = defaultdict(list)
        for number, passage in enumerate(passages):
            for word in passage.words:
                index[word].append(number)
        return passages, index


def _passages(name: str, text: str) -> Iterator[_Passage]:
    """What a line is about may be said only by its file's name, or by the heading above it."""
    about = named = _words(Path(name).stem)
    for written in _PASSAGE.findall(text):
        part = _ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"'), written)  # Many agents keep JSON.
        if part.startswith("#"):
            about = named | _words(part)
        yield _Passage(name, part, about | _words(part))


@lru_cache(maxsize=20_000)  # Most of a snapshot was in the one before it.
def _words(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W_]{3,}|\d+", text.casefold())
    return frozenset(word.removesuffix("s") for word in words if word not in _FILLER)
