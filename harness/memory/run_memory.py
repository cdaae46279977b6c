"""What the runner knows of memory: the user's choice, and one run's memory."""

import os
import shutil
import tempfile
import threading
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from worldreplay.environments.app import App
from worldreplay.environments.log.memories import Blobs, packed_in, read_snapshot
from worldreplay.environments.log.writer import RunLog
from worldreplay.environments.run import Run
from worldreplay.memory.backend import Setup, pieces
from worldreplay.memory.file_tools import file_tools
from worldreplay.memory.kinds import backend_of
from worldreplay.memory.models import embedder_name
from worldreplay.memory.snapshots import empty, restore_snapshot, take_snapshot
from worldreplay.memory.store import Input, Store
from worldreplay.memory.tools import backend_tools
from worldreplay.memory.turns import Turns
from worldreplay.timelines.errors import InputError

_SEED_PIECE = 4_000
_ADVICE = {
    "folder": "Whatever you want to remember, keep in files in {folder}, and read them first.",
    "file tools": "Whatever you want to remember, keep in files with the memory tools, and read them first.",
    "nothing": "You keep nothing from one session to the next.",
    "full": 'All that you saw in earlier sessions comes back under "memories", with the first message of a session.',
    "log": "All that you are shown is recorded. In later sessions, look for it with memory_search.",
    "auto": 'Your memory records what happens for you, and each message comes with what it found, under "memories".',
    "tools": "Whatever you want to remember, store with memory_add. Use memory_search before you answer.",
    "mcp": "Whatever you want to remember, store with the memory tools, and search them before you answer.",
}


@dataclass(frozen=True)
class MemoryChoice:
    kind: str = "files"
    mode: Literal["tools", "auto"] = "tools"
    model: str | None = None
    embedder: str | None = None
    file_tools: bool = False
    """Whether the agent has no other way to its folder than tools."""

    def check(self) -> None:
        backend = backend_of(self.kind)
        if self.embedder and self.name in ("none", "files", "full", "search", "mcp"):
            raise InputError(f"--memory {self.name} uses no --embedder. It is for rag, mem0 and zep.")
        if backend:
            with tempfile.TemporaryDirectory(prefix="store-", ignore_cleanup_errors=True) as folder:
                backend.check(self.setup(Path(folder), "check", {}))
        elif self.mode == "auto":
            raise InputError(f"--memory-mode auto has nothing to fill with --memory {self.kind}. Try --memory search.")

    @property
    def name(self) -> str:
        return self.kind.partition(":")[0]

    @property
    def remembers(self) -> bool:
        return self.kind != "none"

    @property
    def calls_models(self) -> bool:
        backend = backend_of(self.kind)
        return backend is not None and backend.calls_models(self.setup(Path(), "", {}))

    def setup(self, folder: Path, run_id: str, environment: Mapping[str, str]) -> Setup:
        argument, model = self.kind.partition(":")[2], None if self.model == "none" else self.model
        return Setup(folder, run_id, argument, model, self.embedder, {**os.environ, **environment}, self.mode == "auto")


class RunMemory:
    """One run's memory: the agent's folder and, for most kinds, a backend that lies apart from it."""

    def __init__(self, choice: MemoryChoice, scratch: Path, run_id: str, environment: Mapping[str, str]) -> None:
        self.folder = scratch / "memory"
        self.apps: list[App] = []
        self.advice = _ADVICE[_manner(choice)].format(folder=self.folder)
        self.isolated = True
        """False where a snapshot does not hold all of the memory, so that a session cannot be undone."""
        self._choice, self._run_id, self._environment = choice, run_id, environment
        self._store: Store | None = None
        self._turns: Turns | None = None

    def __enter__(self) -> Self:
        empty(self.folder)
        with ExitStack() as opened:
            if backend := backend_of(self._choice.kind):
                place = opened.enter_context(tempfile.TemporaryDirectory(prefix="store-", ignore_cleanup_errors=True))
                setup = self._choice.setup(Path(place), self._run_id, self._environment)
                self._store = Store(backend, setup, _made_by(self._choice))
                opened.callback(self._store.close)
                self._turns = Turns(self._store, setup.automatic)
                self.isolated = self._store.isolated
                self.apps = [self._turns.app(), *self._tools(self._store)]
            elif self._choice.file_tools and self._choice.remembers:
                self.apps = [file_tools(self.folder)]
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def seed(self, folder: Path | None) -> None:
        """A backend takes the files in as the first session begins."""
        if folder is None or not self._choice.remembers:
            return
        if not (self._store and self._choice.file_tools):
            shutil.copytree(folder, self.folder, symlinks=True, dirs_exist_ok=True)
            for path in [self.folder, *self.folder.rglob("*")]:
                if not path.is_symlink():  # The scenario may lie on a read-only disk.
                    path.chmod(path.stat().st_mode | 0o200)
        if self._store:
            files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
            texts = (path.read_text("utf-8-sig", errors="replace").strip() for path in files)
            self._store.waiting.extend(Input(piece) for text in texts if text for piece in pieces(text, _SEED_PIECE))

    def prepare(self, run: Run, halt: threading.Event | None = None) -> None:
        """Take in the feed and whatever else is waiting, before the agent's time starts. It may raise `Halted`."""
        if self._turns:
            with run.lock:
                if self._choice.name == "mcp" and not self.isolated and "{run_id}" not in self._choice.kind:
                    run.log.note("isolated", False)  # With no namespace, it may hold what other runs stored.
                try:
                    self._turns.prepare(run, halt)
                finally:
                    run.log.commit()

    def agent_restarted(self) -> None:
        if self._turns:
            self._turns.show_again()

    def snapshot(self, log: RunLog) -> str:
        if self._turns:
            self._turns.end(log)
        return take_snapshot(self.folder, log, *([self._store.pack(log)] if self._store else []))

    def restore(self, digest: str, blob: Blobs) -> None:
        """Any kind of memory can start from an empty snapshot, and otherwise only from one of its own."""
        packed = packed_in(digest, blob)
        theirs, ours = packed.made_by if packed else "files", self._store.made_by if self._store else "files"
        if theirs != ours and read_snapshot(digest, blob):
            raise InputError(f"that run's memory is {theirs}, so this one's cannot be {ours}. Give the same options.")
        restore_snapshot(self.folder, digest, blob)
        if self._store and self._turns:
            self._turns.abandon()
            self._store.unpack(packed, blob)

    def _tools(self, store: Store) -> list[App]:
        if self._choice.mode == "auto" or self._choice.name == "full":
            return []
        if self._choice.name == "mcp":
            from worldreplay.memory.proxy import server_tools  # The MCP SDK takes a second to import.

            return [server_tools(store)]
        return [backend_tools(store)]


def _manner(choice: MemoryChoice) -> str:
    if choice.name in ("none", "files"):
        return "folder" if not choice.file_tools else "file tools" if choice.remembers else "nothing"
    if choice.name == "full":
        return "full"
    if choice.mode == "auto":
        return "auto"
    return {"search": "log", "rag": "log", "mcp": "mcp"}.get(choice.name, "tools")


def _made_by(choice: MemoryChoice) -> str:
    """Vectors mean nothing to another embedder."""
    embeds = choice.name in ("rag", "mem0", "zep")
    return f"{choice.name} with {embedder_name(choice.embedder)}" if embeds else choice.name
