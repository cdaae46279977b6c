"""SimpleMem. It restates texts 40 at a time, and those that are left over before a search."""

import os
from datetime import UTC, datetime
from pathlib import Path

from simplemem import Dialogue, MemoryEntry, SimpleMemSystem

from worldreplay_memories.files import read_json, write_json
from worldreplay_memories.systems import Found


class Memory:
    def __init__(self, folder: Path, model: str) -> None:
        self._system = SimpleMemSystem(
            api_key=os.environ["OPENAI_API_KEY"],
            base_url=os.environ.get("OPENAI_BASE_URL"),
            model=model,
            db_path=str(folder / "lancedb"),
            use_streaming=False,
            enable_parallel_retrieval=False,  # Results would come in the order that threads end.
        )
        self._builder, self._file = self._system.memory_builder, folder / "builder.json"
        saved = read_json(self._file, {"waiting": [], "previous": [], "done": 0})
        self._builder.dialogue_buffer = [Dialogue(**fields) for fields in saved["waiting"]]
        self._builder.previous_entries = [MemoryEntry(**fields) for fields in saved["previous"]]
        self._builder.processed_count = saved["done"]

    def add(self, text: str, at: datetime) -> None:
        self._system.add_dialogue("user", text, at.isoformat())
        self._save()

    def search(self, query: str, limit: int, now: datetime) -> list[Found]:
        self._system.finalize()
        self._save()
        entries = self._system.hybrid_retriever.retrieve(query)
        return [(entry.lossless_restatement, _time(entry.timestamp)) for entry in entries]

    def _save(self) -> None:
        waiting = [dialogue.model_dump() for dialogue in self._builder.dialogue_buffer]
        previous = [entry.model_dump() for entry in self._builder.previous_entries]
        write_json(self._file, {"waiting": waiting, "previous": previous, "done": self._builder.processed_count})


def _time(stamp: str | None) -> datetime | None:
    """The model wrote it."""
    try:
        at = datetime.fromisoformat(stamp or "")
        return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
