"""Reading what an agent's memory held, from the snapshots in its run's file."""

import json
import math
import zlib
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.reader import SavedRun
from worldreplay.environments.log.writer import RunLog
from worldreplay.timelines.text import decode

LONGEST_TEXT = 256 << 20
"""A file is kept whole, and read as text only this far."""

STORE_FOLDER = ".own-store"
"""Where a snapshot holds what `--snapshot-cmd` wrote. It is in the memory folder only between sessions."""


class SnapshotEntry(NamedTuple):
    path: str
    """Within the memory folder, or else `../home/NAME` and the like, for a program's other folders."""
    type: Literal["folder", "file", "link", "removed", "too_large", "backend"]
    """A memory backend's store is one entry, which lies outside the folder. Its size is that of the text it holds.
    `removed` is for what a program's folder started with. Only format 1 has `too_large`, whose content is lost."""
    content: str = ""
    """A file's digest, or a link's target."""
    size: int = 0
    executable: bool = False


class Packed(NamedTuple):
    """Each list holds the digests of one content's blocks."""

    made_by: str
    files: dict[str, list[str] | None]
    """A folder has None."""
    texts: list[str] | None
    sources: list[str]
    waiting: list[str]
    changes: int = 0
    """How often a store outside the folder had been written to."""

    def entry(self, log: RunLog, size: int) -> SnapshotEntry:
        return SnapshotEntry("/backend", "backend", log.keep(json.dumps(self._asdict()).encode()), size)


def is_visible(saved: SavedRun) -> bool:
    """False for an agent with a store of its own and no way to snapshot it."""
    return bool(saved.notes.get("memory_visible", True))


def read_snapshot(digest: str, blob: Blobs) -> list[SnapshotEntry]:
    return [SnapshotEntry(*fields) for fields in json.loads(blob(digest))]


def memory_texts(digest: str, blob: Blobs, most: float = math.inf) -> dict[str, str] | None:
    """All that a memory held, or None where that is not visible. A backend's names begin with `/`, and files' never.

    Files are read only until they come to `most` bytes.
    """
    return texts_of(read_snapshot(digest, blob), blob, most)


def texts_of(entries: list[SnapshotEntry], blob: Blobs, most: float = math.inf) -> dict[str, str] | None:
    texts = {}
    with blob.opened():
        for file in (entry for entry in entries if entry.type == "file" and most > 0):
            texts[file.path] = decode(blob(file.content, int(min(most, LONGEST_TEXT))), errors="replace")
            most -= file.size
    held = backend_texts(entries, blob)
    return None if held is None else texts | held


def backend_texts(entries: list[SnapshotEntry], blob: Blobs) -> dict[str, str] | None:
    if (packed := _packed(entries, blob)) is None:
        return {}
    if packed.texts is None:
        return None
    held = {f"/backend/{name}": text for name, text in unpack_value(packed.texts, blob).items()}
    return held | {f"/waiting/{n}": given[0] for n, given in enumerate(unpack_value(packed.waiting, blob), 1)}


def packed_in(digest: str, blob: Blobs) -> Packed | None:
    return _packed(read_snapshot(digest, blob), blob)


def _packed(entries: list[SnapshotEntry], blob: Blobs) -> Packed | None:
    entry = next((entry for entry in entries if entry.type == "backend"), None)
    return Packed(**json.loads(blob(entry.content))) if entry else None


def unpack_value(digests: list[str], blob: Blobs) -> Any:
    return json.loads(b"".join(unpack_blocks(digests, blob)))


def unpack_blocks(digests: list[str], blob: Blobs) -> Iterator[bytes]:
    return (zlib.decompress(blob(digest)) for digest in digests)
