"""Writing one file whole or not at all."""

import os
from collections.abc import Iterable
from pathlib import Path

from worldreplay.environments.log.folder import MANIFEST
from worldreplay.scorer.judge import FILE_NAME
from worldreplay.timelines.errors import InputError


def check_target(path: Path) -> None:
    if path.is_dir():
        raise InputError("this is a folder. Name a file.", path)
    real = path.resolve()
    if (real.parent / MANIFEST).exists() and (real.name in (MANIFEST, FILE_NAME) or real.suffix == ".db"):
        raise InputError("this is part of a saved run, and is never overwritten. Name another file.", path)


def write_file(path: Path, parts: Iterable[str]) -> None:
    """An older file of that name is replaced. A pipe or a device is written to as it is."""
    check_target(path)
    is_stream, real = path.exists() and not path.is_file(), path.resolve()
    draft = path if is_stream else real.with_name(f".worldreplay-{os.getpid()}.part")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        file = draft.open("w", encoding="utf-8", errors="backslashreplace", newline="")
    except OSError as error:
        raise InputError(f"cannot write here: {error.strerror}.", path) from None
    try:
        with file:
            file.writelines(parts)
        if not is_stream:
            draft.replace(real)
    finally:
        if not is_stream:
            draft.unlink(missing_ok=True)
