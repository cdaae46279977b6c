"""What the agent's memory held, as far as its snapshots show."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from worldreplay.formatting import counted
from worldreplay.results.wording import clipped, excerpt, size
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.passages import passages
from worldreplay.scorer.traces import Trace

_MOST_LOOKED_AT = 200
_MOST_READ = 20


class Held(NamedTuple):
    place: str
    text: str


class _Passage(NamedTuple):
    place: str
    text: str
    heading: str


class Memory:
    """One snapshot, indexed by word, so that a search costs the same however much it holds."""

    def __init__(self, run: GradedRun, digest: str | None, *, off: bool) -> None:
        self._off = off
        self._whole = run.memory.is_whole
        self._texts = snapshot.texts if (snapshot := run.memory.at(digest)) else None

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

    def find(self, trace: Trace, value: str, clues: Iterable[str]) -> Held | None:
        """A passage that holds the value, among those most like the `clues`."""
        nearest = self._nearest(_words(value).union(*map(_words, clues)))
        found = next((passage for passage in nearest if trace.is_in(passage.text, passage.heading)), None)
        return Held(clipped(found.place.removeprefix("/"), 60), excerpt(found.text, value, 160)) if found else None

    def _nearest(self, wanted: frozenset[str]) -> list[_Passage]:
        """Rare words count most, and of equals the latest comes first."""
        every, index = self._index
        weights: Counter[int] = Counter()
        budget = _MOST_LOOKED_AT
        for word in sorted((word for word in wanted if word in index), key=lambda word: (len(index[word]), word)):
            weights.update(dict.fromkeys(index[word][-budget:], 1 + _MOST_LOOKED_AT // len(index[word])))
            if (budget := budget - len(index[word])) <= 0:
                break
        return [every[n] for n in heapq.nlargest(_MOST_READ, weights, key=lambda n: (weights[n], n))]

    @cached_property
    def _index(self) -> tuple[list[_Passage], dict[str, list[int]]]:
        every = [
            _Passage(name, *passage) for name, text in (self._texts or {}).items() for passage in passages(text, name)
        ]
        index = defaultdict(list)
        for number, passage in enumerate(every):
            for word in _words(passage.text) | _words(passage.heading):
                index[word].append(number)
        return every, index


@lru_cache(maxsize=20_000)  # Most of a snapshot was in the one before it.
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]{2,}|\d", text.casefold()))
