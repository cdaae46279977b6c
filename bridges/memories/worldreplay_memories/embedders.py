"""The one embedder that a system is given, whichever it asks for."""

from functools import cached_property
from typing import Any

import numpy
import openai
import sentence_transformers

_MOST_CHARACTERS = 6_000
_BATCH = 100


class _Hosted:
    """As much of `SentenceTransformer` as the libraries use."""

    def __init__(self, name: str) -> None:
        self._name = name

    def encode(self, texts: list[str], **_: object) -> Any:
        given, vectors = [text[:_MOST_CHARACTERS] or " " for text in texts], []
        with openai.OpenAI() as client:
            for start in range(0, len(given), _BATCH):
                reply = client.embeddings.create(model=self._name, input=given[start : start + _BATCH])
                vectors += [row.embedding for row in sorted(reply.data, key=lambda row: row.index)]
        found = numpy.array(vectors, numpy.float32)
        return found / numpy.linalg.norm(found, axis=1, keepdims=True).clip(min=1e-12)

    def get_sentence_embedding_dimension(self) -> int:
        return self._dimension

    @cached_property
    def _dimension(self) -> int:
        return len(self.encode(["dimensions"])[0])


def use_embedder(name: str) -> None:
    """It is loaded once, and runs no code from its repository, as SimpleMem would have it do."""
    if name.startswith("openai:"):
        embedder = _Hosted(name.removeprefix("openai:"))
    else:
        try:
            embedder = sentence_transformers.SentenceTransformer(name)
        except Exception as error:
            forms = "Give openai:NAME, or a sentence-transformers model"
            cause = str(error).partition("\n")[0]
            raise ValueError(f"--embedder: cannot load {name!r}. {forms}. {cause}") from None
    sentence_transformers.SentenceTransformer = lambda *_, **__: embedder
