"""Contents, stored by digest. A large one is cut where its own bytes decide, so a change adds only the chunks that
it touches, wherever in the content it falls."""

import hashlib
import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import IO

from pyfastcdc import FastCDC

MOST_WHOLE = 32 << 10
"""The largest chunk, and so the largest content that is kept in one piece."""
_USUAL_CHUNK = 8 << 10
_DIGEST_BYTES = 32


def keep_whole(connection: sqlite3.Connection, content: bytes | memoryview) -> str:
    digest = hashlib.sha256(content).hexdigest()
    connection.execute("INSERT OR IGNORE INTO blob VALUES (?, ?)", (digest, content))
    return digest


def keep_chunked(connection: sqlite3.Connection, content: IO[bytes], keep: Callable[[bytes], str]) -> str:
    """The list of its chunks is itself stored with `keep`, and so is chunked in turn if it is long."""
    whole, chunks = hashlib.sha256(), bytearray()
    for chunk in FastCDC(_USUAL_CHUNK, max_size=MOST_WHOLE).cut_stream(content):
        whole.update(chunk.data)
        chunks += bytes.fromhex(keep_whole(connection, chunk.data))
    connection.execute("INSERT OR IGNORE INTO chunked VALUES (?, ?)", (whole.hexdigest(), keep(bytes(chunks))))
    return whole.hexdigest()


def keep_joined(connection: sqlite3.Connection, digests: Iterable[str], keep: Callable[[bytes], str]) -> str:
    """A content that is other contents end to end. Its digest is drawn from theirs, so they are not read again."""
    listed = keep(bytes.fromhex("".join(digests)))
    digest = hashlib.blake2b(listed.encode(), digest_size=_DIGEST_BYTES).hexdigest()
    connection.execute("INSERT OR IGNORE INTO chunked VALUES (?, ?)", (digest, listed))
    return digest


class Blobs:
    """Called with a digest, it gives that content. Raises `sqlite3.DatabaseError` if the file has lost it."""

    def __init__(self, connect: Callable[[], AbstractContextManager[sqlite3.Connection]]) -> None:
        self._connect = connect
        self._held = threading.local()

    def __call__(self, digest: str, most: int | None = None) -> bytes:
        """With `most`, only so many bytes from its start."""
        content = bytearray()
        with self.opened():
            for chunk in self.chunks(digest):
                content += chunk
                if most is not None and len(content) >= most:
                    return bytes(content[:most])
        return bytes(content)

    def chunks(self, digest: str) -> Iterator[bytes]:
        with self.opened() as connection:
            if whole := connection.execute("SELECT content FROM blob WHERE digest = ?", (digest,)).fetchone():
                yield whole[0]
            elif cut := connection.execute("SELECT chunks FROM chunked WHERE digest = ?", (digest,)).fetchone():
                listed = self(cut[0])
                for start in range(0, len(listed), _DIGEST_BYTES):
                    yield from self.chunks(listed[start : start + _DIGEST_BYTES].hex())
            else:
                raise sqlite3.DatabaseError("part of a snapshot is missing")

    @contextmanager
    def opened(self) -> Iterator[sqlite3.Connection]:
        """All that this thread reads within the block shares one connection."""
        if held := getattr(self._held, "connection", None):
            yield held
            return
        with self._connect() as self._held.connection:
            try:
                yield self._held.connection
            finally:
                self._held.connection = None
