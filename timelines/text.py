"""The one place where a user's bytes become text.

Unicode says which of its encodings a file has. Any other encoding could only be guessed, and a wrong guess changes
names without a sign, so such a file is refused.
"""

import io
from collections.abc import Iterator
from json import detect_encoding
from pathlib import Path

from worldreplay.timelines.errors import InputError

SAVE_AS_UTF8 = "Save the file as UTF-8."


def decode(raw: bytes, encoding: str | None = None, *, errors: str = "strict") -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, unless `encoding` names another."""
    return raw.decode(encoding or detect_encoding(raw), errors)


def text_of(raw: bytes, path: Path, encoding: str | None = None, mend: str = SAVE_AS_UTF8) -> str:
    """The text of the file at `path`, whose lines all end in LF."""
    try:
        return decode(raw, encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        raise _undecodable(error, path, 1, mend) from None


def read_bytes(path: Path) -> bytes:
    with opened(path) as file:
        return file.read()


def read_text(path: Path) -> str:
    return text_of(read_bytes(path), path)


def read_lines(path: Path, longest: int) -> Iterator[str]:
    """Lazily, for a file of any length. A line of more than `longest` characters comes in parts."""
    with opened(path) as file, io.TextIOWrapper(file, detect_encoding(file.peek(4))) as text:
        number = 1
        try:
            while line := text.readline(longest):
                yield line
                number += 1
        except UnicodeDecodeError as error:
            raise _undecodable(error, path, number, SAVE_AS_UTF8) from None


def opened(path: Path) -> io.BufferedReader:
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}.", path) from None


def _undecodable(error: UnicodeDecodeError, path: Path, first_line: int, mend: str) -> InputError:
    before = error.object[: error.start]
    line = first_line + (before.count(b"\n") or before.count(b"\r"))
    encoding = "the encoding that was given" if error.encoding == "charmap" else error.encoding.upper()
    return InputError(f"the byte 0x{error.object[error.start]:02X} is not valid in {encoding}. {mend}", path, line)
