"""HippoRAG 2. It knows nothing of time, so a passage's first line, where its authors put a title, is its time."""

import ast
import sys
from datetime import datetime
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import sentence_transformers

from worldreplay_memories.files import append_line, read_lines
from worldreplay_memories.systems import Found

# It imports both at once, but uses them only to run a model of their kind in this process.
sys.modules.update(vllm=SimpleNamespace(LLM=None, SamplingParams=None), gritlm=SimpleNamespace(GritLM=None))
_library = import_module("hipporag.HippoRAG")

# It reads its model's replies with `eval`, and a scenario's text can steer those.
for _module in ("HippoRAG", "rerank", "information_extraction.openie_openai"):
    import_module(f"hipporag.{_module}").eval = ast.literal_eval


class _Embedder:
    def __init__(self, **_: object) -> None:
        self._model = sentence_transformers.SentenceTransformer()

    def batch_encode(self, texts: list[str] | str, **_: object) -> Any:
        return self._model.encode([texts] if isinstance(texts, str) else texts, normalize_embeddings=True)


_library._get_embedding_model_class = lambda embedding_model_name: _Embedder


class Memory:
    """Each `index` adds every synonym edge once more, so the graph is built whole, when a search needs it."""

    def __init__(self, folder: Path, model: str) -> None:
        settings = {"llm_name": model, "embedding_model_name": "given", "force_index_from_scratch": True}
        self._system = _library.HippoRAG(_library.BaseConfig(save_dir=str(folder), **settings))
        self._passages = folder / "passages.jsonl"

    def add(self, text: str, at: datetime) -> None:
        passage = f"{at.isoformat()}\n{text}"
        self._system.openie.openie("", passage)  # It caches its model's replies, which `index` then finds.
        append_line(self._passages, passage)
        self._system.ready_to_retrieve = False

    def search(self, query: str, limit: int, now: datetime) -> list[Found]:
        if not self._passages.exists():
            return []
        if not self._system.ready_to_retrieve:
            self._system.graph = self._system.initialize_graph()
            self._system.index(read_lines(self._passages))
        passages = (passage.partition("\n") for passage in self._system.retrieve([query], limit)[0].docs)
        return [(text, datetime.fromisoformat(at)) for at, _, text in passages]
