"""A memory server's own tools, offered as `memory_*` tools with their own schemas."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

from mcp import types
from pydantic import ConfigDict

from worldreplay.environments.app import App, Tool
from worldreplay.environments.run import Run
from worldreplay.environments.signatures import Arguments, Signature
from worldreplay.environments.view import digest
from worldreplay.memory.backends.mcp_server import McpServer
from worldreplay.memory.mapping import words_of
from worldreplay.memory.store import Store
from worldreplay.memory.tools import memory_app, without_writes

_LONGEST_NAME = 40
_READING = {"search", "get", "list", "read", "open", "find", "recall", "retrieve", "query"}


class _Passed(Arguments):
    """The server checks them."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True)
class _ServerTool(Tool):
    given_schema: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def schema(self) -> dict[str, Any]:
        return {"properties": {}, **self.given_schema, "type": "object"}


def server_tools(store: Store, *, reads_only: bool) -> App:
    app = memory_app()
    for tool in store.use(lambda backend: cast(McpServer, backend).tools):
        name = "_".join(["memory", *words_of(tool.name)]).replace("memory_memory_", "memory_", 1)
        if len(name) > _LONGEST_NAME or name in app.tools:
            name = f"{name[: _LONGEST_NAME - 7]}_{digest(tool.name, 6)}"
        app.tools[name] = _ServerTool(app, _forwarding(store, tool, name), _writes(tool), tool.input_schema)
    return without_writes(app) if reads_only else app


def _forwarding(store: Store, tool: types.Tool, name: str) -> Signature:
    def forward(run: Run, arguments: _Passed) -> str:
        given, now = arguments.model_extra or {}, run.now.astimezone(run.setting.zone)
        use = store.change if _writes(tool) else store.use
        return "\n".join(use(lambda backend: cast(McpServer, backend).call(tool.name, given, now)))

    forward.__name__ = name
    signature = Signature(forward)
    signature.description = tool.description or ""
    return signature


def _writes(tool: types.Tool) -> bool:
    """By the server's word, or else by the tool's name."""
    if tool.annotations and tool.annotations.read_only_hint is not None:
        return not tool.annotations.read_only_hint
    return not _READING & set(words_of(tool.name))
