"""Questions on Linear's issues. An export dates a state at `Started`, `Completed`, `Canceled` and `Updated` only."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple

from worldreplay.timelines.events import Event
from worldreplay.timelines.generators.derived.question import Bearings, Question
from worldreplay.timelines.generators.kit import Data, step
from worldreplay.timelines.times import EPOCH

_DATED = re.compile(r"linear:[^:]+:(started|completed|canceled|changed):")
_STATES = ["Backlog", "Todo", "In Progress", "Done", "Canceled"]


class _Move(NamedTuple):
    at: datetime
    state: str
    id: str
    column: str | None
    """None where the importer chose the state or its time."""


class Issues:
    def __init__(self) -> None:
        self._filed: dict[str, tuple[datetime, str, str | None]] = {}
        self._moves: defaultdict[str, list[_Move]] = defaultdict(list)
        self._last = EPOCH

    def note(self, event: Event, at: datetime) -> None:
        args, id = event.args, str(event.id)
        self._last = at if event.app == "linear" else self._last
        if (event.app, event.op) == ("linear", "create_issue"):
            self._filed[f"{args['team']}-{args['number']}"] = at, id, event.actor
        elif (event.app, event.op) == ("linear", "update_issue") and "state" in args:
            dated = _DATED.match(id)
            self._moves[args["issue"]].append(_Move(at, args["state"], id, dated[1] if dated else None))

    def questions(self, bearings: Bearings) -> Iterator[Question]:
        for issue, (at, id, author) in self._filed.items():
            if author and bearings.name_of(author):
                yield _about(issue, "issue-author", {"type": "person"}, author, id, at)
            moves = self._moves[issue]
            for move, following in zip_longest(moves, moves[1:]):
                cutoff, moment = bearings.cutoff(move.at, self._last)
                # An export leaves out what happened between its dates, so only the day of a move is known.
                if move.column and move.state in _STATES and (following is None or following.at > cutoff):
                    type = {"type": "choice", "options": _STATES}
                    yield _about(issue, "issue-state", type, move.state, move.id, cutoff, moment)
            completions = [move for move in moves if move.column == "completed"]
            # Linear gives times in UTC, so the day must be the same there.
            is_done = completions and completions == moves[-1:]
            if is_done and (day := bearings.day_of(moves[-1].at)) == moves[-1].at.date():
                yield _about(issue, "issue-completed", {"type": "date"}, str(day), moves[-1].id, moves[-1].at)


def _about(
    issue: str, kind: str, type: Data, value: str, evidence: str, settled: datetime, moment: str = ""
) -> Question:
    reading = [step("linear_get_issue", id=issue)]
    return Question(kind, issue, {"issue": issue, "moment": moment}, type, value, evidence, settled, reading)
