"""How memory is counted against a budget."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from worldreplay.programs import tree


def text_bytes(texts: Iterable[str]) -> int:
    return sum(len(text) if text.isascii() else len(text.encode(errors="replace")) for text in texts)


def folder_bytes(folder: Path) -> int:
    """The name of each file, link and folder in it, with each file's content and each link's target."""
    return sum(
        len(os.fsencode(name.rpartition("/")[2])) + (0 if stat.S_ISDIR(status.st_mode) else status.st_size)
        for name, status in tree.walk(folder)
    )
