"""A folder that is part of a run's memory, and so is snapshotted and rolled back."""

import os
import re
import shutil
import stat
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from worldreplay.environments.errors import Halted
from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import SnapshotEntry
from worldreplay.environments.log.writer import RunLog
from worldreplay.programs import tree

SCRATCH = "worldreplay.run."
"""What the name of every run's temporary folder starts with."""
LARGEST_FILE = 8 << 30

_LEAST_ROOM = 64 << 10
_NO_ROOM = re.compile(r"No space left on device|ENOSPC|Disk quota exceeded|database or disk is full")
_CACHE_NAMES = ("__pycache__", "node_modules", ".npm", ".pnpm-store")
_CACHE_PATHS = {
    *(
        f".cache/{tool}"
        for tool in ["Microsoft", "chroma", "huggingface", "ms-playwright", "node", "pip", "torch", "uv", "yarn"]
    ),
    *(f".local/{tool}" for tool in ("share/uv", "share/pnpm")),
}


class Source(NamedTuple):
    """How one name in a folder starts out."""

    made_as: Literal["folder", "copy", "link"]
    origin: Path = Path()


Seed = Mapping[str, Source]
"""By name, a folder before what it holds."""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix=SCRATCH)).resolve()
    try:
        yield folder
    finally:
        tree.discard(folder)


def require_room(folder: Path, printed: str | None) -> None:
    """`printed` is from an agent that failed. It may have deleted what filled the disk as it ended."""
    disk = os.statvfs(folder)
    is_full = disk.f_bavail * disk.f_frsize < _LEAST_ROOM or (disk.f_files and not disk.f_favail)
    if is_full or _NO_ROOM.search((printed or "")[-2000:]):
        raise Halted(f"the disk that holds {tempfile.gettempdir()} is full. Make room, or set TMPDIR to another")


class Folder:
    """The memory folder itself has no `seed`. Any other is snapshotted under `../NAME/`, by how it differs from its
    seed, which so stays out of the run's file. Its tools' caches are left out too, and do not outlast a rollback."""

    def __init__(self, path: Path, seed: Seed | None = None) -> None:
        self.path = path
        self.prefix = "" if seed is None else f"../{path.name}/"
        self._seed = seed or {}
        self._planted: dict[str, tuple[int, ...]] = {}
        tree.empty(path)
        self._plant()

    def snapshot(self, log: RunLog) -> list[SnapshotEntry]:
        entries, seen = [], set()
        for name, status in tree.walk(self.path, _is_cache if self.prefix else None):
            seen.add(name)
            with suppress(FileNotFoundError):
                if not self._is_as_planted(name, status) and (entry := self._entry(name, status, log)):
                    entries.append(entry)
        gone = (name for name in self._seed if name not in seen and not os.path.lexists(self.path / name))
        return [*entries, *(SnapshotEntry(self.prefix + name, "removed") for name in gone)]

    def holds(self, entry: SnapshotEntry) -> bool:
        return entry.path.startswith(self.prefix) if self.prefix else not entry.path.startswith(("../", "/"))

    def restore(self, entries: Iterable[SnapshotEntry] = (), blob: Blobs | None = None) -> None:
        """Make it what a snapshot says. With no entries, it is as it started."""
        own = {entry.path.removeprefix(self.prefix): entry for entry in entries if self.holds(entry)}
        if self.path.is_symlink() or not self.path.is_dir():
            tree.empty(self.path)
        for name, status in reversed(list(tree.walk(self.path))):
            if name in own or not self._is_as_planted(name, status):
                tree.remove(self.path, name, status)
        folders = self._plant(but=own)
        for name in sorted(own):
            parent, _, leaf = name.rpartition("/")
            # A run's file may come from anyone, so nothing is made outside the folder, or through a link.
            if parent in folders and leaf not in ("", ".", "..") and not name.startswith("/") and blob:
                self._make(name, own[name], blob)
                if own[name].type == "folder":
                    folders.add(name)

    def edit_files(self, edit: Callable[[str, bytes], bytes], largest: int) -> None:
        """Of those that a snapshot would hold. `edit` is given each one's name and content."""
        for name, status in tree.walk(self.path, _is_cache if self.prefix else None):
            if stat.S_ISREG(status.st_mode) and status.st_size <= largest and not self._is_as_planted(name, status):
                with tree.open_file(self.path, name) as file:
                    edited = edit(self.prefix + name, content := file.read())
                if edited != content:
                    with tree.open_file(self.path, name, "wb") as file:
                        file.write(edited)

    def _plant(self, but: Iterable[str] = ()) -> set[str]:
        """Put back what is missing of the seed, and return its folders."""
        folders, left_out = {""}, set(but)
        for name, (made_as, origin) in self._seed.items():
            if name in left_out or name.rpartition("/")[0] not in folders:
                continue
            if made_as == "folder":
                folders.add(name)
            if os.path.lexists(path := self.path / name):
                continue
            if made_as == "folder":
                path.mkdir()
            elif made_as == "link":
                path.symlink_to(origin)
            else:
                shutil.copy2(origin, path)
                path.chmod(path.stat().st_mode | stat.S_IWUSR)
            self._planted[name] = _stamp(path.lstat())
        return folders

    def _is_as_planted(self, name: str, status: os.stat_result) -> bool:
        return self._planted.get(name) == _stamp(status)

    def _entry(self, name: str, status: os.stat_result, log: RunLog) -> SnapshotEntry | None:
        known_as = self.prefix + name
        if stat.S_ISLNK(status.st_mode):
            with tree.located(self.path, name) as (path, start):
                return SnapshotEntry(known_as, "link", os.fsdecode(os.readlink(path, dir_fd=start)))
        if stat.S_ISDIR(status.st_mode):
            return SnapshotEntry(known_as, "folder")
        if not stat.S_ISREG(status.st_mode):  # A pipe or socket holds nothing, and reading one could block.
            return None
        if status.st_size > LARGEST_FILE:
            raise Halted(f"the memory's file {known_as[-200:]!r} is over {LARGEST_FILE >> 30} GB, too large to keep")
        tree.make_accessible(self.path, name, status)
        with tree.open_file(self.path, name) as file:
            return SnapshotEntry(
                known_as, "file", log.keep_file(file), status.st_size, bool(status.st_mode & stat.S_IXUSR)
            )

    def _make(self, name: str, entry: SnapshotEntry, blob: Blobs) -> None:
        if entry.type == "file":
            mode = 0o755 if entry.executable else 0o600 if self.prefix else 0o644  # Some tools refuse an open login.
            with tree.open_file(self.path, name, "xb", mode) as file:
                file.writelines(blob.chunks(entry.content))
            return
        with tree.located(self.path, name) as (path, start):
            if entry.type == "folder":
                os.mkdir(path, dir_fd=start)
            elif entry.type == "link":
                os.symlink(entry.content, path, dir_fd=start)


def _is_cache(name: str, holds: list[str]) -> bool:
    return name in _CACHE_PATHS or name.rpartition("/")[2] in _CACHE_NAMES or "pyvenv.cfg" in holds


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    """A copy has its origin's time, so even a write at once changes this."""
    if stat.S_ISDIR(status.st_mode):
        return (stat.S_IFDIR,)
    return status.st_mode, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
