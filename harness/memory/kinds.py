"""The kinds of memory that exist: ours, and those that other packages offer under `worldreplay.memories`."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from worldreplay.memory.backend import Backend
from worldreplay.timelines.errors import InputError, suggest

GROUP = "worldreplay.memories"
FOLDER_ONLY = ("none", "files")
_BUILT_IN = {
    "full": "raw_log:FullContext",
    "search": "raw_log:KeywordSearch",
    "rag": "vector_search:VectorSearch",
    "mem0": "mem0_store:Mem0",
    "zep": "graphiti_store:Zep",
    "mcp": "mcp_server:McpServer",
}
_WITHOUT_ARGUMENT = {*FOLDER_ONLY, *_BUILT_IN} - {"mcp"}


@cache
def backend_of(kind: str) -> type[Backend] | None:
    """None for the kinds that have only the agent's folder."""
    name, colon, _ = kind.partition(":")
    if colon and name in _WITHOUT_ARGUMENT:
        raise InputError(f"--memory {name} takes nothing after a colon. Models go in --memory-model and --embedder.")
    if name in FOLDER_ONLY:
        return None
    if name in _BUILT_IN:
        return _load(EntryPoint(name, f"worldreplay.memory.backends.{_BUILT_IN[name]}", GROUP))
    offered = {entry.name: entry for entry in entry_points(group=GROUP)}
    if name in offered:
        return _load(offered[name])
    mend = " For a server, write mcp:URL." if "://" in kind else suggest(name, [*FOLDER_ONLY, *_BUILT_IN, *offered])
    raise InputError(f"unknown memory {name!r}.{mend}")


def _load(entry: EntryPoint) -> type[Backend]:
    origin = f"the memory {entry.name!r}, which is offered as {entry.value},"
    try:
        backend = entry.load()
    except Exception as error:
        raise InputError(f"{origin} cannot be loaded: {error!r}. Mend or reinstall that package.") from error
    if not (isinstance(backend, type) and issubclass(backend, Backend)):
        raise InputError(f"{origin} is not a subclass of worldreplay.memory.Backend.")
    return backend
