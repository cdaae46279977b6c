"""Each user's memory, in a folder of its own."""

import hashlib
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from fastapi import HTTPException

from worldreplay_memories.failures import ModelFailure
from worldreplay_memories.files import append_line, read_json, read_lines, write_json
from worldreplay_memories.systems import Found, System

_NEVER = datetime.fromtimestamp(0, UTC)


class _User(NamedTuple):
    folder: Path
    system: System
    added: dict[str, datetime]


class Store:
    """The libraries keep state in globals, so one user's memory is open at a time."""

    def __init__(self, open_system: Callable[[Path], System], made_by: str, folder: Path) -> None:
        self._open_system, self._made_by, self._folder = open_system, made_by, folder
        self._lock = threading.Lock()
        self._last: _User | None = None

    def add(self, user_id: str, name: str, text: str, at: datetime) -> None:
        """A name that has been added is not added again."""
        with self._opened(user_id) as user:
            if name not in user.added:
                user.system.add(text, at)
                append_line(user.folder / "added.jsonl", [name, at.isoformat()])
                user.added[name] = at

    def search(self, user_id: str, query: str, limit: int) -> list[Found]:
        """The protocol gives a search no time, so it takes that of the latest text."""
        with self._opened(user_id) as user:
            return user.system.search(query, limit, max(user.added.values(), default=_NEVER))[:limit]

    @contextmanager
    def _opened(self, user_id: str) -> Iterator[_User]:
        """What a failed call left half done in RAM is dropped."""
        folder = self._folder / digest(user_id)
        with self._lock:
            user, self._last = self._last, None
            try:
                if user is None or user.folder != folder:
                    user = self._read(folder)
                yield user
            except ModelFailure as failure:
                raise HTTPException(*failure.args) from None
            except HTTPException:
                raise
            except OSError as error:
                raise HTTPException(507, f"its store failed: {error}") from None
            except Exception as error:
                logging.exception("%s failed", self._made_by)
                raise HTTPException(422, f"the system failed: {error!r}") from None
            self._last = user

    def _read(self, folder: Path) -> _User:
        if (theirs := read_json(folder / "made_by.json", self._made_by)) != self._made_by:
            raise HTTPException(412, f"this run's memory is {theirs}. Serve that again")
        folder.mkdir(exist_ok=True)
        write_json(folder / "made_by.json", self._made_by)
        added = {name: datetime.fromisoformat(at) for name, at in read_lines(folder / "added.jsonl")}
        return _User(folder, self._open_system(folder), added)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:32]
