"""Graphiti, joined to our models and to a Kuzu file. Import it only through `graphiti_store`."""

import asyncio
import os
import re
from datetime import datetime
from pathlib import Path
from typing import Any

import kuzu
from graphiti_core import Graphiti
from graphiti_core.cross_encoder.client import CrossEncoderClient
from graphiti_core.driver.kuzu_driver import KuzuDriver
from graphiti_core.edges import EntityEdge
from graphiti_core.embedder.client import EmbedderClient
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.llm_client.client import LLMClient
from graphiti_core.nodes import EpisodeType
from graphiti_core.search.search_config_recipes import EDGE_HYBRID_SEARCH_RRF
from pydantic import BaseModel, ValidationError

from worldreplay.environments.errors import SimulatorFault
from worldreplay.memory.models import Models

_TRIES = 3
_LIMITS = {"buffer_pool_size": 1 << 30, "max_db_size": 1 << 36, "max_num_threads": 1}
"""Kuzu's own are most of the machine's memory and 8 TB of address space, for each run."""


class Graph:
    def __init__(self, path: Path, models: Models) -> None:
        # Graphiti reads this as each instance is made. It is the same for every run, and so is left set.
        os.environ["GRAPHITI_TELEMETRY_ENABLED"] = "false"
        self._driver = _Driver(path)
        clients = {"llm_client": _Model(models), "embedder": _Embedder(models), "cross_encoder": _NoReranker()}
        self._graphiti = Graphiti(graph_driver=self._driver, **clients)

    async def add(self, name: str, text: str, at: datetime) -> None:
        await self._graphiti.add_episode(name, text, "what an assistant saw or noted", at, EpisodeType.text)

    async def search(self, query: str, limit: int) -> Any:
        """As `Graphiti.search`, which sets its limit on an object that all runs share."""
        return (await self._graphiti.search_(query, EDGE_HYBRID_SEARCH_RRF.model_copy(update={"limit": limit}))).edges

    async def facts(self) -> Any:
        ids = [row["uuid"] for row in await self._rows("MATCH (e:RelatesToNode_) RETURN e.uuid AS uuid")]
        return await EntityEdge.get_by_uuids(self._driver, ids)

    async def delete(self, id: str) -> None:
        await (await EntityEdge.get_by_uuid(self._driver, id)).delete(self._driver)

    async def remove_episode(self, id: str) -> None:
        await self._graphiti.remove_episode(id)

    async def entities(self) -> Any:
        return await self._rows("MATCH (n:Entity) RETURN n.name AS name, n.summary AS summary")

    async def episodes(self, ids: list[str] | None = None) -> Any:
        columns = ", ".join(f"e.{name} AS {name}" for name in ("uuid", "name", "content", "valid_at"))
        chosen = "WHERE e.uuid IN $ids" if ids else ""
        return await self._rows(f"MATCH (e:Episodic) {chosen} RETURN {columns} ORDER BY valid_at, content", ids=ids)

    def close(self) -> None:
        self._driver.release()

    async def _rows(self, query: str, **values: object) -> Any:
        return (await self._driver.execute_query(query, **values))[0]


class _Driver(KuzuDriver):  # type: ignore[misc]
    """Graphiti's takes no limits for its database, and does not make the text indexes that its searches need."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.release()
        is_new = not path.exists()
        self.db = kuzu.Database(path, **_LIMITS)
        if is_new:
            self.setup_schema()
            with kuzu.Connection(self.db) as connection:
                for statement in get_fulltext_indices(self.provider):
                    connection.execute(statement)
        self.client = kuzu.AsyncConnection(self.db, max_concurrent_queries=1)

    async def execute_query(self, cypher: str, **values: Any) -> Any:
        """To Kuzu a question mark is a wildcard, with which a question matches nothing."""
        if "QUERY_FTS_INDEX" in cypher:
            values["query"] = re.sub(r"[?*]", " ", values["query"])
        return await super().execute_query(cypher, **values)

    def release(self) -> None:
        self.client.close()
        self.db.close()


class _Model(LLMClient):  # type: ignore[misc]
    def __init__(self, models: Models) -> None:
        super().__init__(None)
        self._models = models

    async def _generate_response(
        self, messages: list[Any], response_model: type[BaseModel], *_: object, **__: object
    ) -> dict[str, Any]:
        """Graphiti has put the reply's schema into the last message."""
        said = [{"role": message.role, "content": message.content} for message in messages]
        for _try in range(_TRIES):
            reply = await asyncio.to_thread(self._models.json_reply, said)
            try:
                return response_model.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1]).model_dump()
            except ValidationError:
                continue
        raise SimulatorFault(f"the memory's model gave no valid {response_model.__name__} in {_TRIES} tries")


class _Embedder(EmbedderClient):  # type: ignore[misc]
    def __init__(self, models: Models) -> None:
        self._models = models

    async def create(self, input_data: str | list[str]) -> list[float]:
        return (await self.create_batch([input_data] if isinstance(input_data, str) else input_data))[0]

    async def create_batch(self, input_data_list: list[str]) -> list[list[float]]:
        return await asyncio.to_thread(self._models.embed, input_data_list) if input_data_list else []


class _NoReranker(CrossEncoderClient):  # type: ignore[misc]
    """Graphiti would make an OpenAI client for this, which its default search never uses."""

    async def rank(self, query: str, passages: list[str]) -> list[tuple[str, float]]:
        raise SimulatorFault("Graphiti asked for a reranker, and none is set up")
