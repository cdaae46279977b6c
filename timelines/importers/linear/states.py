"""The states that an issue is known to have passed through. The export names only its last, and gives no types."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from worldreplay.timelines.importers.linear.rows import Issue

USUAL = {
    "triage": "triage",
    "backlog": "backlog",
    "todo": "unstarted",
    "in progress": "started",
    "in review": "started",
    "done": "completed",
    "canceled": "canceled",
    "duplicate": "duplicate",
}
"""The type of each state that a team starts with."""

_STEPS = (
    ("Triaged", "backlog", "Backlog"),
    ("Started", "started", "In Progress"),
    ("Completed", "completed", "Done"),
    ("Canceled", "canceled", "Canceled"),
)
"""Each dated column, the type of state that it marks the entry into, and that type's usual name."""
_HINTS = {
    "backlog": "backlog|icebox|idea|someday",
    "canceled": "cancel|won.?t |reject",
    "completed": "^(?:complete|closed|shipped|released)",
    "started": "progress|review|doing",
}


class Step(NamedTuple):
    at: int
    state: str


def types_of(issues: Iterable[Issue]) -> dict[tuple[str, str], str]:
    """By team and folded name. A state of a team's own is of the type that most of its issues' dates point to."""
    votes: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for issue in issues:
        name = issue["Status"].casefold()
        dated = [
            (issue.times[column], n, type) for n, (column, type, _) in enumerate(_STEPS[1:]) if column in issue.times
        ]
        hinted = next((type for type, hint in _HINTS.items() if re.search(hint, name)), "unstarted")
        votes[issue.key, name][USUAL.get(name) or (max(dated)[2] if dated else hinted)] += 1
    return {state: types.most_common(1)[0][0] for state, types in votes.items()}


def course(issue: Issue, last: str, type: str) -> list[Step]:
    """From its creation on. The last state comes at its own date if it has one, or else when the row is settled."""
    steps = [Step(issue.created, "Triage" if "Triaged" in issue.times or type == "triage" else "Backlog")]
    for column, entered, usual in _STEPS:
        if column in issue.times:
            # A team may have several started states, and Started only dates the first that the issue was in.
            final = entered in ("completed", "canceled") and entered == type.replace("duplicate", "canceled")
            steps.append(Step(max(issue.times[column], issue.created), last if final and last else usual))
    steps.sort(key=lambda step: step.at)
    if last and steps[-1].state.casefold() != last.casefold():
        steps.append(Step(issue.settled, last))
    return list({step.at: step for step in steps}.values())


def dated_by(issue: Issue, at: int) -> str:
    """For an event's id: the column that gives this time, or "changed" for `Updated`. Derived tasks go by it."""
    return next((column.lower() for column, _, _ in reversed(_STEPS) if issue.times.get(column) == at), "changed")
