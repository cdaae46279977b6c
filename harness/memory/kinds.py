"""The kinds of memory, and what each can do: ours, and those that other packages offer under `worldreplay.memories`."""

import re
import sys
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType

from worldreplay.memory.backend import Backend, is_url
from worldreplay.timelines.errors import InputError, suggest

GROUP = "worldreplay.memories"

_IN_FILE = re.compile(r"(?P<file>[^:]+\.py):(?P<name>\w+)(?::(?P<argument>.*))?", re.DOTALL)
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

    file: Path | None = None
    """Where its class is defined, if that is in no package."""

    @cached_property
    def backend(self) -> type[Backend] | None:
        if self.home is None:
            return None
        if self.file:
            return _class_in(self.file, self.home)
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
    Kind("http", f"{_OURS}.http_service:HttpService", takes_argument=True),
    Kind("mcp", f"{_OURS}.mcp_server:McpServer", _USE_THE_SERVER, server=True, takes_argument=True),
]
STAND_IN = Kind("stand-in", f"{_OURS}.raw_log:KeywordSearch")
"""What `--estimate` rehearses with, in place of a memory that calls models or is another program."""


EMPTY = Kind("none", f"{_OURS}.raw_log:Empty")
"""`none` for `retrieve`, which must feed and search something."""


def split_memory(given: str) -> tuple[str, str]:
    """The name and the argument in `NAME:ARGUMENT` or `FILE.py:Class:ARGUMENT`."""
    if in_file := _IN_FILE.fullmatch(given):
        return f"{in_file['file']}:{in_file['name']}", in_file["argument"] or ""
    name, _, argument = given.partition(":")
    return name, argument


def kind_of(given: str) -> Kind:
    """The kind that `--memory` names."""
    if in_file := _IN_FILE.fullmatch(given):
        if not (file := Path(in_file["file"]).expanduser()).is_file():
            raise InputError("--memory: there is no such file.", file)
        return _kind_in(file.resolve(), in_file["name"], file.read_bytes())
    if given.endswith(".py") and ":" not in given:
        raise InputError(f"--memory needs the name of the class too, as in {given}:MyMemory.")
    if is_url(given):
        raise InputError("--memory: say what that URL speaks. Write http:URL, or mcp:URL.")
    return named_kind(given)


@cache
def _kind_in(file: Path, name: str, source: bytes) -> Kind:
    """A file is run once, and again only if it has been edited."""
    return Kind(f"{file.name}:{name}", name, takes_argument=True, takes_embedder=True, file=file)


def _class_in(file: Path, name: str) -> type[Backend]:
    """The file can import those beside it, as a script can."""
    module = ModuleType(f"worldreplay_memory_{file.stem}")
    module.__file__, sys.modules[module.__name__] = str(file), module
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    try:
        exec(compile(file.read_bytes(), file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"--memory: this cannot be loaded: {error!r}.", file) from error
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type) and value is not Backend}
    backends = {key: value for key, value in classes.items() if issubclass(value, Backend)}
    if name not in backends:
        cause = f"--memory: it has no subclass of worldreplay.memory.Backend named {name!r}."
        raise InputError(cause + suggest(name, backends), file)
    if missing := sorted(backends[name].__abstractmethods__):
        raise InputError(f"--memory: {name} must define {' and '.join(missing)}.", file)
    return backends[name]


@cache
def named_kind(given: str) -> Kind:
    name, colon, _ = given.partition(":")
    if name == STAND_IN.name:
        return STAND_IN
    kinds = {kind.name: kind for kind in KINDS}
    for offered in () if name in kinds else entry_points(group=GROUP):
        kinds.setdefault(offered.name, Kind(offered.name, offered.value, takes_argument=True, takes_embedder=True))
    if name not in kinds:
        mend = " For a server, write http:URL or mcp:URL." if "://" in given else suggest(name, kinds)
        raise InputError(f"unknown memory {name!r}.{mend}")
    if colon and not kinds[name].takes_argument:
        raise InputError(f"--memory {name} takes nothing after a colon. Models go in --memory-model and --embedder.")
    return kinds[name]
