"""A-Mem. It keeps everything in RAM, so its notes and its index are saved and loaded here."""

from datetime import datetime
from pathlib import Path

from agentic_memory.memory_system import AgenticMemorySystem, MemoryNote

from worldreplay_memories.files import append_line, read_json, read_lines, write_json
from worldreplay_memories.systems import Found


class Memory:
    def __init__(self, folder: Path, model: str) -> None:
        self._notes, self._index = folder / "notes.json", folder / "index.jsonl"
        self._system = AgenticMemorySystem(llm_model=model)
        saved = read_json(self._notes, {"notes": [], "evolutions": 0})
        self._system.memories = {note["id"]: MemoryNote(**note) for note in saved["notes"]}
        self._system.evo_cnt = saved["evolutions"]
        self._load_index()

    def add(self, text: str, at: datetime) -> None:
        id = self._system.add_note(text, time=at.isoformat(), last_accessed=at.isoformat())
        row = self._system.retriever.collection.get([id], include=["embeddings", "metadatas"])
        append_line(self._index, [id, row["embeddings"][0].tolist(), row["metadatas"][0]])
        notes = [vars(note) for note in self._system.memories.values()]
        write_json(self._notes, {"notes": notes, "evolutions": self._system.evo_cnt})

    def search(self, query: str, limit: int, now: datetime) -> list[Found]:
        notes = (self._system.read(found["id"]) for found in self._system.search_agentic(query, limit))
        return [(note.content, datetime.fromisoformat(note.timestamp)) for note in notes]

    def _load_index(self) -> None:
        notes, retriever = self._system.memories, self._system.retriever
        rows = [row for row in read_lines(self._index) if row[0] in notes]
        most = retriever.client.get_max_batch_size()
        for start in range(0, len(rows), most):
            ids, vectors, metadata = map(list, zip(*rows[start : start + most], strict=True))
            retriever.collection.add(ids, vectors, metadata, [notes[id].content for id in ids])
