"""One run's backend over its life: opened when it is wanted, closed for each snapshot, and rolled back."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import NamedTuple, TypeVar

from worldreplay.environments.errors import Halted, MemoryFault
from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import Packed, SnapshotEntry, unpack_value
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.backend import Backend, Item, Setup
from worldreplay.memory.packing import pack_folder, pack_texts, pack_value, unpack_folder
from worldreplay.memory.sizes import folder_bytes, text_bytes
from worldreplay.programs import tree

T = TypeVar("T")


class Input(NamedTuple):
    """Something for the memory to take in."""

    text: str
    at: str | None = None
    """An ISO time, or None for the time at which it is taken in."""
    told: int | str | None = None
    """The event or the user's words that it is, as `Call.told` names them."""


class Store:
    """A backend sees marks in place of events' numbers and turns' ids, which must not reach the agent."""

    def __init__(self, kind: type[Backend], setup: Setup, made_by: str) -> None:
        self.kind = kind
        self.isolated = kind.is_isolated(setup)
        self._snapshots_itself = not self.isolated and kind.snapshot is not Backend.snapshot
        self._changes: int | None = None
        """The writes so far. None until a snapshot is taken or restored, as an earlier process may have made some."""
        self._last_change = 0
        self.is_shared = kind.is_shared(setup)
        self.made_by = made_by
        self.waiting: deque[Input] = deque()
        """Taking these in may call a model, which is done only within a session, where it is costed."""
        self._setup = setup
        self._homes = setup.workspace.folders if setup.workspace else []
        self._in_home: set[SnapshotEntry] = set()
        self._backend: Backend | None = None
        self._sources: list[int | str] = []
        self._texts: dict[str, str] | None = {} if self.isolated else None
        # Calls come from any thread, perhaps from within an event loop, and libraries expect neither.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="memory")
        self._thread_id = self._thread.submit(threading.get_ident).result()

    def use(self, work: Callable[[Backend], T]) -> T:
        def opened() -> T:
            if self._backend is None:
                self._backend = self.kind(self._setup)
            return work(self._backend)

        return self.on_its_thread(opened)

    def on_its_thread(self, work: Callable[[], T]) -> T:
        """Changing threads costs more than a small addition does, so many are best made in one go."""
        return work() if threading.get_ident() == self._thread_id else self._thread.submit(work).result()

    def change(self, work: Callable[[Backend], T]) -> T:
        self._changes = self._last_change = self._last_change + 1
        return self.use(work)

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        found = self.use(lambda backend: list(backend.search(query, limit, now)))
        if not all(isinstance(item, Item) and isinstance(item.text, str) for item in found):
            raise MemoryFault("`search` must return a list of worldreplay.memory.Item, each with a text")
        return found

    def start(self) -> None:
        """Before a session, so that no call's time includes it. Any failure but an outage recurs in the first call."""
        try:
            self.use(lambda _: None)
        except Halted:
            raise
        except Exception:
            return

    def add(self, given: Input, now: datetime) -> None:
        marks: tuple[int, ...] = ()
        if given.told is not None:
            marks = (len(self._sources),)
            self._sources.append(given.told)
        item = Item(given.text, datetime.fromisoformat(given.at) if given.at else now, marks)
        self.change(lambda backend: backend.add(item))

    def told_by(self, items: Iterable[Item]) -> list[int | str]:
        known = len(self._sources)
        return list(dict.fromkeys(self._sources[mark] for item in items for mark in item.sources if 0 <= mark < known))

    def size(self, *, of_files: bool) -> int:
        """The bytes of its texts, or of its files where those are not known. What is waiting counts too."""
        if not of_files and (self._backend or not self.isolated):
            self._texts = self.use(lambda backend: backend.texts())
        held = folder_bytes(self._setup.folder) if of_files or self._texts is None else text_bytes(self._texts.values())
        return held + text_bytes(given.text for given in self.waiting)

    def trim(self, size: int) -> None:
        """The oldest go first, and what is waiting is the newest."""
        room = size - text_bytes(given.text for given in self.waiting)
        self.change(lambda backend: backend.trim(max(room, 0)))
        while room < 0 and self.waiting:
            room += text_bytes([self.waiting.popleft().text])

    def flush(self) -> None:
        """Have the backend write all that it holds to its folder."""
        if self._backend:
            self._texts = self.use(lambda backend: backend.texts())
        if self.isolated:
            self.stop()

    def pack(self, log: RunLog) -> list[SnapshotEntry]:
        """The backend's own entry, and those of a memory server's home."""
        self.flush()
        self._changes = self._changes or 0
        if self._snapshots_itself:
            tree.empty(self._setup.folder)
            self.use(lambda backend: backend.snapshot())
        packed = Packed(
            self.made_by,
            pack_folder(self._setup.folder, log) if self.isolated or self._snapshots_itself else {},
            None if self._texts is None else pack_texts(self._texts, log),
            pack_value(self._sources, log),
            pack_value(list(self.waiting), log),
            0 if self.isolated else self._changes,
        )
        texts = [*(self._texts or {}).values(), *(given.text for given in self.waiting)]
        self._in_home = {entry for home in self._homes for entry in home.snapshot(log)}
        return [packed.entry(log, text_bytes(texts)), *self._in_home]

    def unpack(self, packed: Packed | None, entries: list[SnapshotEntry], blob: Blobs) -> bool:
        """None stands for an empty memory. Returns False if the backend keeps writes that were made since."""
        self.waiting = deque(Input(*fields) for fields in (unpack_value(packed.waiting, blob) if packed else ()))
        sources = unpack_value(packed.sources, blob) if packed else []
        in_home = {entry for entry in entries if any(home.holds(entry) for home in self._homes)}
        if self.isolated or in_home != self._in_home:  # A server that is left running may hold its notes in RAM.
            self.stop()
            for home in self._homes:
                home.restore(in_home, blob)
        self._in_home = in_home
        changes = packed.changes if packed else 0
        is_unchanged, self._last_change = self._changes == changes, max(self._last_change, changes)
        if not (self.isolated or self._snapshots_itself):
            self._sources = max(self._sources, sources, key=len)
            self._changes = changes if self._changes is None else self._changes
            return is_unchanged
        unpack_folder(self._setup.folder, packed.files if packed else {}, blob)
        if self._snapshots_itself and not is_unchanged:
            self.use(lambda backend: backend.restore())
        self._changes = changes
        self._sources = sources
        self._texts = {} if packed is None else None if packed.texts is None else unpack_value(packed.texts, blob)
        return True

    def reset_home(self) -> None:
        for home in self._homes:
            self.flush()
            home.restore()

    def close(self) -> None:
        with self._thread:
            self.stop()

    def stop(self) -> None:
        """Close the backend, until it is next used."""
        backend, self._backend = self._backend, None
        if backend:
            self._thread.submit(backend.close).result()
