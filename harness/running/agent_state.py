"""All that an agent carries between sessions: the run's memory and, if it has one, a store of its own."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass

from worldreplay.environments.log.memories import read_snapshot
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.run_memory import RunMemory
from worldreplay.memory.snapshots import empty
from worldreplay.running.own_store import OwnStore, run_command
from worldreplay.running.rerun import edit_folder
from worldreplay.scorer.passages import Edit

STORE_FOLDER = ".own-store"
"""Where a snapshot holds what `--snapshot-cmd` wrote. It is in the memory folder only between sessions."""


@dataclass(frozen=True)
class AgentState:
    memory: RunMemory
    store: OwnStore | None
    run_id: str
    log: RunLog
    blob: Callable[[str], bytes]

    def reset_store(self) -> bool:
        if self.store and self.store.reset:
            run_command(self.store.reset, self.run_id)
            return True
        return False

    def snapshot(self) -> str:
        if not (self.store and self.store.snapshot):
            return self.memory.snapshot(self.log)
        dump = self.memory.folder / STORE_FOLDER
        empty(dump)
        run_command(self.store.snapshot, self.run_id, dump)
        digest = self.memory.snapshot(self.log)
        shutil.rmtree(dump, ignore_errors=True)
        return digest

    def has_every_file(self, snapshot: str) -> bool:
        return all(entry.type != "too_large" for entry in read_snapshot(snapshot, self.blob))

    def go_back(self, snapshot: str, *, to_start: bool, edit: Edit | None = None) -> bool:
        """Returns False if the memory is not quite what it was. `to_start` is for a snapshot of no session's."""
        self.memory.restore(snapshot, self.blob)
        if edit:
            edit_folder(self.memory.folder, edit)
        is_whole = self.memory.isolated and self.has_every_file(snapshot)
        dump = self.memory.folder / STORE_FOLDER
        if self.store and self.store.restore and dump.is_dir():
            run_command(self.store.restore, self.run_id, dump)
            shutil.rmtree(dump, ignore_errors=True)
            return is_whole
        return is_whole and (self.store is None or (to_start and self.reset_store()))
