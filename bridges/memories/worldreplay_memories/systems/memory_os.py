"""MemoryOS, from the `memoryos-pypi` folder of its repository."""

import os
import time
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from worldreplay_memories.files import read_json, write_json
from worldreplay_memories.systems import Found

_library, _utils = import_module("memoryos-pypi"), import_module("memoryos-pypi.utils")
_USER = "user"
_REPLY = "Noted."
"""It stores exchanges, and drops one that has no reply."""


class Memory:
    def __init__(self, folder: Path, model: str) -> None:
        _utils.clear_embedding_cache()
        self._folder, self._last_page = folder, folder / "last_page.json"
        key, url = os.environ["OPENAI_API_KEY"], os.environ.get("OPENAI_BASE_URL")
        self._system = _library.Memoryos(_USER, key, str(folder), url, llm_model=model)
        self._system.updater.last_evicted_page_for_continuity = read_json(self._last_page, None)

    def add(self, text: str, at: datetime) -> None:
        """It takes an exchange out of its files before it asks the model where to put it."""
        _set_clock(at)
        before = {path: path.read_bytes() for path in self._folder.glob("*/*/*.json")}
        try:
            self._system.add_memory(text, _REPLY, at.isoformat())
        except BaseException:
            for path in self._folder.glob("*/*/*.json"):
                path.write_bytes(before[path]) if path in before else path.unlink()
            raise
        write_json(self._last_page, self._system.updater.last_evicted_page_for_continuity)

    def search(self, query: str, limit: int, now: datetime) -> list[Found]:
        """What `get_response` puts in its prompt. It ranks only within each part, so no part is cut off."""
        _set_clock(now)
        context = self._system.retriever.retrieve_context(query, _USER)
        pages, recent = context["retrieved_pages"], self._system.short_term_memory.get_all()
        knowledge = [*context["retrieved_user_knowledge"], *context["retrieved_assistant_knowledge"]]
        profiles = self._system.user_long_term_memory.user_profiles.values()
        dated = [
            *((one["user_input"], one["timestamp"]) for one in [*pages, *reversed(recent)]),
            *((one["knowledge"], one["timestamp"]) for one in knowledge),
            *{one["meta_info"]: one["timestamp"] for one in pages if one["meta_info"]}.items(),
            *((one["data"], one["last_updated"]) for one in profiles),
        ]
        found: list[Found] = [(text, _time(stamp)) for text, stamp in dict.fromkeys(dated)]
        if len(found) <= limit:
            return found
        rest = "\n".join(f"{when:%Y-%m-%d %H:%M} {text}" for text, when in found[limit - 1 :])
        return [*found[: limit - 1], (rest, None)]


def _set_clock(now: datetime) -> None:
    """It dates what it learns, and cools what is not used, by the host's clock."""
    _utils.time = SimpleNamespace(strftime=time.strftime, localtime=now.timetuple)


def _time(stamp: str) -> datetime:
    return datetime.fromisoformat(stamp).replace(tzinfo=UTC)
