"""The task list's data. Runs of one scenario quote much the same evidence, so each line of markup is kept once."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worldreplay.results.report.entrants import Entrant
from worldreplay.results.report.filters import AGES
from worldreplay.results.why.facts import Traces
from worldreplay.results.why.story import Story, Teller
from worldreplay.timelines.progress import tracked

_ALWAYS_OFFERED = ("run", "scenario", "verdict", "skill", "needs", "age", "change", "session")
_ORDERS = {"verdict": ["passed", "failed"], "age": list(AGES)}


class Filter(NamedTuple):
    name: str
    is_offered: bool
    """The others appear only when a chart's link sets them."""
    places: list[tuple[str, list[int]]]
    """Each value, with the places in the list of the tasks that have it."""


class TaskList:
    def __init__(self, entrants: Sequence[Entrant]) -> None:
        self._entrants = sorted(entrants, key=lambda entrant: entrant.number)
        self._lines: dict[str, int] = {}

    def stories(self) -> Iterator[tuple[Entrant, int, Story]]:
        traces: Traces = {}
        for entrant in tracked(self._entrants, "Explaining tasks"):
            tell = Teller(entrant.scored, traces).tell
            yield from ((entrant, number, tell(task)) for number, task in enumerate(entrant.scored.score.tasks, 1))

    def packed(self, markup: str) -> str:
        """The numbers of its lines, from which the page's script puts it together again."""
        return " ".join(str(self._lines.setdefault(line, len(self._lines))) for line in str(markup).split("\n"))

    @property
    def lines(self) -> list[str]:
        return list(self._lines)

    def filters(self) -> list[Filter]:
        found: dict[str, dict[str, list[int]]] = {name: defaultdict(list) for name in _ALWAYS_OFFERED}
        start = 0
        for entrant in self._entrants:
            tasks = entrant.scored.score.tasks
            places = {id(task): place for place, task in enumerate(tasks, start)}
            start += len(tasks)
            for name, values in {"run": {entrant.label: tasks}, **entrant.groups}.items():
                for value, members in values.items():
                    found.setdefault(name, defaultdict(list))[value] += (places[id(task)] for task in members)
        return [
            Filter(name, name in _ALWAYS_OFFERED and len(values) > 1, _ordered(name, values))
            for name, values in found.items()
        ]


def _ordered(name: str, values: dict[str, list[int]]) -> list[tuple[str, list[int]]]:
    return [(value, values[value]) for value in dict.fromkeys([*_ORDERS.get(name, ()), *values]) if value in values]
