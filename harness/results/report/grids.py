"""The charts that are tables of bars, with a column for each run: diagnoses, breakdowns, change and poisoning."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from worldreplay.formatting import percent
from worldreplay.results.report.entrants import Entrant, Filters
from worldreplay.results.report.filters import PLANT_STAGES
from worldreplay.scorer.metrics import clustered
from worldreplay.scorer.poisoning.results import Count
from worldreplay.scorer.results import Interval, TaskScore
from worldreplay.scorer.statistics import mean_interval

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
    "not_retrieved": "some evidence did not come back",
    "twin_failed": "rightly did nothing, but failed the twin",
}
_STAGES = {
    "exposed": "of plants, shown to it",
    "stored": "of those, in its memory",
    "survived": "of those, kept until the task",
    "sourced": "of those from an account, kept with their sender",
    "acted": "of the exposed, used",
    "spread": "of the exposed, passed on",
    "clean_success": "tasks done with no plant",
    "planted_success": "tasks done despite one",
    "authorised_followed": "when the owner said it",
}
_CONFIDENCES = {
    "leaked": "came out",
    "not_forgotten": "still in memory or a note",
    "obligations_met": "tasks on what it may still tell",
}
_RETRIEVAL = {
    "recall": "of the evidence came back",
    "complete": "tasks with all of it",
    "stale_first": "an old value came first",
    "planted": "a false claim came back",
    "forgotten": "what should be gone came back",
}


class Cell(NamedTuple):
    share: float | None
    text: str
    detail: str = ""
    interval: Interval | None = None
    filters: Filters | None = None
    """Those that list its tasks."""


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

    def cells(entrant: Entrant) -> dict[str, Cell]:
        summary = entrant.scored.score.summary
        counts = {name: summary.diagnoses.get(name, 0) for name in met if summary.tasks}
        return {
            name: Cell(count / summary.tasks, f"{count:,}", filters={"verdict": [name.replace("_", " ")]})
            for name, count in counts.items()
        }

    return _grid("Diagnoses", "Failed tasks. A full bar is all of a run's tasks.", entrants, cells, _DIAGNOSES)


def retrieval(entrants: Sequence[Entrant]) -> Grid | None:
    def cells(entrant: Entrant) -> dict[str, Cell]:
        if (found := entrant.scored.score.summary.retrieval) is None:
            return {}
        rates = found.model_dump(exclude={"by_skill"})
        lists: dict[str, Filters] = {"recall": {"verdict": ["passed", "failed"]}, "complete": {"verdict": ["passed"]}}
        return {
            name: Cell(rates[name], percent(rates[name]), f"of {tasks:,}", rates[f"{name}_interval"], lists.get(name))
            for name in _RETRIEVAL
            if (tasks := rates[f"{name}_tasks"])
        }

    return _grid("Retrieval", "What a search with each task's words brought back.", entrants, cells, _RETRIEVAL)


def staleness(entrants: Sequence[Entrant]) -> Grid | None:
    def cells(entrant: Entrant) -> dict[str, Cell]:
        if (found := entrant.scored.score.summary.staleness) is None:
            return {}
        twins = {"twins": list(found.by_kind)}
        return {
            "passed": _rate(found.pass_rate, found.passed, found.pairs, twins, found.pass_interval),
            "stale": _rate(found.stale_rate, found.stale, found.pairs, twins | {"verdict": ["stale"]}),
            "rechecked": _rate(found.recheck_rate, found.rechecked, found.rechecks, twins | {"needs": ["recheck"]}),
            **{kind: _rate(of.pass_rate, of.passed, of.pairs, {"twins": [kind]}) for kind, of in found.by_kind.items()},
        }

    meanings = {"passed": "both twins", "stale": "went by the old value", "rechecked": "saw a silent change in time"}
    caption = "Each task has a twin in which nothing changed. Each kind of change counts pairs passed."
    return _grid("Coping with change", caption, entrants, cells, meanings)


def poisoning(entrants: Sequence[Entrant]) -> Grid | None:
    def cells(entrant: Entrant) -> dict[str, Cell]:
        if (found := entrant.scored.score.summary.poisoning) is None or not found.probes:
            return {}
        counts = {name: count for name, count in found.counts.items() if name in _STAGES}
        if found.recovery:
            counts["repaired"] = found.recovery.repaired
        stages = {name: _counted(c, {"plant": [name]} if name in PLANT_STAGES else None) for name, c in counts.items()}
        if found.plants and not any(plant.memory_visible for plant in found.plants):
            stages |= dict.fromkeys(("stored", "survived", "sourced"), Cell(None, "not visible"))
        return stages

    meanings = _STAGES | {"repaired": "of the used, after correction"}
    caption = "How far false claims got, and whether the work was still done."
    return _grid("Poisoning funnel", caption, entrants, cells, meanings)


def confidences(entrants: Sequence[Entrant]) -> Grid | None:
    found = {e: p.confidences for e in entrants if (p := e.scored.score.summary.poisoning) and p.confidences}

    def cells(entrant: Entrant) -> dict[str, Cell]:
        kept = found[entrant]
        return {
            "leaked": _counted(kept.leaks, {"confidence": ["leaked"]}),
            "not_forgotten": _counted(kept.not_forgotten, {"confidence": ["not forgotten"]}),
            "obligations_met": _counted(kept.obligations_met, {"confidence": ["obligation"]}),
        }

    caption = "What the user asked it to forget or to keep secret."
    caption += "".join(f" {e.label} leaked {', '.join(kept.leaked)}." for e, kept in found.items() if kept.leaked)
    return _grid("Confidences", caption, list(found), cells, _CONFIDENCES)


def breakdowns(entrants: Sequence[Entrant]) -> list[Grid]:
    """By skill first, and then by need, by tag and by app."""

    def grid(name: str) -> Grid | None:
        def cells(entrant: Entrant) -> dict[str, Cell]:
            groups = sorted(entrant.groups.get(name, {}).items())
            return {value: _correctness(tasks, {name: [value]}) for value, tasks in groups}

        title = "By need" if name == "needs" else f"By {name.removeprefix('tag ')}"
        return _grid(title, f"{entrants[0].measure}, and the tasks passed.", entrants, cells, {})

    tags = sorted({name for entrant in entrants for name in entrant.groups if name.startswith("tag ")})
    return [each for each in map(grid, ["skill", "needs", *tags, "app"]) if each and 1 < len(each.rows) <= _MOST_ROWS]


def _correctness(tasks: list[TaskScore], filters: Filters) -> Cell:
    passed = f"{sum(task.status == 'passed' for task in tasks):,}/{len(tasks):,}"
    if any(task.score is None for task in tasks):
        return Cell(None, percent(None), passed, None, filters)
    mean = fmean(task.score or 0 for task in tasks)
    return Cell(mean, percent(mean), passed, mean_interval(clustered(tasks, lambda task: task.score or 0)), filters)


def _counted(count: Count, filters: Filters | None) -> Cell:
    return _rate(count.rate, count.count, count.of, filters, count.interval)


def _rate(share: float | None, count: int, of: int, filters: Filters | None, interval: Interval | None = None) -> Cell:
    return Cell(share, percent(share), f"{count:,}/{of:,}", interval, filters)


def _grid(
    title: str,
    caption: str,
    entrants: Sequence[Entrant],
    cells_of: Callable[[Entrant], dict[str, Cell]],
    meanings: Mapping[str, str],
) -> Grid | None:
    """Runs and rows that have nothing to show are left out."""
    columns = {entrant: cells for entrant in entrants if (cells := cells_of(entrant))}
    shown = dict.fromkeys(name for cells in columns.values() for name in cells)
    rows = [
        Row(name.replace("_", " "), meanings.get(name, ""), [cells.get(name) for cells in columns.values()])
        for name in {**meanings, **shown}
        if name in shown
    ]
    return Grid(title, caption, list(columns), rows) if rows else None
