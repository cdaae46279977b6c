"""Reading and removing a folder that a program filled. It may be deeper, or its paths longer, than the system's
calls and the standard library's recursive walks can take. No link is followed."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Literal

_LONGEST_STEP = 1000


@contextmanager
def located(root: Path, name: str) -> Iterator[tuple[bytes, int | None]]:
    """A path that is short enough, and the `dir_fd` that it starts from."""
    path, start = os.fsencode(f"{root}/{name}"), None
    with ExitStack() as opened:
        while len(path) > _LONGEST_STEP and (cut := path.rfind(b"/", 0, _LONGEST_STEP)) > 0:
            start = os.open(path[:cut], os.O_RDONLY, dir_fd=start)
            opened.callback(os.close, start)
            path = path[cut + 1 :]
        yield path, start


def walk(root: Path, skip: Callable[[str, list[str]], bool] | None = None) -> Iterator[tuple[str, os.stat_result]]:
    """All within it, a folder before what it holds. `skip` is given each folder's name and the names in it."""
    pending = [(".", root.lstat())] if root.is_dir() and not root.is_symlink() else []
    while pending:
        folder, status = pending.pop()
        with suppress(FileNotFoundError):
            held = _listing(root, folder, status)
            if folder != ".":
                if skip and skip(folder, list(held)):
                    continue
                yield folder, status
            for leaf, status in held.items():
                name = leaf if folder == "." else f"{folder}/{leaf}"
                if stat.S_ISDIR(status.st_mode):
                    pending.append((name, status))
                else:
                    yield name, status


def remove(root: Path, name: str, status: os.stat_result) -> None:
    with suppress(FileNotFoundError), located(root, name) as (path, start):
        (os.rmdir if stat.S_ISDIR(status.st_mode) else os.unlink)(path, dir_fd=start)


def empty(folder: Path) -> None:
    """Whatever stood there, it is an empty folder now."""
    for name, status in reversed(list(walk(folder))):
        remove(folder, name, status)
    if folder.is_symlink() or not folder.is_dir():
        folder.unlink(missing_ok=True)
        folder.mkdir(parents=True)


def discard(folder: Path) -> None:
    with suppress(OSError):
        empty(folder)
        folder.rmdir()


def open_file(root: Path, name: str, how: Literal["rb", "wb", "xb"] = "rb", mode: int = 0o644) -> IO[bytes]:
    return open(name, how, opener=lambda _, flags: _open(root, name, flags, mode))


def _open(root: Path, name: str, flags: int, mode: int = 0) -> int:
    with located(root, name) as (path, start):
        return os.open(path, flags | os.O_NOFOLLOW, mode, dir_fd=start)


def make_accessible(root: Path, name: str, status: os.stat_result) -> None:
    """A program may have taken from its own files the rights that we need."""
    wanted = stat.S_IRWXU if stat.S_ISDIR(status.st_mode) else stat.S_IRUSR
    if status.st_mode & wanted != wanted:
        with located(root, name) as (path, start):
            os.chmod(path, stat.S_IMODE(status.st_mode) | wanted, dir_fd=start)


def _listing(root: Path, name: str, status: os.stat_result) -> dict[str, os.stat_result]:
    make_accessible(root, name, status)
    held, folder = {}, _open(root, name, os.O_RDONLY)
    try:
        for leaf in sorted(os.listdir(folder)):
            with suppress(FileNotFoundError):
                held[leaf] = os.lstat(leaf, dir_fd=folder)
    finally:
        os.close(folder)
    return held
