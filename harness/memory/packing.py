"""A backend's part of a snapshot. It is cut into blocks, so that a session adds only the blocks that it changed."""

import io
import json
import os
import stat
import zlib
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from worldreplay.environments.log.blobs import Blobs
from worldreplay.environments.log.memories import unpack_blocks
from worldreplay.environments.log.writer import RunLog
from worldreplay.programs import tree

_BLOCK_BYTES = 64 << 10
_BLOCK_TEXTS = 128


class _Texts(NamedTuple):
    """A stretch of a JSON object. The stretches, end to end, make the whole."""

    names: list[str]
    texts: list[str]
    is_first: bool
    is_last: bool

    def __bytes__(self) -> bytes:
        members = json.dumps(dict(zip(self.names, self.texts, strict=True)))[1:-1]
        return zlib.compress(f"{'{' if self.is_first else ','}{members}{'}' * self.is_last}".encode(), 1)


def pack_texts(held: Mapping[str, str], log: RunLog) -> list[str]:
    """As `pack_value`, but only the stretches that have changed are written as JSON again."""
    names, texts = list(held), list(held.values())
    bounds = [(start, start + _BLOCK_TEXTS) for start in range(0, len(held) or 1, _BLOCK_TEXTS)]
    return [
        log.keep_piece((_Texts, start), _Texts(names[start:end], texts[start:end], not start, end >= len(held)))
        for start, end in bounds
    ]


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
