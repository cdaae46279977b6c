"""The kinds of memory, and what each can do: ours, and those that other packages offer under `worldreplay.memories`."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points

from worldreplay.memory.backend import Backend
from worldreplay.timelines.errors import InputError, suggest

GROUP = "worldreplay.memories"

_OURS = "worldreplay.memory.backends"
_ADD_AND_SEARCH = "Whatever you want to remember, store with memory_add. Use memory_search before you answer."
_SEARCH_THE_LOG = "All that you are shown is recorded. In later sessions, look for it with memory_search."
_READ_THE_LOG = 'All that you saw in earlier sessions comes back under "memories", with the first message of a session.'
_USE_THE_SERVER = "Whatever you want to remember, store with the memory tools, and search them before you answer."


@dataclass(frozen=True)
class Kind:
    name: str
    home: str | None = None
    """`module:Class` of its backend. With none, the agent has only its folder."""
    advice: str = _ADD_AND_SEARCH
    """What the prompt says of its backend."""
    remembers: bool = True
    raw_log: bool = False
    """It is given all that a session showed the agent."""
    shown_whole: bool = False
    """It has no tools. All of it comes with a session's first message."""
    vectors: bool = False
    """It holds what our embedder made, which means nothing to another."""
    server: bool = False
    """It is another process, and the agent gets that process's own tools."""
    takes_argument: bool = False
    takes_embedder: bool = False

    @cached_property
    def backend(self) -> type[Backend] | None:
        if self.home is None:
            return None
        origin = f"the memory {self.name!r}, which is offered as {self.home},"
        try:
            backend = EntryPoint(self.name, self.home, GROUP).load()
        except Exception as error:
            raise InputError(f"{origin} cannot be loaded: {error!r}. Mend or reinstall that package.") from error
        if not (isinstance(backend, type) and issubclass(backend, Backend)):
            raise InputError(f"{origin} is not a subclass of worldreplay.memory.Backend.")
        return backend


KINDS = [
    Kind("none", remembers=False),
    Kind("files"),
    Kind("full", f"{_OURS}.raw_log:FullContext", _READ_THE_LOG, raw_log=True, shown_whole=True),
    Kind("search", f"{_OURS}.raw_log:KeywordSearch", _SEARCH_THE_LOG, raw_log=True),
    Kind("rag", f"{_OURS}.vector_search:VectorSearch", _SEARCH_THE_LOG, raw_log=True, vectors=True),
    Kind("mem0", f"{_OURS}.mem0_store:Mem0", vectors=True),
    Kind("zep", f"{_OURS}.graphiti_store:Zep", vectors=True),
    Kind("mcp", f"{_OURS}.mcp_server:McpServer", _USE_THE_SERVER, server=True, takes_argument=True),
]
STAND_IN = Kind("stand-in", f"{_OURS}.raw_log:KeywordSearch")
"""What `--estimate` rehearses with, in place of a memory that calls models or is another program."""


@cache
def kind_of(given: str) -> Kind:
    """The kind that `--memory NAME` or `--memory NAME:ARGUMENT` names."""
    name, colon, _ = given.partition(":")
    if name == STAND_IN.name:
        return STAND_IN
    kinds = {kind.name: kind for kind in KINDS}
    for offered in () if name in kinds else entry_points(group=GROUP):
        kinds.setdefault(offered.name, Kind(offered.name, offered.value, takes_argument=True, takes_embedder=True))
    if name not in kinds:
        mend = " For a server, write mcp:URL." if "://" in given else suggest(name, kinds)
        raise InputError(f"unknown memory {name!r}.{mend}")
    if colon and not kinds[name].takes_argument:
        raise InputError(f"--memory {name} takes nothing after a colon. Models go in --memory-model and --embedder.")
    return kinds[name]
