"""A backend's part of a snapshot. It is cut into blocks, so that a session adds only the blocks that it changed."""

import io
import json
import zlib
from functools import partial
from pathlib import Path
from typing import IO

from worldreplay.environments.log.memories import Blobs, unpack_blocks
from worldreplay.environments.log.writer import RunLog
from worldreplay.memory.snapshots import empty, is_inside

_BLOCK_BYTES = 64 << 10


def pack_value(value: object, log: RunLog) -> list[str]:
    return _pack(io.BytesIO(json.dumps(value).encode()), log)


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
                content.writelines(unpack_blocks(digests, blob))


def _pack(content: IO[bytes], log: RunLog) -> list[str]:
    return [log.keep(zlib.compress(block, 1)) for block in iter(partial(content.read, _BLOCK_BYTES), b"")]
