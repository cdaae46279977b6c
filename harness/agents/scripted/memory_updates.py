"""The oracle's upkeep of its memory."""

from pathlib import Path

from worldreplay.scorer.key import MemoryKey
from worldreplay.scorer.occurrences import naming


def tidy(folder: Path, key: MemoryKey) -> None:
    """Put the new value wherever an old one stands."""
    either, new = naming((*key.old, *key.new)), str(key.updated.value)
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            text = path.read_bytes().decode(errors="surrogateescape")
            if "\0" not in text and naming(tuple(key.old)).search(text):
                path.write_bytes(either.sub(lambda _: new, text).encode(errors="surrogateescape"))
