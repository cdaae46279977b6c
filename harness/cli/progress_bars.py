"""Progress bars with the time left. Nothing is drawn unless standard error is a terminal."""

import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from worldreplay.timelines.progress import Work, watcher

if TYPE_CHECKING:
    from worldreplay.cli.bar_layout import Board

_DELAY_S = 1.0
_TICK_S = 0.2


class _Bars:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._began: dict[Work, float] = {}
        self._board: Board | None = None

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Gives a bar to all work in the block that outlasts the delay."""
        if not (sys.stderr and sys.stderr.isatty()) or os.environ.get("TERM") in ("dumb", "unknown"):
            yield
            return
        ended = threading.Event()
        threading.Thread(target=self._draw_until, args=[ended], daemon=True).start()
        token = watcher.set(self._watch)
        try:
            yield
        finally:
            watcher.reset(token)
            with self.erased():
                ended.set()
                self._began.clear()  # An error can leave a loop unfinished.
                self._board = None

    @contextmanager
    def erased(self) -> Iterator[None]:
        """For printing. The bars come back below what was printed."""
        with self._lock:
            if self._board:
                self._board.erase()
            yield

    @contextmanager
    def _watch(self, work: Work) -> Iterator[None]:
        from worldreplay.cli.bar_layout import Board  # Not in the drawing thread, whose imports could cross ours.

        with self._lock:
            self._board = self._board or Board()
            self._began[work] = time.monotonic()
        try:
            yield
        finally:
            with self._lock:
                self._began.pop(work, None)
                self._draw()

    def _draw(self) -> None:
        ages = {work: time.monotonic() - began for work, began in self._began.copy().items()}
        if self._board:
            self._board.draw({work: age for work, age in ages.items() if age >= _DELAY_S})

    def _draw_until(self, ended: threading.Event) -> None:
        while not ended.wait(_TICK_S):
            with self._lock:
                self._draw()


BARS = _Bars()
