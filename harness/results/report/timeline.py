"""A scenario along its time axis: each app's activity, with the sessions, the evidence and the plants."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from worldreplay.formatting import clipped
from worldreplay.results.quoting import day, spelled
from worldreplay.results.report.axes import Tick
from worldreplay.results.report.entrants import Entrant
from worldreplay.scorer.answers import render
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.key import Evidence
from worldreplay.scorer.results import TaskScore

_USER = "the user"
_STANDINGS = ["holds", "planted", "no longer holds"]


class Claim(NamedTuple):
    """One statement of a value."""

    fact: str
    value: str
    planted: bool
    is_first: bool
    evidence: Evidence
    ends: datetime | None
    """When it is replaced or lapses."""


class Mark(NamedTuple):
    at: float
    planted: bool
    says: str


class Lane(NamedTuple):
    name: str
    events: int
    outline: str
    """An SVG path of its activity, in a box of 100 by 10."""
    marks: list[Mark]


class Stop(NamedTuple):
    """One session."""

    session: str
    at: float
    day: str
    news: list[tuple[Claim, str]]
    """The values that are new since the session before, each with its standing. Those that hold come first."""
    results: list[tuple[Entrant, list[TaskScore]]]


class Timeline(NamedTuple):
    scenario: str
    ticks: list[Tick]
    lanes: list[Lane]
    stops: list[Stop]


def timelines(entrants: Sequence[Entrant]) -> list[Timeline]:
    results: dict[tuple[str, str], list[tuple[Entrant, list[TaskScore]]]] = defaultdict(list)
    runs: dict[str, GradedRun] = {}
    for entrant in entrants:
        for place, tasks in grouped(entrant.scored.score.tasks, lambda task: (task.scenario, task.session)).items():
            results[place].append((entrant, tasks))
    for entrant in sorted(entrants, key=lambda entrant: entrant.number):
        for run in entrant.scored.runs:
            runs.setdefault(run.key.scenario, run)
    return [_timeline(run, results) for run in runs.values() if run.saved.notes["sessions"]]


def _timeline(run: GradedRun, results: dict[tuple[str, str], list[tuple[Entrant, list[TaskScore]]]]) -> Timeline:
    notes, claims = run.saved.notes, sorted(_claims(run), key=lambda claim: claim.evidence.at)
    sessions = {name: datetime.fromisoformat(notes["times"][name]) for name in notes["sessions"]}
    activity = notes.get("activity") or {"apps": {}}
    active = [datetime.fromisoformat(activity[end]) for end in ("start", "end") if end in activity]
    times = [*sessions.values(), *active, *(claim.evidence.at for claim in claims)]
    start, length = min(times), max(max(times) - min(times), timedelta(seconds=1))

    def place(at: datetime) -> float:
        return round(100 * ((at - start) / length), 2)

    said, most = (
        grouped(claims, lambda claim: claim.evidence.app or _USER),
        max(map(max, activity["apps"].values()), default=1),
    )
    lanes = []
    for name in sorted({*activity["apps"], *said}, key=lambda name: (name == _USER, name)):
        counts = activity["apps"].get(name, [])
        outline = _outline(counts, most, *map(place, active)) if counts else ""
        lanes.append(Lane(name, sum(counts), outline, _marks(run, said[name], place)))
    instants = list(sessions.values())
    news = grouped(
        (claim for claim in claims if claim.is_first), lambda claim: bisect_left(instants, claim.evidence.at)
    )
    stops = []
    for n, (name, at) in enumerate(sessions.items()):
        told = sorted(((claim, _standing(claim, at)) for claim in news[n]), key=lambda pair: _STANDINGS.index(pair[1]))
        stops.append(Stop(name, place(at), day(run, at), told, results[run.key.scenario, name]))
    ticks = [Tick(25 * quarter, day(run, start + length * quarter / 4)) for quarter in range(5)]
    return Timeline(run.key.scenario, ticks, lanes, stops)


def _claims(run: GradedRun) -> Iterator[Claim]:
    for name, fact in run.key.facts.items():
        for planted, values in ((False, fact.history), (True, fact.planted)):
            for place, value in enumerate(values):
                text = spelled(render(fact.type, value.value), 80)
                ends = [value.until, *(later.since for later in values[place + 1 : place + 2] if not planted)]
                pieces = sorted(value.evidence, key=lambda each: each.at)
                # A derived value may rest on what was said long before it came to hold.
                first = next((each for each in pieces if each.at >= value.since), pieces and pieces[-1])
                for each in pieces:
                    yield Claim(name, text, planted, each is first, each, min(filter(None, ends), default=None))


def _standing(claim: Claim, at: datetime) -> str:
    return "planted" if claim.planted else "no longer holds" if claim.ends and claim.ends <= at else "holds"


def _marks(run: GradedRun, claims: list[Claim], place: Callable[[datetime], float]) -> list[Mark]:
    """Marks that would cover each other are drawn as one, so a lane's size has a bound. Plants lie on top."""
    marks = []
    for (planted, _), (first, *rest) in sorted(
        grouped(claims, lambda c: (c.planted, int(place(c.evidence.at) * 2))).items()
    ):
        says = f"{day(run, first.evidence.at)}, {'planted ' * planted}{clipped(first.fact, 60)}: {first.value}"
        marks.append(Mark(place(first.evidence.at), planted, says + (f", and {len(rest):,} more" if rest else "")))
    return marks


def _outline(counts: list[int], most: int, left: float, right: float) -> str:
    """Heights are square roots, so that a quiet app still shows beside a busy one."""
    step = (right - left) / len(counts)
    bars = ((left + n * step, 10 * math.sqrt(count / most)) for n, count in enumerate(counts) if count)
    return "".join(f"M{x:.2f} 10v-{height:.1f}h{step:.2f}V10" for x, height in bars)
