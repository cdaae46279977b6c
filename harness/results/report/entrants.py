"""The runs of one report, each with a name and a mark that it keeps throughout."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from worldreplay.results.scored import Scored
from worldreplay.scorer.comparison import mismatch

_MARKS = 8


class Entrant(NamedTuple):
    number: int
    label: str
    scored: Scored
    unlike: str | None
    """Why it cannot be held against the first run, if it cannot."""

    @property
    def mark(self) -> int:
        return self.number % _MARKS

    @property
    def caveats(self) -> list[str]:
        return [*self.scored.caveats(), *([self.unlike] if self.unlike else [])]


def entrants(runs: Sequence[Scored]) -> list[Entrant]:
    labels = _labels([scored.folder for scored in runs])
    return [
        Entrant(number, label, scored, _unlike(runs[0], scored, labels[0]))
        for number, (label, scored) in enumerate(zip(labels, runs, strict=True))
    ]


def _labels(folders: list[Path]) -> list[str]:
    """No more of each path than tells it from the others, since the page is made to be shared."""
    paths = [folder.resolve().parts for folder in folders]

    def label(parts: tuple[str, ...]) -> str:
        alone = (n for n in range(1, len(parts)) if sum(other[-n:] == parts[-n:] for other in paths) == 1)
        return "/".join(parts[-next(alone, 1) :])

    return list(map(label, paths))


def _unlike(first: Scored, other: Scored, label: str) -> str | None:
    ours, theirs = ({(task.scenario, task.id) for task in scored.score.tasks} for scored in (first, other))
    cause = mismatch(first.runs, other.runs) or (ours != theirs and "it was set other tasks")
    return f"Not comparable with {label}: {cause}." if cause else None
