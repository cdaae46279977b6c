"""The runs of one report, in order of rank, each with a name and a mark that it keeps throughout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from worldreplay.results.ranking import Ranked, Ranking, difference_in_tasks
from worldreplay.results.report.filters import Groups, groups_of
from worldreplay.results.scored import Scored
from worldreplay.scorer.results import TaskScore

_MARKS = 8
_MOST_DRAWN = 6

Filters = Mapping[str, Sequence[str]]
"""A task must have one of the values of each."""


@dataclass(frozen=True, eq=False)
class Entrant:
    number: int
    """Its place among the runs as they were given, from 0."""
    place: int
    """Its place in the ranking, from 0."""
    row: Ranked
    scored: Scored
    groups: Groups
    is_comparable: bool

    @property
    def label(self) -> str:
        return self.row.name

    @property
    def measure(self) -> str:
        return self.scored.score.summary.measure.capitalize()

    @property
    def colour(self) -> int:
        return self.place % _MARKS

    @property
    def shape(self) -> int:
        return (self.place + self.place // _MARKS) % _MARKS

    @property
    def is_drawn(self) -> bool:
        """Whether its lines are drawn before the reader chooses."""
        return self.place < _MOST_DRAWN

    @property
    def caveats(self) -> list[str]:
        return [*self.row.caveats, *([] if self.is_comparable else [self.row.unranked or ""])]

    def tasks(self, filters: Filters) -> list[TaskScore]:
        tasks = self.scored.score.tasks
        for name, values in filters.items():
            passing = {id(task) for value in values for task in self.groups.get(name, {}).get(value, ())}
            tasks = [task for task in tasks if id(task) in passing]
        return tasks

    def link(self, filters: Filters | None = None) -> str | None:
        """The address of its tasks that pass these filters. None if it has no such tasks."""
        pairs = [("run", self.label)]
        for name, values in (filters or {}).items():
            if not (met := [(name, value) for value in values if value in self.groups.get(name, {})]):
                return None
            pairs += met
        return f"#tasks?{urlencode(pairs, errors='replace')}"


def entrants(runs: Mapping[str, Scored], ranking: Ranking) -> list[Entrant]:
    names, first = list(runs), next(iter(runs.values()))
    rows = ((place, row, runs[row.name]) for place, row in enumerate(ranking.rows))
    return [
        Entrant(names.index(row.name), place, row, run, groups_of(run), not difference_in_tasks(first, run))
        for place, row, run in rows
    ]
