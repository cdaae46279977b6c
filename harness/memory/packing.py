"""A backend's part of a snapshot. It is cut into blocks, so that a session adds only the blocks that it changed."""

import io
import json
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.snapshots import Entry, empty, is_inside, read_snapshot

Blobs = Callable[[str], bytes]

_BLOCK_BYTES = 64 << 10


class Packed(NamedTuple):
    """Each list holds the digests of one content's blocks."""

    made_by: str
    files: dict[str, list[str] | None]
    """A folder has None."""
    texts: list[str] | None
    sources: list[str]
    waiting: list[str]

    def entry(self, log: RunLog, size: int) -> Entry:
        return Entry("/backend", "backend", log.keep(json.dumps(self._asdict()).encode()), size)


def packed_in(digest: str, blob: Blobs) -> Packed | None:
    entry = next((entry for entry in read_snapshot(digest, blob) if entry.type == "backend"), None)
    return Packed(**json.loads(blob(entry.content))) if entry else None


def pack_value(value: object, log: RunLog) -> list[str]:
    return _pack(io.BytesIO(json.dumps(value).encode()), log)


def unpack_value(digests: list[str], blob: Blobs) -> Any:
    return json.loads(b"".join(_unpack(digests, blob)))


def pack_folder(folder: Path, log: RunLog) -> dict[str, list[str] | None]:
    files: dict[str, list[str] | None] = {}
    for path in sorted(path for path in folder.rglob("*") if not path.is_symlink()):
        name = path.relative_to(folder).as_posix()
        if path.is_dir():
            files[name] = None
        elif path.is_file():
            with path.open("rb") as content:
                files[name] = _pack(content, log)
    return files


def unpack_folder(folder: Path, files: dict[str, list[str] | None], blob: Blobs) -> None:
    empty(folder)
    for name in filter(is_inside, files):
        if (digests := files[name]) is None:
            (folder / name).mkdir()
        else:
            with (folder / name).open("wb") as content:
                content.writelines(_unpack(digests, blob))


def _pack(content: IO[bytes], log: RunLog) -> list[str]:
    return [log.keep(zlib.compress(block, 1)) for block in iter(partial(content.read, _BLOCK_BYTES), b"")]


def _unpack(digests: list[str], blob: Blobs) -> Iterator[bytes]:
    return (zlib.decompress(blob(digest)) for digest in digests)
