"""The charts that have axes: correctness over time, by the age of its evidence, and against its price."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from worldreplay.formatting import clipped, dollars, percent, seconds, size, span
from worldreplay.results.report.axes import SHARES, Tick, fitting, middle, thinned
from worldreplay.results.report.entrants import Entrant, Filters
from worldreplay.results.report.filters import AGES
from worldreplay.scorer.comparison import cost_per_task
from worldreplay.scorer.metrics import clustered
from worldreplay.scorer.results import Interval
from worldreplay.scorer.statistics import mean_interval

_MOST_COLUMNS = 10
_PANELS = {
    None: ("All tasks", "{} at each checkpoint."),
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
    link: str | None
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
    levels: list[Tick] = []
    """Lines across it, such as a budget."""
    is_scatter: bool = False


def by_checkpoint(entrants: Sequence[Entrant]) -> list[Plot]:
    times: dict[str, datetime] = {}
    for key in (key for entrant in entrants for run in entrant.scored.runs for key in run.key.tasks):
        times[key.checkpoint] = min(key.at, times.get(key.checkpoint, key.at))
    names = sorted(times, key=times.__getitem__)
    pool = math.ceil(len(names) / _MOST_COLUMNS) or 1
    x_title = "checkpoint" if pool == 1 else f"checkpoints in {pool}s, named by the first"

    def panel(kind: str | None) -> Plot | None:
        only = {"change": [kind]} if kind else {}
        columns = {names[n]: {"checkpoint": names[n : n + pool], **only} for n in range(0, len(names), pool)}
        return _correctness(*_PANELS[kind], x_title, columns, entrants)

    return list(filter(None, map(panel, _PANELS)))


def by_age(entrants: Sequence[Entrant]) -> Plot | None:
    met = {band for entrant in entrants for band in entrant.groups.get("age", {})}
    columns = {band: {"age": [band]} for band in AGES if band in met}
    caption = "{} by how far back a task must reach."
    return _correctness("By age of the evidence", caption, "age of the oldest piece needed", columns, entrants)


def over_follow_ups(entrants: Sequence[Entrant]) -> Plot | None:
    last = max((task.position for entrant in entrants for task in entrant.scored.score.tasks), default=1)
    positions = [str(position) for position in range(1, last + 1)]
    columns = {position: {"position": [position]} for position in positions[: _MOST_COLUMNS - 1]}
    if rest := positions[_MOST_COLUMNS - 1 :]:
        columns[f"{_MOST_COLUMNS}+"] = {"position": rest}
    caption = "{} as one question leads to the next."
    return _correctness("Follow-ups", caption, "position", columns, entrants) if last > 1 else None


def against_cost(entrants: Sequence[Entrant]) -> Plot | None:
    if plot := _trade_off("cost", "dollars per task", entrants, lambda e: cost_per_task(e.scored.score), dollars):
        return plot

    def output(entrant: Entrant) -> float:
        return entrant.scored.score.summary.calls.output_bytes / len(entrant.scored.score.tasks)

    return _trade_off("cost", "tool output per task (no dollars known)", entrants, output, size)


def against_latency(entrants: Sequence[Entrant]) -> Plot | None:
    return _trade_off(
        "latency",
        "median latency",
        entrants,
        lambda e: e.scored.score.summary.latency_p50_s,
        seconds,
    )


def _correctness(
    title: str, caption: str, x_title: str, columns: Mapping[str, Filters], entrants: Sequence[Entrant]
) -> Plot | None:
    """A column that has an unscored task is not drawn, since its correctness is not known."""
    caption = caption.format(entrants[0].measure)
    if not columns:
        return None

    def points(entrant: Entrant) -> Iterator[Point]:
        aside = (entrant.place - (len(entrants) - 1) / 2) * min(2.4, 40 / len(columns) / len(entrants))
        for place, (label, filters) in enumerate(columns.items()):
            if (tasks := entrant.tasks(filters)) and all(task.score is not None for task in tasks):
                yield _point(entrant, round(middle(place, len(columns)) + aside, 2), label, filters)

    room = max(1, 40 // (1 + min(14, max(map(len, columns)))))
    ticks = thinned(
        [Tick(middle(place, len(columns)), clipped(label, 14)) for place, label in enumerate(columns)], room
    )
    series = [list(points(entrant)) for entrant in entrants]
    return Plot(title, caption, x_title, ticks, SHARES.ticks(percent), series) if any(series) else None


def _point(entrant: Entrant, x: float, where: str, filters: Filters) -> Point:
    tasks = entrant.tasks(filters)
    mean, interval = fmean(task.score or 0 for task in tasks), mean_interval(clustered(tasks, lambda t: t.score or 0))
    says = f"{percent(mean)} of {len(tasks):,}" + (f" ({span(interval)})" if interval else "")
    whiskers = interval and (SHARES.place(interval[0]), SHARES.place(interval[1]))
    return Point(entrant, x, SHARES.place(mean), whiskers, where, says, entrant.link(filters))


def _trade_off(
    against: str,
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
    points = {e: _point(e, scale.place(price), word(price), {}) for e, price in prices.items()}
    rivals = {e: (price, e.scored.score.summary.correctness or 0) for e, price in prices.items() if _competes(e)}
    front = [e for e in rivals if not any(_beats(other, rivals[e]) for other in rivals.values())]
    caption = "Ringed runs are on the Pareto front." if front else "No run is on the Pareto front."
    caption += " Controls never are." * any(entrant.scored.role == "control" for entrant in prices)
    if unknown := [entrant.label for entrant in entrants if entrant not in prices]:
        caption += f" Not known: {', '.join(unknown)}."
    x_title += " (log scale)" * scale.is_log
    series = [[point] for point in _named(list(points.values()))]
    on_front = sorted((point for (point,) in series if point.entrant in front), key=lambda point: point.x)
    title = f"{entrants[0].measure} against {against}"
    return Plot(title, caption, x_title, scale.ticks(word), SHARES.ticks(percent), series, on_front, is_scatter=True)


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
    return entrant.scored.role != "control" and entrant.is_comparable


def _beats(one: tuple[float, float], other: tuple[float, float]) -> bool:
    """Each is a price and a correctness."""
    return one != other and one[0] <= other[0] and one[1] >= other[1]
