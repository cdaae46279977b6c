"""What a program prints, of which only the start and the end are kept, however much there is."""

import os
import select
import threading
from typing import Self

START_BYTES, END_BYTES = 4_000, 16_000

_POLL_S = 0.05


class Output:
    """A pipe that is read for as long as the block lasts."""

    def __init__(self) -> None:
        self._reading, writing = os.pipe()
        self.file = os.fdopen(writing, "w")
        self._start, self._end, self._total = b"", b"", 0
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._drain, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.file.close()
        self._thread.join(1)  # The pipe stays open only if a process has outlived its supervisor.
        self._closing.set()
        self._thread.join()
        os.close(self._reading)

    @property
    def text(self) -> str:
        """Whole once the block has ended."""
        left_out = self._total - len(self._start) - len(self._end)
        gap = b"\n[%d bytes left out]\n" % left_out if left_out else b""
        return (self._start + gap + self._end).decode(errors="replace")

    def _drain(self) -> None:
        waiting = select.poll()
        waiting.register(self._reading)
        while not self._closing.is_set():
            if waiting.poll(_POLL_S * 1000):
                if not (read := os.read(self._reading, 1 << 16)):
                    return
                room = START_BYTES - len(self._start)
                self._start += read[:room]
                self._end = (self._end + read[room:])[-END_BYTES:]
                self._total += len(read)
