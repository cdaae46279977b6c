"""`rag`: vector search over the raw log."""

from datetime import datetime
from typing import Any

from worldreplay.memory.backend import Item, Setup, pieces
from worldreplay.memory.backends.raw_log import RawLog
from worldreplay.memory.models import Models

_PIECE = 800
"""About the 256 tokens that the default embedder reads."""


class VectorSearch(RawLog):
    """Exact cosine search. An item ranks by its best piece, and of two equal matches the later comes first."""

    schema = "CREATE TABLE IF NOT EXISTS piece (item INTEGER, vector BLOB);"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._models = Models(setup)

    @classmethod
    def check(cls, setup: Setup) -> None:
        Models(setup).check_embedder("rag")

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return Models(setup).embeds_remotely

    def add(self, item: Item) -> None:
        vectors = self._embedded(pieces(item.text, _PIECE))
        id = self.append(item)
        self.database.executemany("INSERT INTO piece VALUES (?, ?)", ((id, vector.tobytes()) for vector in vectors))

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        import numpy

        rows = self.database.execute("SELECT item, vector FROM piece ORDER BY rowid DESC").fetchall()
        if not rows:
            return []
        vectors = numpy.frombuffer(b"".join(vector for _, vector in rows), numpy.float32).reshape(len(rows), -1)
        # A matrix product rounds equal rows differently, which would break ties by chance.
        likeness = numpy.einsum("ij,j->i", vectors, self._embedded([query])[0])
        best = list(dict.fromkeys(rows[place][0] for place in numpy.argsort(-likeness, kind="stable")))[:limit]
        return [item for id in best for item in self.select("WHERE id = ?", id)]

    def forget(self, item: Item) -> None:
        super().forget(item)
        self.database.execute("DELETE FROM piece WHERE item = ?", (item.key,))

    def close(self) -> None:
        super().close()
        self._models.close()

    def _embedded(self, texts: list[str]) -> Any:
        import numpy

        with self._models.watched():
            vectors = numpy.array(self._models.embed(texts), numpy.float32)
        return vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-12)
