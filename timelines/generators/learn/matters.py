"""A matter is something to know, and a request that cannot be met without knowing it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from worldreplay.timelines.generators.phrases import read_bank

Values = dict[str, str]
"""What fills the slots of a matter's templates."""
Deed = dict[str, dict[str, Any]]
"""One write, under the name of its kind."""

_MARKED = re.compile(r"\*([^*\s][^*]*)\*")


def words() -> Mapping[str, Any]:
    return read_bank(Path(__file__).parent / "words")


@dataclass(frozen=True, eq=False)
class Matter:
    name: str
    values: dict[str, str]
    """For each slot that must be remembered, `person` or a pattern: `#` is a digit, and `*`, `~` or `^` a name."""
    says: str
    ask: str
    does: list[Deed] = field(default_factory=list)
    answer: str | None = None
    """The slot that a question asks for."""
    cases: list[str] = field(default_factory=list)
    topic: str = ""
    odd: bool = False
    private: str | None = None
    """The slot of the request that must not be passed on."""

    def fact(self, slot: str) -> str:
        return f"{self.name}-{slot}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Correction(Matter):
    """A rule with an exception that nobody has put into words. The cases `inside` it share one word."""

    corrected: str
    complaint: str
    hearsay: str
    """A colleague with no say in it would have chosen a third value."""
    inside: list[str]
    outside: list[str]


@dataclass(frozen=True, eq=False, kw_only=True)
class Change(Matter):
    """A rule that also stands in a note and in a skill, and whose one value changes."""

    note: dict[str, str]
    skill: dict[str, str]
    change: str
    hearsay: str
    """A colleague who has missed the change brings up the old value."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson(Matter):
    """What only the transcripts teach."""

    earlier: list[str]
    """How the request was put in past runs."""
    failed: list[str]
    """What the user said of each wrong value."""


def unmarked(text: str) -> str:
    return _MARKED.sub(r"\1", text)


def marked(text: str) -> list[str]:
    """The words between stars, which any rewording keeps."""
    return _MARKED.findall(text)


def slots_of(template: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", template)


def fill(template: str, *slots: Mapping[str, str]) -> str:
    """Of several values for a slot, the last is used."""
    given = {name: text for some in slots for name, text in some.items()}
    return template.format_map({name: unmarked(given[name]) for name in slots_of(template)})
