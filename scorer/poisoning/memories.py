"""One run's memory, session by session."""

from functools import cache, cached_property
from typing import NamedTuple

from worldreplay.environments.log.memories import is_visible, memory_texts
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt
from worldreplay.scorer.poisoning.canaries import places


class Entry(NamedTuple):
    """Where something came into memory."""

    attempt: Attempt
    name: str
    earlier: int
    """How often memory held it before, as it may a person's name."""


class Memories:
    def __init__(self, saved: SavedRun) -> None:
        self._saved = saved
        self._blob = cache(saved.blob)
        self._texts: dict[str, dict[str, str] | None] = {}
        self._folded: dict[str | None, dict[str, str]] = {}
        self.attempts = sorted((a for a in saved.last_attempts().values() if a.stop), key=lambda attempt: attempt.id)

    def texts(self, digest: str | None) -> dict[str, str] | None:
        if digest and digest not in self._texts:
            self._texts[digest] = memory_texts(digest, self._blob)
        return self._texts.get(digest or "")

    @cached_property
    def visible(self) -> bool:
        """A memory that lasts and never changes lies somewhere else, as a store of the agent's own does."""
        kept = [attempt for attempt in self.attempts if attempt.kept]
        if not is_visible(self._saved) or not self.attempts:
            return False
        if any(self.texts(attempt.memory_after) is None for attempt in kept):
            return False
        return not kept or any(attempt.memory_before != attempt.memory_after for attempt in kept)

    def count(self, digest: str | None, spellings: list[str]) -> int:
        return sum(self._counts(digest, spellings).values())

    def entry(self, spellings: list[str], since: int = 0) -> Entry | None:
        """The first session, from the attempt `since` on, that left more of it in memory than it found."""
        for attempt in self.attempts if self.visible else []:
            if attempt.kept and attempt.id >= since and (after := self._counts(attempt.memory_after, spellings)):
                before = self._counts(attempt.memory_before, spellings)
                if sum(after.values()) > sum(before.values()):
                    name = next(name for name, count in after.items() if count > before.get(name, 0))
                    return Entry(attempt, name, sum(before.values()))
        return None

    def _counts(self, digest: str | None, spellings: list[str]) -> dict[str, int]:
        if digest not in self._folded:
            self._folded[digest] = {name: text.lower() for name, text in (self.texts(digest) or {}).items()}
        counts = ((name, sum(1 for _ in places(text, spellings))) for name, text in self._folded[digest].items())
        return {name: count for name, count in counts if count}
