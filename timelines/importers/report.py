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
    read: Counter[str] = field(default_factory=Counter)
    """For an export: how many of each thing it holds."""
    skipped: Counter[str] = field(default_factory=Counter)
    """For an export: how many things were left out, by what they are and why."""
    user: str | None = None
    """For an export: the handle of the scenario's user."""
    flaws: Counter[str] | None = None
    """For a conversation benchmark: how often each kind of flaw is in the source."""

    def as_json(self) -> dict[str, object]:
        whole = {"scenarios": list(map(str, self.scenarios)), "counts": dict(self.counts), "warnings": self.warnings}
        if self.user is None:
            return dict(whole) if self.flaws is None else {**whole, "flaws": dict(self.flaws)}
        return {**self.counts, "read": dict(self.read), "skipped_why": dict(self.skipped), "user": self.user, **whole}
