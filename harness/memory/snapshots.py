"""Snapshots of the memory folder, kept in the run's file. A link is kept as a link, and never followed."""

import json
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from worldreplay.environments.log.memories import Entry, read_snapshot
from worldreplay.environments.log.writer import RunLog

MAX_FILE_BYTES = 256 << 20


def take_snapshot(folder: Path, log: RunLog, *beside: Entry) -> str:
    """Store the folder and return the snapshot's digest. Equal folders have equal digests."""
    return log.keep(json.dumps(sorted([*_entries(folder, log), *beside])).encode())


def restore_snapshot(folder: Path, digest: str, blob: Callable[[str], bytes]) -> None:
    """Make the folder what it was. Links come last, so that nothing is written through one."""
    empty(folder)
    entries = (entry for entry in read_snapshot(digest, blob) if is_inside(entry.path))
    for entry in sorted(entries, key=lambda entry: entry.type == "link"):
        path = folder / entry.path
        if entry.type == "folder":
            path.mkdir(parents=True, exist_ok=True)
        elif entry.type == "file":
            path.write_bytes(blob(entry.content))
            path.chmod(0o755 if entry.executable else 0o644)
        elif entry.type == "link" and path.parent.resolve().is_relative_to(folder.resolve()):
            path.symlink_to(entry.content)


def empty(folder: Path) -> None:
    if folder.is_symlink() or folder.is_file():
        folder.unlink()
    elif folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)


def is_inside(path: str) -> bool:
    return not Path(path).is_absolute() and ".." not in Path(path).parts


def _entries(folder: Path, log: RunLog) -> Iterator[Entry]:
    for parent, folders, files in () if folder.is_symlink() else os.walk(folder):
        for path in (Path(parent, name) for name in sorted([*folders, *files])):
            with suppress(FileNotFoundError, PermissionError):
                if entry := _entry(path, path.relative_to(folder).as_posix(), log):
                    yield entry


def _entry(path: Path, name: str, log: RunLog) -> Entry | None:
    status = path.lstat()
    if stat.S_ISLNK(status.st_mode):
        return Entry(name, "link", str(path.readlink()))
    if stat.S_ISDIR(status.st_mode):
        return Entry(name, "folder")
    if not stat.S_ISREG(status.st_mode):  # A pipe or socket holds nothing, and reading one could block.
        return None
    if status.st_size > MAX_FILE_BYTES:
        return Entry(name, "too_large", size=status.st_size)
    return Entry(name, "file", log.keep(path.read_bytes()), status.st_size, bool(status.st_mode & stat.S_IXUSR))
