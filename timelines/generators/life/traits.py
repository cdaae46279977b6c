"""What a world can be asked about: attributes, habits and preferences, as the six domains' files describe them."""

from typing import Any, Literal

from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.values import Strict

DOMAINS = ("work", "family", "community", "health", "money", "leisure")

Change = Literal["modify", "add", "remove", "acquire", "adjust", "drop", "shift", "refine"]
Shelf = Literal["song", "show", "book", "product", "restaurant"]


class Service(Strict):
    """An errand that comes out right only for someone who knows the trait."""

    ask: str
    reads: list[dict[str, Any]] = []
    call: dict[str, Any]
    """The reference call: `tool`, and its arguments."""
    creates: dict[str, Any]
    """The write that is needed: `kind`, and tests of its fields. `$right` marks the field that the trait decides."""
    each: bool = False
    """There is one write for each member of a collection."""


class Trait(Strict):
    name: str
    domain: str
    state: Literal["attribute", "habit", "preference"]
    type: Literal["choice", "person", "number", "money", "schedule"] = "choice"
    unit: str | None = None
    collection: bool = False
    values: list[str | int | float] = []
    """For a schedule, the times of day. People are cast instead."""
    rising: bool = False
    """Each change is to a later one of `values`, as its causes say."""
    shelf: Shelf | None = None
    titles: dict[str, list[str]] = {}
    """In place of `values`: each one's entries in the shelf's catalogue. The last is only ever offered in a task."""
    act: str | None = None
    """The line of a scene that the user repeats."""
    every: Literal["week", "month"] = "week"
    days: list[int] = [0, 1, 2, 3, 4, 5, 6]
    hours: tuple[float, float] = (8, 20)
    notes: list[str] = []
    first_note: str = ""
    """Says, where the act does not, that its time is the one asked about."""
    lookup: dict[str, Any] | None = None
    """The call that shows the trait at any time, if there is one."""
    quiet: bool = False
    """A new value never reaches the feed."""
    shown: list[str] = []
    causes: dict[Change, list[str]]
    doubts: list[str] = []
    """Scenes that offer an `{old}` or a `{rival}` value, or explain an exception to be made the next day."""
    ask: str
    serve: Service

    @property
    def is_behaviour(self) -> bool:
        return self.state != "attribute"

    @property
    def evidence_needed(self) -> int:
        return 1 if not self.is_behaviour else 2 if self.every == "month" else 3


def read_traits(phrases: Phrases) -> list[Trait]:
    return [
        Trait(name=name, domain=domain, **keys) for domain in DOMAINS for name, keys in phrases.data(domain).items()
    ]
