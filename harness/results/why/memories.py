"""What the agent's memory held, as far as its snapshots show."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from worldreplay.formatting import clipped, counted, size
from worldreplay.results.quoting import excerpt
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.passages import passages_after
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


class Index:
    """A memory's passages by word. Most memories only grow, so from one snapshot to the next it reads what is new."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._passages: list[_Passage] = []
        self._places: dict[str, list[int]] = defaultdict(list)

    def nearest(self, texts: dict[str, str], wanted: frozenset[str]) -> list[_Passage]:
        """Rare words count most, and of equals the latest comes first."""
        if texts is not self._texts:
            self._read(texts)
        index, weights, budget = self._places, Counter[int](), _MOST_LOOKED_AT
        for word in sorted((word for word in wanted if word in index), key=lambda word: (len(index[word]), word)):
            weights.update(dict.fromkeys(index[word][-budget:], 1 + _MOST_LOOKED_AT // len(index[word])))
            if (budget := budget - len(index[word])) <= 0:
                break
        return [self._passages[n] for n in heapq.nlargest(_MOST_READ, weights, key=lambda n: (weights[n], n))]

    def _read(self, texts: dict[str, str]) -> None:
        if not _has_grown(self._texts, texts):
            self._texts, self._passages, self._places = {}, [], defaultdict(list)
        for name, text in texts.items():
            for passage, heading in passages_after(text, len(self._texts.get(name, "")), name):
                for word in _words(passage) | _words(heading):
                    self._places[word].append(len(self._passages))
                self._passages.append(_Passage(name, passage, heading))
        self._texts = texts


def _has_grown(old: dict[str, str], new: dict[str, str]) -> bool:
    """Whether all that is new comes after all that is old, in whole lines."""
    before, after = list(old.items()), list(new.items())[: len(old)]
    if before == after:
        return True
    name, text = before[-1]
    return before[:-1] == after[:-1] and after[-1:] == [(name, new.get(name))] and _goes_on(text, new[name])


def _goes_on(old: str, new: str) -> bool:
    return old.endswith("\n") and new.startswith(old)


class Memory:
    """One snapshot. It is searched through an index, so that a search costs the same however much it holds."""

    def __init__(self, run: GradedRun, digest: str | None, index: Index, *, off: bool) -> None:
        self._index = index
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
        nearest = self._index.nearest(self._texts or {}, _words(value).union(*map(_words, clues)))
        found = next((passage for passage in nearest if trace.is_in(passage.text, passage.heading)), None)
        return Held(clipped(found.place.removeprefix("/"), 60), excerpt(found.text, value, 160)) if found else None


@lru_cache(maxsize=20_000)  # Most of a snapshot was in the one before it.
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]{2,}|\d", text.casefold()))
