"""The chart of memory's size, session by session, against its budget."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from worldreplay.formatting import size
from worldreplay.results.report.axes import Scale, Tick, fitting, middle, thinned
from worldreplay.results.report.entrants import Entrant
from worldreplay.results.report.plots import Plot, Point
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.memory_budget import SessionMemory, note_name


class _Size(NamedTuple):
    number: int
    """Of the session, from 1."""
    session: str
    held: int
    undone: bool


def memory_growth(entrants: Sequence[Entrant]) -> Plot | None:
    sizes = {entrant: found for entrant in entrants if (found := _sizes(entrant))}
    if not sizes:
        return None
    budgets = sorted({budget for entrant in sizes if (budget := _budget(entrant))})
    scale = fitting([*budgets, *(each.held for found in sizes.values() for each in found if each.held)] or [0])
    count = max(each.number for found in sizes.values() for each in found)
    series = [list(_points(entrant, found, scale, count)) for entrant, found in sizes.items()]
    caption = "After each session that was kept" + ", on a log scale" * scale.is_log + "."
    caption += " Sizes and budgets are means over a folder's runs." * any(e.scored.runs[1:] != [] for e in sizes)
    for state, is_off in (("Off", True), ("Not visible", False)):
        if labels := [e.label for e in entrants if e not in sizes and (e.scored.memory == "none") == is_off]:
            caption += f" {state}: {', '.join(labels)}."
    ticks = thinned([Tick(middle(place, count), str(place + 1)) for place in range(count)], 8)
    levels = [Tick(scale.place(budget), f"budget {size(budget)}") for budget in budgets]
    title = "Memory's size" + " against its budget" * bool(budgets)
    return Plot(title, caption, "session", ticks, scale.ticks(size), series, levels=levels)


def _points(entrant: Entrant, sizes: list[_Size], scale: Scale, count: int) -> Iterator[Point]:
    for number, found in sorted(grouped(sizes, lambda each: each.number).items()):
        held = fmean(each.held for each in found)
        says = size(held) + ", over its budget and undone" * any(each.undone for each in found)
        link = entrant.link({"session": list(dict.fromkeys(each.session for each in found))}) or entrant.link()
        x, y = middle(number - 1, count), scale.place(max(held, scale.low))
        yield Point(entrant, x, y, None, f"session {number}", says, link)


def _budget(entrant: Entrant) -> float | None:
    budgets = [budget for run in entrant.scored.runs if (budget := run.saved.notes.get("memory_budget"))]
    return fmean(budgets) if budgets else None


def _sizes(entrant: Entrant) -> list[_Size]:
    """Under a budget they are as the budget measured them. A folder that stays bare says nothing of memory."""
    footprint = entrant.scored.score.summary.footprint
    seen = {(run.scenario, run.repeat): run.bytes_by_session for run in (footprint.runs if footprint else ())}
    sizes = []
    for run in entrant.scored.runs:
        visible = {name: (held, False) for name, held in seen.get((run.key.scenario, run.repeat), {}).items()}
        known = _measured(run) or visible
        sizes += [_Size(n, name, *known[name]) for n, name in enumerate(run.saved.notes["times"], 1) if name in known]
    return sizes if any(each.held for each in sizes) else []


def _measured(run: GradedRun) -> dict[str, tuple[int, bool]]:
    notes = {name: run.saved.notes.get(note_name(attempt.id)) for name, attempt in run.attempts.items() if attempt.kept}
    measured = {name: SessionMemory(**noted) for name, noted in notes.items() if noted}
    return {name: (each.used, each.undone) for name, each in measured.items()}
