"""The thresholds of difficulty. They gate generated worlds, and are only reported for other scenarios."""

import lzma
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

from pydantic import BaseModel, computed_field

from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.studies.certificate.notes import read_notes
from worldreplay.studies.certificate.offers import offered
from worldreplay.studies.certificate.searching import found_by_search
from worldreplay.studies.certificate.shortcuts import Shortcuts
from worldreplay.timelines.scenario import Scenario

Name = Literal["search", "commonest", "first", "last", "reuse", "notes", "budget", "compression"]

_LIMITS: dict[Name, tuple[str, float]] = {
    "search": ("memory tasks that one search gives all the evidence for", 0.3),
    "commonest": ("conflict tasks that the commonest answer passes", 0.3),
    "first": ("conflict tasks that the first value passes", 0.3),
    "last": ("conflict tasks that the last value passes", 0.3),
    "reuse": ("tasks that one event is evidence for", 3),
    "notes": ("memory tasks that the reference notes answer", 1),
    "budget": ("the budget, over the notes at their largest", 2),
    "compression": ("the feeds under xz, over the budget", 4),
}
_STATISTICAL = ("search", "commonest", "first", "last")
"""One small world has too few tasks to be judged by these."""


class Threshold(BaseModel):
    name: Name
    count: int
    of: int
    gates: bool

    @computed_field  # type: ignore[prop-decorator]
    @property
    def value(self) -> float:
        return self.count / self.of

    @computed_field  # type: ignore[prop-decorator]
    @property
    def limit(self) -> float:
        return _LIMITS[self.name][1]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def is_met(self) -> bool:
        return self.value >= self.limit if self.is_floor else self.value <= self.limit

    @property
    def description(self) -> str:
        return _LIMITS[self.name][0]

    @property
    def is_floor(self) -> bool:
        return self.name in ("notes", "budget", "compression")

    @property
    def is_share(self) -> bool:
        return self.name in (*_STATISTICAL, "notes")

    @property
    def fails(self) -> bool:
        return self.gates and not self.is_met


def thresholds(scenario: Scenario, oracle: GradedRun, guesses: Shortcuts) -> list[Threshold]:
    """Those that the scenario gives something to measure."""

    def gates(name: Name) -> bool:
        return scenario.size == "full" or (scenario.size == "small" and name not in _STATISTICAL)

    measured = _measured(scenario, oracle, guesses)
    return [Threshold(name=name, count=count, of=of, gates=gates(name)) for name, count, of in measured if of]


def pooled(worlds: Sequence[Sequence[Threshold]]) -> list[Threshold]:
    if len(worlds) < 2:
        return []
    alike = grouped((each for world in worlds for each in world if each.name in _STATISTICAL), lambda each: each.name)
    return [
        Threshold(name=name, count=sum(each.count for each in parts), of=sum(each.of for each in parts), gates=True)
        for name, parts in alike.items()
    ]


def _measured(scenario: Scenario, oracle: GradedRun, guesses: Shortcuts) -> Iterator[tuple[Name, int, int]]:
    key = oracle.key
    found = found_by_search(oracle)
    yield "search", sum(found.values()), len(found)
    if rates := guesses.tasks.conflict:
        shares: dict[Name, float | None] = {"commonest": rates.commonest, "first": rates.first, "last": rates.last}
        yield from (
            (name, round(share * rates.count), rates.count) for name, share in shares.items() if share is not None
        )
    events = ({e.event for value in key.values_for(task) for e in value.evidence if e.event} for task in key.tasks)
    uses = Counter(chain.from_iterable(events))
    yield "reuse", max(uses.values(), default=0), bool(uses)
    if scenario.memory_budget:
        answered, peak = read_notes(scenario, key)
        yield "notes", sum(answered.values()), len(answered) if peak or scenario.size else 0
        yield "budget", scenario.memory_budget, peak
        feeds = "".join(f"{item.line}\n" for call in oracle.calls if call.tool == "read_feed" for item in offered(call))
        yield "compression", len(lzma.compress(feeds.encode())), scenario.memory_budget
