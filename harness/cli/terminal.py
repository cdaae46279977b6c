"""Printing. Text from agents and timelines stays text: no markup is read in it, and no escape code gets through."""

import logging
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

from worldreplay.cli.progress_bars import BARS
from worldreplay.formatting import plain

if TYPE_CHECKING:
    from pydantic import BaseModel


def say(text: str = "") -> None:
    """A result, on standard output."""
    with BARS.erased():
        print(plain(text), flush=True)


def say_json(result: "BaseModel") -> None:
    say(result.model_dump_json(indent=2, ensure_ascii=True))


def tell(text: str) -> None:
    """Progress or a warning, on standard error."""
    with BARS.erased():
        print(plain(text), file=sys.stderr, flush=True)


class _Teller(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(self.format(record))


@contextmanager
def warnings_told() -> Iterator[None]:
    """The Python API logs its warnings."""
    logger, handler = logging.getLogger("worldreplay"), _Teller()
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


def fail(cause: str, code: int) -> NoReturn:
    tell(f"error: {cause}")
    sys.exit(code)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns are never wrapped or cut, so that the lines can be searched and pasted."""
    lines = [list(header), *([plain(" ".join(str(cell).split())) for cell in row] for row in rows)]
    widths = [max(len(line[column]) for line in lines) for column in range(len(header))]
    for line in lines:
        say("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())
