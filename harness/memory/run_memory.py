"""One run's memory: the agent's folder and, for most kinds, a backend that lies apart from it."""

import json
import shutil
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path

from worldreplay.environments.app import App
from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import packed_in, read_snapshot
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.memory.backend import pieces
from worldreplay.memory.choice import MemoryChoice
from worldreplay.memory.file_tools import file_tools
from worldreplay.memory.session_hooks import SessionHooks
from worldreplay.memory.sizes import folder_bytes
from worldreplay.memory.store import Input, Store
from worldreplay.memory.tools import backend_tools
from worldreplay.programs.folder import Folder, scratch_folder
from worldreplay.programs.program import Program
from worldreplay.programs.workspace import Workspace
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.text import decode

_SEED_PIECE = 4_000


@contextmanager
def open_memory(
    choice: MemoryChoice,
    run_id: str,
    environment: Mapping[str, str],
    programs: Sequence[Program] = (),
    halt: threading.Event | None = None,
) -> Iterator["RunMemory"]:
    """`environment` holds the base URLs through which a backend's model calls are metered. `programs` are the
    agent's, whose home is memory too."""
    with ExitStack() as stack:
        scratch, store = stack.enter_context(scratch_folder()), None
        if backend := choice.kind.backend:
            setup = stack.enter_context(choice.temporary_setup(run_id, environment))
            store = Store(backend, replace(setup, halt=halt or setup.halt), choice.made_by)
            stack.enter_context(closing(store))
        workspace = Workspace(choice.sandbox, programs, scratch) if programs else None
        yield RunMemory(choice, scratch / "memory", store, workspace)


class RunMemory:
    def __init__(self, choice: MemoryChoice, folder: Path, store: Store | None, workspace: Workspace | None) -> None:
        self.folder, self.workspace = folder, workspace
        self.folders = [Folder(folder), *(workspace.folders if workspace else ())]
        """The memory folder first, and then a program's home and its copy of `--agent-dir`."""
        self.advice = choice.advice(folder)
        self.remembers = choice.kind.remembers
        self.is_filled_for_agent = choice.is_filled_for_agent
        self._choice, self._store = choice, store
        self._hooks = SessionHooks(store, choice) if store else None
        self.apps = [*([self._hooks.app()] if self._hooks else []), *self._tools()]

    def seed(self, folder: Path | None) -> None:
        """A backend takes the files in as the first session begins."""
        if folder is None or not self.remembers:
            return
        if not (self._store and self._choice.file_tools):
            shutil.copytree(folder, self.folder, symlinks=True, dirs_exist_ok=True)
            for path in [self.folder, *self.folder.rglob("*")]:
                if not path.is_symlink():  # The scenario may lie on a read-only disk.
                    path.chmod(path.stat().st_mode | 0o200)
        if self._store:
            files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
            texts = (decode(path.read_bytes(), errors="replace").replace("\r\n", "\n").strip() for path in files)
            self._store.waiting.extend(Input(piece) for text in texts if text for piece in pieces(text, _SEED_PIECE))

    def prepare(self, run: Run, halt: threading.Event | None = None) -> None:
        """Take in the feed and whatever else is waiting, before the agent's time starts. It may raise `Halted`."""
        if self._store and self._hooks:
            self._store.start()
            with run.lock:
                if self._store.is_shared:
                    run.log.note("isolated", False)
                try:
                    self._hooks.prepare(run, halt)
                finally:
                    run.log.commit()

    def agent_restarted(self) -> None:
        if self._hooks:
            self._hooks.show_again()

    def flush(self) -> None:
        if self._store:
            self._store.flush()

    def size(self, *, own: bool = False) -> int:
        """In bytes. `own` leaves out what the harness fills, and so can trim."""
        counted = self._store if not (own and self.is_filled_for_agent) else None
        return folder_bytes(self.folder) + (counted.size(of_files=self._choice.kind.server) if counted else 0)

    def trim(self, size: int, log: RunLog) -> int:
        """End the session, and drop the oldest of what the harness filled in until all fits. Returns the bytes lost."""
        if self._hooks:
            self._hooks.end(log)
        self.flush()
        own, whole = self.size(own=True), self.size()
        if not (self._store and own <= size < whole):
            return 0
        self._store.trim(size - own)
        return whole - self.size()

    def reset_homes(self) -> None:
        """Under a budget only what is measured may last, so programs' own folders go back to how they started."""
        for folder in self.folders[1:]:
            folder.restore()
        if self._store:
            self._store.reset_home()

    def snapshot(self, log: RunLog) -> str:
        if self._hooks:
            self._hooks.end(log)
        entries = [entry for folder in self.folders for entry in folder.snapshot(log)]
        # Equal memories have equal digests.
        return log.keep(json.dumps(sorted([*entries, *(self._store.pack(log) if self._store else ())])).encode())

    def restore(self, digest: str, blob: Blobs) -> bool:
        """Any kind of memory can start from an empty snapshot, and otherwise only from one of its own.

        Returns False if the backend holds something since, which could not be undone.
        """
        entries, packed = read_snapshot(digest, blob), packed_in(digest, blob)
        theirs, ours = packed.made_by if packed else "files", self._store.made_by if self._store else "files"
        if theirs != ours and entries:
            raise InputError(f"that run's memory is {theirs}, so this one's cannot be {ours}. Give the same options.")
        with blob.opened():
            for folder in self.folders:
                folder.restore(entries, blob)
        if self._store and self._hooks:
            self._hooks.abandon()
            return self._store.unpack(packed, entries, blob)
        return True

    def _tools(self) -> list[App]:
        choice = self._choice
        if self._store is None:
            return [file_tools(self.folder)] if choice.file_tools and self.remembers else []
        if choice.is_searched_for_agent or choice.kind.shown_whole:
            return []
        if choice.kind.server:
            from worldreplay.memory.proxy import server_tools  # The MCP SDK takes a second to import.

            return [server_tools(self._store, reads_only=choice.automatic)]
        return [backend_tools(self._store, reads_only=choice.automatic)]
