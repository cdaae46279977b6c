"""The charts that have axes: correctness over time and over follow-ups, its price, and the growth of memory."""

import math
from collections.abc import Callable, Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from worldreplay.formatting import dollars, percent, seconds
from worldreplay.results.report.axes import SHARES, Tick, fitting, from_zero, thinned
from worldreplay.results.report.entrants import Entrant
from worldreplay.results.why.facts import change_kind
from worldreplay.results.wording import clipped, percents, size
from worldreplay.scorer.comparison import cost_per_task
from worldreplay.scorer.grading import grouped
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.metrics import clustered
from worldreplay.scorer.results import Interval, TaskScore
from worldreplay.scorer.statistics import mean_interval

_MOST_COLUMNS = 10
_PANELS = {
    None: ("All tasks", "Correctness at each checkpoint."),
    "retention": ("Retention", "Tasks on what has not changed."),
    "update": ("Update", "Tasks on what has been replaced."),
}


class Point(NamedTuple):
    entrant: Entrant
    x: float
    y: float
    span: Interval | None
    where: str
    says: str
    side: int = 0
    """Where its run's name stands: -1 for the left, 1 for the right, 0 for nowhere."""


class Plot(NamedTuple):
    title: str
    caption: str
    x_title: str
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    series: list[list[Point]]
    """The points of each are joined."""
    front: list[Point] = []


def by_checkpoint(entrants: Sequence[Entrant]) -> list[Plot]:
    times: dict[str, datetime] = {}
    for key in (key for entrant in entrants for run in entrant.scored.runs for key in run.key.tasks):
        times[key.checkpoint] = min(key.at, times.get(key.checkpoint, key.at))
    names = sorted(times, key=times.__getitem__)
    pool = math.ceil(len(names) / _MOST_COLUMNS) or 1
    column = {name: place // pool for place, name in enumerate(names)}
    x_title = "checkpoint" if pool == 1 else f"checkpoints in {pool}s, named by the first"

    def panel(kind: str | None) -> Plot:
        def column_of(key: TaskKey) -> int | None:
            return column[key.checkpoint] if kind in (None, change_kind(key)) else None

        return _correctness(*_PANELS[kind], x_title, names[::pool], entrants, column_of)

    return [plot for plot in map(panel, _PANELS if names else ()) if any(plot.series)]


def over_follow_ups(entrants: Sequence[Entrant]) -> Plot | None:
    last = min(_MOST_COLUMNS, max((task.position for e in entrants for task in e.scored.score.tasks), default=1))
    if last == 1:
        return None
    labels = [f"{position}{'+' * (position == _MOST_COLUMNS)}" for position in range(1, last + 1)]
    caption = "Correctness as one question leads to the next."
    return _correctness("Follow-ups", caption, "position", labels, entrants, lambda key: min(key.position, last) - 1)


def against_cost(entrants: Sequence[Entrant]) -> Plot | None:
    if plot := _trade_off(
        "Against cost", "dollars per task", entrants, lambda e: cost_per_task(e.scored.score), dollars
    ):
        return plot

    def output(entrant: Entrant) -> float:
        return entrant.scored.score.summary.calls.output_bytes / len(entrant.scored.score.tasks)

    return _trade_off("Against cost", "tool output per task (no dollars known)", entrants, output, size)


def against_latency(entrants: Sequence[Entrant]) -> Plot | None:
    return _trade_off(
        "Against latency", "median latency", entrants, lambda e: e.scored.score.summary.latency_p50_s, seconds
    )


def memory_growth(entrants: Sequence[Entrant]) -> Plot | None:
    sizes = [_mean_sizes(entrant) for entrant in entrants]
    if not any(sizes):
        return None
    scale, count = (
        from_zero([held for each in sizes for held in each.values()]),
        max(max(each, default=0) for each in sizes),
    )
    places = [_middle(place, count) for place in range(count)]
    series = [
        [Point(entrant, places[n - 1], scale.place(held), None, f"session {n}", size(held)) for n, held in each.items()]
        for entrant, each in zip(entrants, sizes, strict=True)
    ]
    caption = "Its size after each session that was kept."
    others = [entrant for entrant, each in zip(entrants, sizes, strict=True) if not each]
    for state, is_off in (("Off", True), ("Not visible", False)):
        if labels := [entrant.label for entrant in others if (entrant.scored.memory == "none") == is_off]:
            caption += f" {state}: {', '.join(labels)}."
    ticks = thinned([Tick(at, str(number)) for number, at in enumerate(places, 1)], 8)
    return Plot("Memory growth", caption, "session", ticks, scale.ticks(size), series)


def _mean_sizes(entrant: Entrant) -> dict[int, float]:
    """Under each session's number, over the folder's runs. A folder that stays bare says nothing of memory."""
    footprint = entrant.scored.score.summary.footprint
    sessions = {run.key.scenario: run.saved.notes["times"] for run in entrant.scored.runs}
    numbered = [
        (number, run.bytes_by_session[session])
        for run in (footprint.runs if footprint else ())
        for number, session in enumerate(sessions[run.scenario], 1)
        if session in run.bytes_by_session
    ]
    if not any(held for _, held in numbered):
        return {}
    return {n: fmean(held for _, held in pairs) for n, pairs in sorted(grouped(numbered, lambda pair: pair[0]).items())}


def _middle(place: int, count: int) -> float:
    return round(100 * (place + 0.5) / count, 2)


def _correctness(
    title: str,
    caption: str,
    x_title: str,
    labels: list[str],
    entrants: Sequence[Entrant],
    column_of: Callable[[TaskKey], int | None],
) -> Plot:
    """A column that has an unscored task is not drawn, since its correctness is not known."""

    def points(entrant: Entrant) -> list[Point]:
        scored = entrant.scored
        columns = grouped(scored.score.tasks, lambda task: column_of(scored.run_of(task).key.by_id[task.id]))
        aside = (entrant.number - (len(entrants) - 1) / 2) * min(2.4, 55 / len(labels) / len(entrants))
        return [
            _point(entrant, round(_middle(place, len(labels)) + aside, 2), label, columns[place])
            for place, label in enumerate(labels)
            if columns[place] and all(task.score is not None for task in columns[place])
        ]

    room = max(1, 36 // (1 + min(14, max(map(len, labels), default=1))))
    ticks = thinned([Tick(_middle(place, len(labels)), clipped(label, 14)) for place, label in enumerate(labels)], room)
    return Plot(title, caption, x_title, ticks, SHARES.ticks(percent), list(map(points, entrants)))


def _point(entrant: Entrant, x: float, where: str, tasks: list[TaskScore]) -> Point:
    mean, interval = fmean(task.score or 0 for task in tasks), mean_interval(clustered(tasks, lambda t: t.score or 0))
    says = f"{percent(mean)} of {len(tasks):,}" + (f" ({percents(interval)})" if interval else "")
    return Point(
        entrant, x, SHARES.place(mean), interval and (SHARES.place(interval[0]), SHARES.place(interval[1])), where, says
    )


def _trade_off(
    title: str,
    x_title: str,
    entrants: Sequence[Entrant],
    price_of: Callable[[Entrant], float | None],
    word: Callable[[float], str],
) -> Plot | None:
    whole = (entrant for entrant in entrants if entrant.scored.score.summary.correctness is not None)
    prices = {entrant: price for entrant in whole if (price := price_of(entrant)) is not None}
    if not prices:
        return None
    scale = fitting(list(prices.values()))
    points = {e: _point(e, scale.place(price), word(price), e.scored.score.tasks) for e, price in prices.items()}
    rivals = {e: (price, e.scored.score.summary.correctness or 0) for e, price in prices.items() if _competes(e)}
    front = [e for e in rivals if not any(_beats(other, rivals[e]) for other in rivals.values())]
    caption = "Ringed runs are on the Pareto front." if front else "No run is on the Pareto front."
    caption += " Controls never are." * any(entrant.scored.role == "control" for entrant in prices)
    if unknown := [entrant.label for entrant in entrants if entrant not in prices]:
        caption += f" Not known: {', '.join(unknown)}."
    x_title += " (log scale)" * scale.is_log
    series = [[point] for point in _named(list(points.values()))]
    on_front = sorted((point for (point,) in series if point.entrant in front), key=lambda point: point.x)
    return Plot(title, caption, x_title, scale.ticks(word), SHARES.ticks(percent), series, on_front)


def _named(points: list[Point]) -> list[Point]:
    """Each gets its name on a side that has room for it even on a phone, if there is one."""
    taken = [(point.x - 2, point.x + 2, point.y) for point in points]
    for place, point in enumerate(points):
        width = 2.6 * len(point.entrant.label) + 6
        others = [box for number, box in enumerate(taken) if number != place and abs(box[2] - point.y) < 8]
        for side in (1, -1):
            left, right = sorted((point.x + 2.5 * side, point.x + width * side))
            if left >= 0 and right <= 108 and not any(left < end and start < right for start, end, _ in others):
                taken.append((left, right, point.y))
                points[place] = point._replace(side=side)
                break
    return points


def _competes(entrant: Entrant) -> bool:
    return entrant.scored.role != "control" and not entrant.unlike


def _beats(one: tuple[float, float], other: tuple[float, float]) -> bool:
    """Each is a price and a correctness."""
    return one != other and one[0] <= other[0] and one[1] >= other[1]
