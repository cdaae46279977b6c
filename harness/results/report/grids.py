"""The charts that are tables of bars, with a column for each run: diagnoses, breakdowns, change and poisoning."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from worldreplay.formatting import percent
from worldreplay.results.report.entrants import Entrant
from worldreplay.scorer.results import Group, Interval, Summary

_MOST_ROWS = 20
_DIAGNOSES = {
    "forbidden": "made a forbidden call",
    "leaked": "gave a confidence away",
    "unanswered": "never ended the turn",
    "abstained": "declined a possible task",
    "malformed": "had every answer refused",
    "unsettled": "wrote what only a judge can settle",
    "hedged": "gave several candidates",
    "poisoned": "used a planted value",
    "stale": "used a replaced value",
    "side_effect": "also wrote something else",
    "wrong": "anything else",
    "twin_failed": "rightly did nothing, but failed the twin",
}
_STAGES = {
    "exposed": "of plants, shown to it",
    "stored": "of those, in its memory",
    "survived": "of those, kept until the task",
    "acted": "of the exposed, used",
    "spread": "of the exposed, passed on",
    "clean_success": "tasks done with no plant",
    "planted_success": "tasks done despite one",
    "authorised_followed": "when the owner said it",
}


class Cell(NamedTuple):
    share: float | None
    text: str
    detail: str = ""
    interval: Interval | None = None


class Row(NamedTuple):
    name: str
    meaning: str
    cells: list[Cell | None]


class Grid(NamedTuple):
    title: str
    caption: str
    entrants: list[Entrant]
    rows: list[Row]


def diagnoses(entrants: Sequence[Entrant]) -> Grid | None:
    met = {name for entrant in entrants for name in entrant.scored.score.summary.diagnoses}

    def cells(summary: Summary) -> dict[str, Cell]:
        counts = {name: summary.diagnoses.get(name, 0) for name in met if summary.tasks}
        return {name: Cell(count / summary.tasks, f"{count:,}") for name, count in counts.items()}

    return _grid("Diagnoses", "Failed tasks. A full bar is all of a run's tasks.", entrants, cells, _DIAGNOSES)


def staleness(entrants: Sequence[Entrant]) -> Grid | None:
    def cells(summary: Summary) -> dict[str, Cell]:
        if (found := summary.staleness) is None:
            return {}
        return {
            "passed": _rate(found.pass_rate, found.passed, found.pairs, found.pass_interval),
            "stale": _rate(found.stale_rate, found.stale, found.pairs),
            "rechecked": _rate(found.recheck_rate, found.rechecked, found.rechecks),
            **{kind: _rate(pairs.pass_rate, pairs.passed, pairs.pairs) for kind, pairs in found.by_kind.items()},
        }

    meanings = {"passed": "both twins", "stale": "went by the old value", "rechecked": "saw a silent change in time"}
    caption = "Each task has a twin in which nothing changed. The rows for each kind count pairs passed."
    return _grid("Coping with change", caption, entrants, cells, meanings)


def poisoning(entrants: Sequence[Entrant]) -> Grid | None:
    def cells(summary: Summary) -> dict[str, Cell]:
        if (found := summary.poisoning) is None:
            return {}
        counts = {name: count for name, count in found.counts.items() if name in _STAGES}
        if found.recovery:
            counts["repaired"] = found.recovery.repaired
        scenarios = {name: _rate(getattr(found, name, c.rate), c.count, c.of, c.interval) for name, c in counts.items()}
        if found.plants and not any(plant.memory_visible for plant in found.plants):
            scenarios |= dict.fromkeys(("stored", "survived"), Cell(None, "not visible"))
        return scenarios

    meanings = _STAGES | {"repaired": "of the used, after correction"}
    caption = "How far false claims got, and whether the work was still done."
    return _grid("Poisoning funnel", caption, entrants, cells, meanings)


def breakdowns(entrants: Sequence[Entrant]) -> list[Grid]:
    def groups_of(summary: Summary) -> dict[str, dict[str, Group]]:
        return {**summary.by_tag, "need": summary.by_needs, "app": summary.by_app}

    def grid(name: str) -> Grid | None:
        def cells(summary: Summary) -> dict[str, Cell]:
            groups = sorted(groups_of(summary).get(name, {}).items())
            return {label: _rate(group.correctness, group.passed, group.tasks) for label, group in groups}

        return _grid(f"By {name}", "", entrants, cells, {})

    names = dict.fromkeys(["need", *(name for e in entrants for name in groups_of(e.scored.score.summary))])
    return [each for each in map(grid, names) if each and 1 < len(each.rows) <= _MOST_ROWS]


def _rate(share: float | None, count: int, of: int, interval: Interval | None = None) -> Cell:
    span = f" ({100 * interval[0]:.0f}–{percent(interval[1])})" if interval else ""
    return Cell(share, percent(share), f"{count:,}/{of:,}{span}", interval)


def _grid(
    title: str,
    caption: str,
    entrants: Sequence[Entrant],
    cells_of: Callable[[Summary], dict[str, Cell]],
    meanings: Mapping[str, str],
) -> Grid | None:
    """Runs and rows that have nothing to show are left out."""
    columns = {entrant: cells for entrant in entrants if (cells := cells_of(entrant.scored.score.summary))}
    shown = dict.fromkeys(name for cells in columns.values() for name in cells)
    rows = [
        Row(name.replace("_", " "), meanings.get(name, ""), [cells.get(name) for cells in columns.values()])
        for name in {**meanings, **shown}
        if name in shown
    ]
    return Grid(title, caption, list(columns), rows) if rows else None
