"""What an agent's memory held, session by session, as its run's snapshots show. All that reads memory starts here."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from worldreplay.environments.log import memories
from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import LONGEST_TEXT, STORE_FOLDER
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.tables import Attempt
from worldreplay.scorer.occurrences import occurrences


class Notes(NamedTuple):
    """The part of a snapshot that the agent keeps up, by name."""

    texts: dict[str, str]
    binary: dict[str, str]
    """Files such as databases, in whose bytes what was deleted may linger."""
    unread: set[str]
    """Files too large to be read whole."""
    paths: set[str] | None
    """All that a link could lead to. None for a store, which has no paths."""
    elsewhere: dict[str, str]
    """A program's home and working folder. They last too, but hold logs that the agent itself does not write."""


class Snapshot:
    """Memory at one moment. No link is followed."""

    def __init__(self, digest: str, blob: Blobs) -> None:
        self.entries = memories.read_snapshot(digest, blob)
        self.size = sum(entry.size for entry in self.entries)
        self.has_own_store = any(entry.path == STORE_FOLDER for entry in self.entries)
        self._digest, self._blob = digest, blob

    @cached_property
    def texts(self) -> dict[str, str] | None:
        """All of it by name, or None for a backend that cannot list what it holds."""
        return memories.memory_texts(self._digest, self._blob)

    def sample(self, most: int) -> dict[str, str] | None:
        """Its texts, with files read only until they come to so many bytes."""
        return memories.memory_texts(self._digest, self._blob, most)

    @cached_property
    def notes(self) -> Notes | None:
        """Beside a store, the folder is only what the scenario put there. Git's logs are history, and not memory."""
        if self.texts is None:
            return None
        has_backend = any(entry.type == "backend" for entry in self.entries)
        prefix = "/" if has_backend else f"{STORE_FOLDER}/" if self.has_own_store else ""

        def counts(name: str) -> bool:
            return name.startswith(prefix) and not name.startswith("../") and ".git" not in name.split("/")

        binary = {name: text for name, text in self.texts.items() if counts(name) and "\0" in text and not has_backend}
        texts = {name: text for name, text in self.texts.items() if counts(name) and name not in binary}
        large = (e.path for e in self.entries if e.type == "too_large" or (e.type == "file" and e.size > LONGEST_TEXT))
        unread = set(filter(counts, large))
        if self.has_own_store and not has_backend and (binary or unread or not texts):
            return None
        elsewhere = {name: text for name, text in self.texts.items() if name.startswith("../") and "\0" not in text}
        return Notes(texts, binary, unread, None if prefix else {entry.path for entry in self.entries}, elsewhere)


class Arrival(NamedTuple):
    """Where something came into memory."""

    attempt: Attempt
    name: str
    earlier: int
    """How often memory held it before, as it may a person's name."""


class MemoryHistory:
    """A memory may be large and its sessions many, so it holds what each changed, and few whole snapshots."""

    def __init__(self, saved: SavedRun) -> None:
        self._saved = saved
        self._read = lru_cache(3)(lambda digest: Snapshot(digest, saved.blob))
        self._changes = cache(self._changed)

    @cached_property
    def attempts(self) -> list[Attempt]:
        """Those that count and have ended, in order."""
        return sorted((a for a in self._saved.last_attempts().values() if a.stop), key=lambda attempt: attempt.id)

    @property
    def is_whole(self) -> bool:
        """False for an agent with a store of its own and no way to snapshot it."""
        return memories.is_visible(self._saved)

    @cached_property
    def is_visible(self) -> bool:
        """A memory that lasts and never changes lies somewhere else, as a store of the agent's own does."""
        kept = [attempt for attempt in self.attempts if attempt.kept]
        if not self.is_whole or not self.attempts:
            return False
        snapshots = (self.at(attempt.memory_after) for attempt in kept)
        if any(not each or memories.backend_texts(each.entries, self._saved.blob) is None for each in snapshots):
            return False
        return not kept or any(attempt.memory_before != attempt.memory_after for attempt in kept)

    def at(self, digest: str | None) -> Snapshot | None:
        return self._read(digest) if digest else None

    def texts(self, digest: str | None) -> dict[str, str] | None:
        """None where memory, or a part of it, cannot be seen."""
        return snapshot.texts if self.is_whole and (snapshot := self.at(digest)) else None

    def notes(self, digest: str | None) -> Notes | None:
        return snapshot.notes if self.is_whole and (snapshot := self.at(digest)) else None

    def count(self, digest: str | None, spellings: Sequence[str]) -> int:
        return sum(_counts(self.texts(digest), spellings).values())

    def arrival(self, spellings: Sequence[str], since: int = 0) -> Arrival | None:
        """The first session, from the attempt `since` on, that left more of it in memory than it found."""
        for attempt in self.attempts if self.is_visible else []:
            if attempt.kept and attempt.id >= since:
                changes = self._changes(attempt.memory_before, attempt.memory_after)
                before, after = (_counts(texts, spellings) for texts in changes)
                if sum(after.values()) > sum(before.values()):
                    name = next(name for name, count in after.items() if count > before.get(name, 0))
                    return Arrival(attempt, name, self.count(attempt.memory_before, spellings))
        return None

    def _changed(self, before: str | None, after: str | None) -> list[dict[str, str] | None]:
        """The texts that differ between two snapshots, as each has them."""
        old, new = (set(snapshot.entries if snapshot else ()) for snapshot in map(self.at, (before, after)))
        return [memories.texts_of(sorted(entries), self._saved.blob) for entries in (old - new, new - old)]


def _counts(texts: dict[str, str] | None, spellings: Sequence[str]) -> dict[str, int]:
    return {name: occurrences(text, spellings) for name, text in (texts or {}).items()}
