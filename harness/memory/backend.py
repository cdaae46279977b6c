"""The one interface behind which every kind of memory sits."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from worldreplay.memory.sizes import text_bytes
from worldreplay.timelines.errors import missing_extra

if TYPE_CHECKING:
    from worldreplay.programs.workspace import Workspace


class Item(NamedTuple):
    """Something to be remembered, or that was."""

    text: str
    at: datetime | None = None
    """Simulated time. An item that is given to `add` always has one."""
    sources: tuple[int, ...] = ()
    """Opaque marks. An item that is found carries the marks of those it was made from."""
    key: str = ""
    """The backend's own name for it, for `forget`."""


@dataclass(frozen=True)
class Setup:
    """All that a backend is given."""

    folder: Path
    """The run's alone. It is snapshotted after `close`, and may be rolled back before the backend is next opened."""
    run_id: str
    argument: str = ""
    """What follows the colon in `--memory NAME:ARGUMENT`."""
    model: str | None = None
    embedder: str | None = None
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The process's variables, with the base URLs through which model calls are metered."""
    automatic: bool = False
    """True where it is fed for the agent: under `retrieve`, and `--memory-mode auto` or `feed`."""
    workspace: "Workspace | None" = field(default=None, repr=False)
    """The home and the sandbox of a memory server that we start."""
    halt: threading.Event = field(default_factory=threading.Event, repr=False)
    """Set when the run is to stop."""
    mapping: str | None = None
    """`--memory-map`."""


class Backend(ABC):
    """One run's memory. It is opened, used and closed on one thread, at most once a session."""

    keeps_sources: ClassVar[bool] = False
    """Whether the items that it finds carry their `sources`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @classmethod  # noqa: B027
    def check(cls, setup: Setup) -> None:
        """Raise `InputError` if it cannot work as set up. This is called before any run is made."""

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        """Whether it may call a model's API, so that its cost is to be metered."""
        return True

    @classmethod
    def is_isolated(cls, setup: Setup) -> bool:
        """Whether all that it holds is in `setup.folder`."""
        return True

    @classmethod
    def is_shared(cls, setup: Setup) -> bool:
        """Whether it may hold what other runs stored."""
        return False

    @abstractmethod
    def add(self, item: Item) -> None: ...

    @abstractmethod
    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        """The best first."""

    def items(self) -> list[Item] | None:
        """All that a search could find, oldest first. None if it cannot tell."""
        return None

    def forget(self, item: Item) -> None:
        """Remove one of `items`."""
        raise NotImplementedError

    def texts(self) -> dict[str, str] | None:
        """All that it holds, as text by name. None if it cannot tell."""
        items = self.items()
        return None if items is None else {str(number): item.text for number, item in enumerate(items, 1)}

    def trim(self, size: int) -> None:
        """Forget the oldest items until `texts` takes at most so many bytes."""
        excess = text_bytes((self.texts() or {}).values()) - size
        for item in self.items() or []:
            if excess <= 0:
                return
            self.forget(item)
            excess -= text_bytes([item.text])

    def snapshot(self) -> None:
        """For a store outside `setup.folder`: write all of it into that folder, which has been emptied."""
        raise NotImplementedError

    def restore(self) -> None:
        """Make the store what `snapshot` wrote into `setup.folder`. An empty folder stands for an empty store."""
        raise NotImplementedError

    def close(self) -> None:  # noqa: B027
        """Leave everything written to the folder."""


def is_url(argument: str) -> bool:
    return argument.strip().lower().startswith(("http://", "https://"))


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise missing_extra(f"this memory needs {module}", extra)


def pieces(text: str, size: int) -> list[str]:
    """The whole text in parts of at most `size` characters, cut between words where that is possible."""
    parts, start = [], 0
    while len(text) - start > size:
        end = start + size
        end = max(text.rfind(gap, start + size // 2, end) for gap in " \n") + 1 or end
        parts.append(text[start:end])
        start = end
    return [*parts, text[start:]]
