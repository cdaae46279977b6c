"""One run's memory, session by session."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from worldreplay.environments.log.memories import backend_texts, is_visible, memory_texts, read_snapshot, texts_of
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
    """A memory may be large and its sessions many, so only what each changed is held, and few whole snapshots."""

    def __init__(self, saved: SavedRun) -> None:
        self._saved = saved
        self.texts = lru_cache(2)(self._texts)
        self._folded = lru_cache(2)(lambda digest: _lowered(self.texts(digest)))
        self._changes = cache(self._changed)
        self.attempts = sorted((a for a in saved.last_attempts().values() if a.stop), key=lambda attempt: attempt.id)

    @cached_property
    def visible(self) -> bool:
        """A memory that lasts and never changes lies somewhere else, as a store of the agent's own does."""
        kept = [attempt for attempt in self.attempts if attempt.kept]
        if not is_visible(self._saved) or not self.attempts:
            return False
        blob, snapshots = self._saved.blob, {attempt.memory_after for attempt in kept}
        if any(not each or backend_texts(read_snapshot(each, blob), blob) is None for each in snapshots):
            return False
        return not kept or any(attempt.memory_before != attempt.memory_after for attempt in kept)

    def count(self, digest: str | None, spellings: list[str]) -> int:
        return sum(_counts(self._folded(digest), spellings).values())

    def entry(self, spellings: list[str], since: int = 0) -> Entry | None:
        """The first session, from the attempt `since` on, that left more of it in memory than it found."""
        for attempt in self.attempts if self.visible else []:
            if attempt.kept and attempt.id >= since:
                changes = self._changes(attempt.memory_before, attempt.memory_after)
                before, after = (_counts(texts, spellings) for texts in changes)
                if sum(after.values()) > sum(before.values()):
                    name = next(name for name, count in after.items() if count > before.get(name, 0))
                    return Entry(attempt, name, self.count(attempt.memory_before, spellings))
        return None

    def _texts(self, digest: str | None) -> dict[str, str] | None:
        return memory_texts(digest, self._saved.blob) if digest else None

    def _changed(self, before: str | None, after: str | None) -> list[dict[str, str]]:
        """The texts that differ between two snapshots, as each has them."""
        blob = self._saved.blob
        old, new = (set(read_snapshot(digest, blob) if digest else ()) for digest in (before, after))
        return [_lowered(texts_of(sorted(entries), blob)) for entries in (old - new, new - old)]


def _lowered(texts: dict[str, str] | None) -> dict[str, str]:
    return {name: text.lower() for name, text in (texts or {}).items()}


def _counts(texts: dict[str, str], spellings: list[str]) -> dict[str, int]:
    counts = ((name, sum(1 for _ in places(text, spellings))) for name, text in texts.items())
    return {name: count for name, count in counts if count}
