"""What every importer returns."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Imported:
    """What an import wrote, and what its user should know about it."""

    scenarios: list[Path] = field(default_factory=list)
    """The scenario folders."""
    counts: Counter[str] = field(default_factory=Counter)
    """How many there are of each thing, by its name in the plural, such as "messages"."""
    warnings: list[str] = field(default_factory=list)
    """One sentence for each thing that was left out, changed or guessed."""

    def as_json(self) -> dict[str, object]:
        return {"scenarios": list(map(str, self.scenarios)), "counts": dict(self.counts), "warnings": self.warnings}
