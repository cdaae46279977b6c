"""How memory is counted against a budget."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def text_bytes(texts: Iterable[str]) -> int:
    return sum(len(text.encode(errors="replace")) for text in texts)


def folder_bytes(folder: Path) -> int:
    """The name of each file, link and folder in it, with each file's content and each link's target."""
    total, waiting = 0, [] if folder.is_symlink() else [os.fspath(folder)]
    while waiting:
        try:
            entries = list(os.scandir(waiting.pop()))
        except (FileNotFoundError, NotADirectoryError, PermissionError):  # No snapshot holds what is in it either.
            continue
        for entry in entries:
            total += len(os.fsencode(entry.name))
            if entry.is_dir(follow_symlinks=False):
                waiting.append(entry.path)
            else:
                with suppress(FileNotFoundError):  # The agent may be at work.
                    total += entry.stat(follow_symlinks=False).st_size
    return total
