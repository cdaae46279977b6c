"""`mem0`: the mem0ai library, on its local Qdrant store."""

import logging
import re
import tempfile
from datetime import datetime
from functools import cache
from importlib import import_module
from typing import Any

from worldreplay.environments.errors import SimulatorFault
from worldreplay.memory.backend import Backend, Item, Setup, pieces, require
from worldreplay.memory.models import Models
from worldreplay.memory.quiet_import import import_with

_PIECE = 20_000
_EVERYTHING = 10**9
_WHOSE = {"user_id": "user"}
"""A run has a store to itself. Under a fixed name, `--from` can hand that store to another run."""
_DATES = re.compile(r"## Observation Date\n[\d-]+\n\n## Current Date\n[\d-]+(?=\n\n# Output:\Z)")
_REPLACED = {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": "http://unused.invalid"}}


class Mem0(Backend):
    """With no model it stores each text as it is, which is mem0's `infer=False`."""

    keeps_sources = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._models = Models(setup)
        self._model = _Model(self._models)
        store = {"path": str(setup.folder / "qdrant"), "embedding_model_dims": self._dimensions(), "on_disk": True}
        self._memory = _library().Memory.from_config(
            {
                "vector_store": {"provider": "qdrant", "config": store},
                "history_db_path": str(setup.folder / "history.db"),
                "llm": _REPLACED,
                "embedder": _REPLACED,
            }
        )
        self._memory.llm, self._memory.embedding_model = self._model, _Embedder(self._models)

    @classmethod
    def check(cls, setup: Setup) -> None:
        require("mem0", "mem0")
        if setup.model:
            Models(setup).check_model("mem0")
        Models(setup).check_embedder("mem0")
        _library()

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return bool(setup.model) or Models(setup).embeds_remotely

    def add(self, item: Item) -> None:
        assert item.at
        self._model.today = item.at.date().isoformat()
        infer, metadata = bool(self.setup.model), {"created_at": item.at.isoformat(), "sources": list(item.sources)}
        for piece in pieces(item.text, _PIECE) if infer else [item.text]:
            with self._models.watched():
                self._memory.add(piece, **_WHOSE, metadata=metadata, infer=infer)

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        with self._models.watched():
            return [_item(found) for found in self._memory.search(query, filters=_WHOSE, top_k=limit)["results"]]

    def items(self) -> list[Item]:
        held = self._memory.get_all(filters=_WHOSE, top_k=_EVERYTHING)["results"]
        return sorted(map(_item, held), key=lambda item: (item.at, item.sources, item.text))

    def forget(self, item: Item) -> None:
        with self._models.watched():
            self._memory.delete(item.key)

    def close(self) -> None:
        self._memory.vector_store.client.close()
        self._memory.close()
        self._models.close()

    def _dimensions(self) -> int:
        """Asking a hosted embedder is a paid call, so it is asked once a run."""
        noted = self.setup.folder / "dimensions"
        if not noted.exists():
            noted.write_text(str(self._models.dimensions))
        return int(noted.read_text())


class _Model:
    """mem0 dates its prompt by the host's clock, and its open-source edition has no way to give it another."""

    def __init__(self, models: Models) -> None:
        self.today = ""
        self._models = models

    def generate_response(self, messages: list[dict[str, str]], **_: object) -> str:
        *before, last = messages
        dates = f"## Observation Date\n{self.today}\n\n## Current Date\n{self.today}"
        prompt, dated = _DATES.subn(dates, last["content"])
        if not dated:
            raise SimulatorFault("this version of mem0 dates its prompt in a way that cannot be set to simulated time")
        return self._models.json_reply([*before, {**last, "content": prompt}])


class _Embedder:
    def __init__(self, models: Models) -> None:
        self._models = models

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self._models.embed([text])[0]

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        return self._models.embed(texts) if texts else []


def _item(found: dict[str, Any]) -> Item:
    sources = tuple((found.get("metadata") or {}).get("sources", ()))
    return Item(found["memory"], datetime.fromisoformat(found["created_at"]), sources, found["id"])


@cache
def _library() -> Any:
    """On import mem0 starts its telemetry, and writes an id into the home folder."""
    with tempfile.TemporaryDirectory() as home:
        library = import_with("mem0", {"MEM0_TELEMETRY": "False", "MEM0_DIR": home})
    for module in ("mem0.memory.telemetry", "mem0.memory.main"):  # The user's own code may have imported it first.
        vars(import_module(module))["MEM0_TELEMETRY"] = False
    for optional in ("mem0.utils.spacy_models", "mem0.vector_stores.qdrant"):  # They warn of extras at each opening.
        logging.getLogger(optional).setLevel(logging.ERROR)
    return library
