"""The cache of compiled worlds. Anything in it may be deleted while no command is running."""

import hashlib
import json
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from worldreplay.environments.app import Catalog
from worldreplay.environments.compiler import compile_timeline
from worldreplay.environments.store.draft import Draft
from worldreplay.environments.view import Setting
from worldreplay.environments.world import World
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.events import Timeline
from worldreplay.timelines.loading import rough_length
from worldreplay.timelines.progress import working

_STAGING = "compiling-"
_ABANDONED_AFTER_S = 24 * 3600


def cache_folder() -> Path:
    return Path(os.environ.get("WORLDREPLAY_CACHE_DIR") or user_cache_path("worldreplay"))


def open_world(timeline: Timeline, setting: Setting, catalog: Catalog) -> World:
    """The world of a timeline, compiled now unless the cache has it whole."""
    content = timeline.digest()
    recipe = [content, setting.user, str(setting.zone), code_digest(Path(__file__).parent), catalog.fingerprint()]
    path = cache_folder() / "worlds" / f"{hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:32]}.db"
    if not _is_sealed(path):
        _compile(timeline, setting, catalog, path)
    return World(path, catalog, content)


@cache
def code_digest(place: Path) -> str:
    sources = [place] if place.is_file() else sorted(place.rglob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()


def _compile(timeline: Timeline, setting: Setting, catalog: Catalog, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        staging = tempfile.TemporaryDirectory(prefix=_STAGING, dir=path.parent)
    except OSError as error:
        cause = f"cannot write to the cache: {error.strerror}. Set WORLDREPLAY_CACHE_DIR to another folder."
        raise InputError(cause, path.parent) from None
    _sweep(path.parent)
    with staging, working("Compiling", lambda: rough_length(timeline)) as work:
        events = work.each(timeline.events(setting.zone))
        draft = Path(staging.name) / path.name
        with closing(sqlite3.connect(draft)) as connection:
            compile_timeline(events, timeline.path, setting, catalog, Draft(connection))
        _seal(draft)
        draft.replace(path)


def _seal(path: Path) -> None:
    """Note in the file the time that it is then given, so that any later write shows without reading it through."""
    minute = int(time.time()) // 60 - 1
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {minute}")
    with path.open("rb") as file:
        os.fsync(file.fileno())
    os.utime(path, (minute * 60, minute * 60))


def _is_sealed(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1", uri=True)) as connection:
            query = "SELECT * FROM pragma_user_version, pragma_page_count, pragma_page_size"
            minute, pages, page_size = connection.execute(query).fetchone()
        status = path.stat()
    except (sqlite3.DatabaseError, OSError):
        return False
    return (status.st_mtime, status.st_size) == (minute * 60, pages * page_size)


def _sweep(folder: Path) -> None:
    """Remove what compiles that were killed have left."""
    for staging in folder.glob(f"{_STAGING}*"):
        with suppress(OSError):
            if staging.stat().st_mtime < time.time() - _ABANDONED_AFTER_S:
                shutil.rmtree(staging)
