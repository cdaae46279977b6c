"""The files of a zip or a folder. A zip is read in place, and never unpacked onto the disk."""

import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.text import read_bytes

MOST_BYTES = 4 << 30
MOST_BYTES_IN_A_FILE = 256 << 20

Files = dict[PurePosixPath, Callable[[], bytes]]
"""What reads each file, by its path within the archive."""

_MOST_GROWTH = 100
"""Text packs to about a tenth."""
_ANY_GROWTH_BYTES = 32 << 20
_UNPACK_IT = "If you trust it, unpack it yourself and import the folder."


@contextmanager
def open_archive(path: Path) -> Iterator[Files]:
    if path.is_dir():
        files = (file for file in path.rglob("*") if file.is_file())
        yield _without_litter({_tidy(file.relative_to(path).as_posix()): partial(read_bytes, file) for file in files})
        return
    try:
        archive = zipfile.ZipFile(path)
    except OSError as error:
        raise InputError(f"cannot read the export: {error.strerror or error}.", path) from None
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError("this is not a whole zip file. Name the export's zip, or its folder.", path) from None
    with archive:
        members = archive.infolist()
        _refuse_if_unsafe(members, path)
        files_ = (member for member in members if not member.filename.endswith(("/", "\\")))
        yield _without_litter({_tidy(member.filename): partial(_unpack, archive, member, path) for member in files_})


def _refuse_if_unsafe(members: list[zipfile.ZipInfo], path: Path) -> None:
    for member in members:
        name = member.filename.replace("\\", "/")
        if re.match(r"/|[A-Za-z]:/", name) or ".." in name.split("/"):
            raise InputError(f"the zip names a path outside itself, {name[:200]!r}, so it is refused.", path)
        if member.file_size > MOST_BYTES_IN_A_FILE:
            cause = f"{name[:200]!r} unpacks past the limit of {MOST_BYTES_IN_A_FILE >> 20} MB for one file."
            raise InputError(f"{cause} {_UNPACK_IT}", path)
    if (size := sum(member.file_size for member in members)) > MOST_BYTES:
        raise InputError(f"the zip unpacks past the limit of {MOST_BYTES >> 30} GB. {_UNPACK_IT}", path)
    if size > max(_MOST_GROWTH * path.stat().st_size, _ANY_GROWTH_BYTES):
        raise InputError(
            f"the zip unpacks to over {_MOST_GROWTH} times its size, as no export does. {_UNPACK_IT}", path
        )


def _tidy(name: str) -> PurePosixPath:
    """macOS stores accents apart from their letters, and Windows parts folders with a backslash."""
    return PurePosixPath(unicodedata.normalize("NFC", name.replace("\\", "/")))


def _without_litter(files: Files) -> Files:
    return {
        name: files[name]
        for name in sorted(files)
        if not any(part == "__MACOSX" or part.startswith(".") for part in name.parts)
    }


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> bytes:
    # Only with these two methods does zipfile stop at the size it is asked for, whatever the member really holds.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"the zip has a password, or an unusual compression. {_UNPACK_IT}", path)
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise InputError(f"the zip is damaged at {member.filename[:200]!r}. Download it again.", path) from None
