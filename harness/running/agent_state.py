"""All that an agent carries between sessions: the run's memory and, if it has one, a store of its own."""

from collections.abc import Callable
from pathlib import Path

from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import STORE_FOLDER, read_snapshot
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.run_memory import RunMemory
from worldreplay.programs import tree
from worldreplay.programs.folder import Folder
from worldreplay.running.own_store import OwnStore, run_command

FolderEdit = Callable[[Folder], None]


class AgentState:
    def __init__(self, memory: RunMemory, store: OwnStore | None, run_id: str, log: RunLog) -> None:
        self.memory, self.run_id = memory, run_id
        self.is_new = True
        """Until a session is kept, emptying the agent's own store is as good as restoring it."""
        self.store, self._log = store, log
        self._dump = memory.folder / STORE_FOLDER
        if store and not store.snapshot:
            log.note("memory_visible", False)

    def begin(self, starting_memory: Path | None) -> str:
        self._reset_store()
        self.memory.seed(starting_memory)
        snapshot = self.snapshot()
        self._log.commit()
        return snapshot

    def snapshot(self) -> str:
        if not (self.store and self.store.snapshot):
            return self.memory.snapshot(self._log)
        tree.empty(self._dump)
        run_command(self.store.snapshot, self.run_id, self._dump)
        digest = self.memory.snapshot(self._log)
        tree.discard(self._dump)
        return digest

    def restore(self, snapshot: str, blob: Blobs, edit: FolderEdit | None = None) -> None:
        """Undo all since the snapshot. Where that cannot be done, the run is marked as not isolated."""
        if not self.load(snapshot, blob, edit):
            self._log.note("isolated", False)

    def load(self, snapshot: str, blob: Blobs, edit: FolderEdit | None = None) -> bool:
        """Returns False if the memory is not quite what the snapshot was taken of."""
        is_whole = self.memory.restore(snapshot, blob) and has_every_file(snapshot, blob)
        if edit:
            for folder in self.memory.folders:
                edit(folder)
        if self.store and self.store.restore and self._dump.is_dir():
            run_command(self.store.restore, self.run_id, self._dump)
            tree.discard(self._dump)
            return is_whole
        return is_whole and (self.store is None or (self.is_new and self._reset_store()))

    def _reset_store(self) -> bool:
        if self.store and self.store.reset:
            run_command(self.store.reset, self.run_id)
            return True
        return False


def has_every_file(snapshot: str, blob: Blobs) -> bool:
    return all(entry.type != "too_large" for entry in read_snapshot(snapshot, blob))
