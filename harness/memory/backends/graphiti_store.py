"""`zep`: Graphiti, the temporal knowledge graph behind Zep, on the embedded Kuzu store."""

import asyncio
import json
from collections.abc import Coroutine
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from worldreplay.memory.backend import Backend, Item, Setup, pieces, require
from worldreplay.memory.models import Models
from worldreplay.memory.quiet_import import import_with
from worldreplay.memory.sizes import text_bytes
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.times import iso

T = TypeVar("T")

_PIECE = 10_000


class Zep(Backend):
    """Each text is one episode, at its simulated time. What is found are facts, with when they held."""

    keeps_sources = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._models = Models(setup)
        self._loop = asyncio.Runner()
        self._graph = _parts().Graph(setup.folder / "graph.kuzu", self._models)

    @classmethod
    def check(cls, setup: Setup) -> None:
        require("zep", "graphiti_core", "kuzu")
        if not setup.model:
            raise InputError("--memory zep builds its graph with a language model. Give --memory-model PROVIDER:NAME.")
        Models(setup).check_model("zep")
        Models(setup).check_embedder("zep")
        _parts()

    def add(self, item: Item) -> None:
        assert item.at
        for piece in pieces(item.text, _PIECE):
            self._run(self._graph.add(json.dumps(item.sources), piece, item.at.astimezone(UTC)))

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        return self._items(self._run(self._graph.search(query, limit)))

    def items(self) -> list[Item]:
        return sorted(self._items(self._run(self._graph.facts())), key=lambda item: (item.at, item.text))

    def forget(self, item: Item) -> None:
        self._run(self._graph.delete(item.key))

    def texts(self) -> dict[str, str]:
        held = {
            "fact": [item.text for item in self.items()],
            "entity": sorted(f"{row['name']}: {row['summary']}" for row in self._run(self._graph.entities())),
            "episode": [row["content"] for row in self._run(self._graph.episodes())],
        }
        return {f"{kind}/{number}": text for kind, texts in held.items() for number, text in enumerate(texts, 1)}

    def trim(self, size: int) -> None:
        """An episode takes with it the facts and entities that came from no other."""
        for episode in self._run(self._graph.episodes()):
            if text_bytes(self.texts().values()) <= size:
                return
            self._run(self._graph.remove_episode(episode["uuid"]))

    def close(self) -> None:
        self._loop.close()
        self._graph.close()
        self._models.close()

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        with self._models.watched():
            return self._loop.run(work)

    def _items(self, facts: list[Any]) -> list[Item]:
        """A fact's `created_at` is the host's time, so one that has no date takes its first episode's."""
        wanted = sorted({id for fact in facts for id in fact.episodes})
        episodes = {row["uuid"]: row for row in self._run(self._graph.episodes(wanted))} if wanted else {}
        items = []
        for fact in facts:
            told = [episodes[id] for id in fact.episodes if id in episodes]
            since = fact.valid_at or min((row["valid_at"] for row in told), default=fact.reference_time)
            ended = f" (no longer so since {iso(_in_utc(fact.invalid_at))})" if fact.invalid_at else ""
            sources = tuple(mark for row in told for mark in json.loads(row["name"]))
            items.append(Item(fact.fact + ended, _in_utc(since), sources, fact.uuid))
        return items


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


@cache
def _parts() -> Any:
    """On import Graphiti would load a `.env` file into this process, and so into every agent's."""
    quiet = {"GRAPHITI_TELEMETRY_ENABLED": "false", "PYTHON_DOTENV_DISABLED": "1"}
    return import_with("worldreplay.memory.backends.graphiti_graph", quiet)
