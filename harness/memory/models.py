"""The models that a memory calls. Their failures halt the run, even where a library would swallow them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from typing import Any

from worldreplay.environments.errors import Halted, ToolError
from worldreplay.memory.backend import Setup, pieces, require
from worldreplay.memory.local_embedder import local_embedder
from worldreplay.providers.apis import ANTHROPIC, OPENAI, SPOKEN_BY, Provider
from worldreplay.timelines.errors import InputError

DEFAULT_EMBEDDER = "all-MiniLM-L6-v2"

_MOST_OUTPUT_TOKENS = 16_000
_EMBEDDED_CHARACTERS = 6_000
"""Under the 8,192 tokens that OpenAI's embedders take, in nearly any script."""
_MENDS = {401: " Check the API key", 403: " Check the API key", 404: " Check the model's name"}


def embedder_name(given: str | None) -> str:
    return (given or DEFAULT_EMBEDDER).removeprefix("sentence-transformers/").removeprefix("Xenova/")


class Models:
    """It speaks to the base URLs of `setup.environment`, where the meter counts, retries and backs off."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._embedder = setup.embedder or DEFAULT_EMBEDDER
        self._failure: Exception | None = None
        self._clients: dict[Provider, Any] = {}

    @property
    def embeds_remotely(self) -> bool:
        return self._embedder.startswith("openai:")

    def check_embedder(self, extra: str) -> None:
        require(extra, "numpy")
        if self.embeds_remotely:
            _check_provider(OPENAI, self._setup, "--embedder", extra)
        else:
            require(extra, "onnxruntime", "tokenizers", "huggingface_hub")
            local_embedder(self._embedder)

    def check_model(self, extra: str) -> None:
        prefix, _, name = (self._setup.model or "").partition(":")
        if prefix not in SPOKEN_BY or not name:
            cause = f"this memory cannot call {self._setup.model!r}. Give --memory-model openai:NAME or anthropic:NAME"
            raise InputError(f"{cause}, with OPENAI_BASE_URL set for any other server.")
        provider = SPOKEN_BY[prefix]
        _check_provider(provider, self._setup, "--memory-model", "llm" if provider is ANTHROPIC else extra)

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Raises a model's failure, whatever the library in between made of it."""
        try:
            yield
        finally:
            failure, self._failure = self._failure, None
            if failure:
                raise failure

    @cached_property
    def dimensions(self) -> int:
        return len(self.embed(["dimensions"])[0])

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One vector for each text. An embedder reads only the start of a long one."""
        if not self.embeds_remotely:
            return [local_embedder(self._embedder).embed(text) for text in texts]
        given = [pieces(text, _EMBEDDED_CHARACTERS)[0] or " " for text in texts]
        with self._calling(OPENAI, self._embedder) as client:
            reply = client.embeddings.create(model=self._embedder.partition(":")[2], input=given)
        return [list(row.embedding) for row in sorted(reply.data, key=lambda row: row.index)]

    def json_reply(self, messages: Sequence[dict[str, str]]) -> str:
        """The messages ask for JSON. Sampling is left at the model's defaults, since some models take no other."""
        model = self._setup.model or ""
        prefix, _, name = model.partition(":")
        with self._calling(SPOKEN_BY[prefix], model) as client:
            if SPOKEN_BY[prefix] is OPENAI:
                as_json = {"type": "json_object"}
                reply = client.chat.completions.create(model=name, messages=messages, response_format=as_json)
                return str(reply.choices[0].message.content or "")
            system = "\n\n".join(message["content"] for message in messages if message["role"] == "system")
            rest = [message for message in messages if message["role"] != "system"]
            reply = client.messages.create(model=name, system=system, messages=rest, max_tokens=_MOST_OUTPUT_TOKENS)
            return "".join(block.text for block in reply.content if block.type == "text")

    def close(self) -> None:
        for client in self._clients.values():
            client.close()

    @contextmanager
    def _calling(self, provider: Provider, model: str) -> Iterator[Any]:
        if self._failure:  # A library that swallowed it is trying another way.
            raise self._failure
        library, environment = import_module(provider.name), self._setup.environment
        if provider not in self._clients:
            connect = library.OpenAI if provider is OPENAI else library.Anthropic
            url = environment.get(provider.variables[0]) or provider.configured_url()
            key = environment.get(provider.key_variable) or "none"
            self._clients[provider] = connect(base_url=url, api_key=key, timeout=1200)
        try:
            yield self._clients[provider]
        except library.APIError as error:
            self._failure = _failure(model, error)
            raise self._failure from None


def _check_provider(provider: Provider, setup: Setup, option: str, extra: str) -> None:
    """A server of the user's own may need no key."""
    require(extra, provider.name)
    if provider.configured_url() == provider.default_url and not setup.environment.get(provider.key_variable):
        raise InputError(f"{option} needs a key. Set {provider.key_variable}.")


def _failure(model: str, error: Exception) -> Exception:
    """A resume would overflow again, so that is no outage. The provider's words may quote the key, and are left out."""
    from worldreplay.providers.failures import OVERFLOW

    status = getattr(error, "status_code", None)
    if status in (400, 413) and OVERFLOW.search(str(error)):
        return ToolError(f"The context of the memory's model, {model}, overflowed. Store a shorter text.")
    if status is None:
        return Halted(f"the memory's model, {model}, could not be reached")
    return Halted(f"the memory's model, {model}, failed with HTTP {status}.{_MENDS.get(status, '')}".rstrip("."))
