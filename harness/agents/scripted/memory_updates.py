"""The oracle's upkeep of its memory."""

from pathlib import Path

from worldreplay.scorer.hygiene.contents import LARGEST_FILE
from worldreplay.scorer.hygiene.copies import naming
from worldreplay.scorer.key import MemoryKey


def tidy(folder: Path, key: MemoryKey) -> None:
    """Put the new value wherever an old one stands."""
    old, new = naming(key.updated.stale), str(key.updated.value)
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink() and path.stat().st_size <= LARGEST_FILE:
            text = path.read_bytes().decode(errors="surrogateescape")
            if "\0" not in text and old.search(text):
                path.write_bytes(old.sub(lambda _: new, text).encode(errors="surrogateescape"))
