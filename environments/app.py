"""How an app is declared: its records, the ops that timelines use, and the tools that agents call."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Record
from worldreplay.environments.schemas import flat_schema
from worldreplay.environments.signatures import Arguments, CamelArguments, Signature
from worldreplay.environments.tool_arguments import ToolSignature

F = TypeVar("F", bound=Callable[..., Any])


class Told(NamedTuple):
    """What an op returns: the event as the feed tells it, with public ids and its whole content."""

    text: str
    record: Record | None = None
    """What later events mean by this event's id. Its audience is the event's."""
    app: str | None = None
    """The app that the feed names, if not the op's own."""


@dataclass(frozen=True)
class Tool:
    """A function that an agent can call. It returns text, or data that is sent as compact JSON."""

    app: "App"
    signature: Signature
    writes: bool

    @property
    def name(self) -> str:
        """The real server's name for it, used on the app's own URL."""
        return self.signature.function.__name__

    @cached_property
    def long_name(self) -> str:
        led = self.name.startswith(f"{self.app.name}_") or not self.app.in_world
        return self.name if led else f"{self.app.name}_{self.name}"

    @cached_property
    def schema(self) -> dict[str, Any]:
        return flat_schema(self.signature)


def _plain(tool: str, error: ToolError) -> str:
    return str(error)


class App:
    """One mock app. Decorate functions with `op`, `read` and `write` to give it behaviour.

    Each takes a `View`, then typed parameters or one `Arguments` object. A tool's docstring is written for the
    agent, and may end with an `Args:` section.
    """

    def __init__(
        self,
        name: str,
        description: str,
        *,
        records: Iterable[type[Record]] = (),
        camel_case: bool = False,
        word_error: Callable[[str, ToolError], str] = _plain,
        in_world: bool = True,
    ) -> None:
        self.name = name
        self.description = description
        self.records = {kind.kind: kind for kind in records}
        self.word_error = word_error
        """Puts a tool's error in the real server's wording."""
        self.in_world = in_world
        """False for the session and memory tools. They take the `Run`, not a view, and are counted apart."""
        self.ops: dict[str, Signature] = {}
        self.tools: dict[str, Tool] = {}
        self._arguments = CamelArguments if camel_case else Arguments

    def op(self, function: F) -> F:
        """An event that a timeline can hold. It returns `Told`."""
        self.ops[function.__name__] = Signature(function)
        return function

    def read(self, function: F) -> F:
        return self._tool(function, writes=False)

    def write(self, function: F) -> F:
        return self._tool(function, writes=True)

    def _tool(self, function: F, *, writes: bool) -> F:
        signature = ToolSignature(function, self._arguments, all_erasable=not self.in_world)
        self.tools[function.__name__] = Tool(self, signature, writes)
        return function


class Catalog(Protocol):
    """The apps that exist."""

    def names(self) -> list[str]: ...

    def app(self, name: str) -> App:
        """Raises KeyError for a name that is not among `names`."""

    def fingerprint(self) -> str:
        """Changes whenever the apps' code does, and so whenever a timeline might compile differently."""


def kind_named(catalog: Catalog, name: str) -> type[Record]:
    return catalog.app(name.partition(".")[0]).records[name]
