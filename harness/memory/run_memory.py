"""What the runner knows of memory: the user's choice, and one run's memory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from worldreplay.environments.app import App
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.snapshots import empty, read_snapshot, restore_snapshot, take_snapshot
from worldreplay.timelines.errors import InputError, suggest

KINDS = ("none", "files")


@dataclass(frozen=True)
class MemoryChoice:
    kind: str = "files"
    mode: Literal["tools", "auto"] = "tools"
    model: str | None = None
    embedder: str | None = None
    file_tools: bool = False

    def check(self) -> None:
        if self.kind not in KINDS:
            raise InputError(f"unknown memory {self.kind!r}.{suggest(self.kind, KINDS)}")
        if self.mode == "auto":
            raise InputError(f"--memory-mode auto needs a memory that can search, and {self.kind!r} cannot.")

    @property
    def remembers(self) -> bool:
        return self.kind != "none"

    @property
    def calls_models(self) -> bool:
        return False


class RunMemory:
    def __init__(self, choice: MemoryChoice, scratch: Path, run_id: str, environment: Mapping[str, str]) -> None:
        self.folder = scratch / "memory"
        self.apps: list[App] = []
        self.advice = f"Whatever you want to remember, keep in files in {self.folder}, and read them first."
        self.isolated = True
        self._choice = choice

    def __enter__(self) -> Self:
        empty(self.folder)
        return self

    def __exit__(self, *exception: object) -> None:
        pass

    def seed(self, folder: Path | None) -> None:
        if folder and self._choice.remembers:
            log = RunLog()
            read = "SELECT content FROM blob WHERE digest = ?"
            self.restore(take_snapshot(folder, log), lambda d: log.connection.execute(read, (d,)).fetchone()[0])
            log.close()

    def snapshot(self, log: RunLog) -> str:
        return take_snapshot(self.folder, log)

    def restore(self, digest: str, blob: Callable[[str], bytes]) -> None:
        restore_snapshot(self.folder, digest, blob)


def memory_texts(digest: str, blob: Callable[[str], bytes]) -> dict[str, str] | None:
    files = (entry for entry in read_snapshot(digest, blob) if entry.type == "file")
    return {entry.path: blob(entry.content).decode(errors="replace") for entry in files}
