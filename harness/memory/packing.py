"""A backend's part of a snapshot. It is cut into blocks, so that a session adds only the blocks that it changed."""

import io
import json
import os
import stat
from functools import partial
from pathlib import Path
from typing import IO

from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import unpack_blocks
from worldreplay.environments.log.writer import RunLog
from worldreplay.programs import tree

_BLOCK_BYTES = 64 << 10


def pack_value(value: object, log: RunLog) -> list[str]:
    return _pack(io.BytesIO(json.dumps(value).encode()), log)


def pack_folder(folder: Path, log: RunLog) -> dict[str, list[str] | None]:
    files: dict[str, list[str] | None] = {}
    for name, status in sorted(tree.walk(folder)):
        if stat.S_ISDIR(status.st_mode):
            files[name] = None
        elif stat.S_ISREG(status.st_mode):
            with tree.open_file(folder, name) as content:
                files[name] = _pack(content, log)
    return files


def unpack_folder(folder: Path, files: dict[str, list[str] | None], blob: Blobs) -> None:
    tree.empty(folder)
    for name in (name for name in files if not name.startswith("/") and ".." not in name.split("/")):
        if (digests := files[name]) is None:
            with tree.located(folder, name) as (path, start):
                os.mkdir(path, dir_fd=start)
        else:
            with tree.open_file(folder, name, "xb") as content, blob.opened():
                content.writelines(unpack_blocks(digests, blob))


def _pack(content: IO[bytes], log: RunLog) -> list[str]:
    return [log.keep_compressed(block) for block in iter(partial(content.read, _BLOCK_BYTES), b"")]
