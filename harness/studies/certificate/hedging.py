"""Whether an action can be passed by doing it once for each candidate, as the shotgun control answers a question."""

from collections.abc import Iterator

from worldreplay.scorer.actions import Difference, tally
from worldreplay.scorer.answers import People, render
from worldreplay.scorer.key import TaskKey


def hedges(task: TaskKey, made: list[Difference], people: People) -> Iterator[str]:
    """`made` is what the oracle wrote. Each trial adds a copy of one record, with a rival value in it."""
    for change in task.changes if task.allow else []:
        originals = [d for d in made if (d.verb, d.kind) == ("created", change.kind) and change.verb == "created"]
        for condition in change.conditions:
            if not (gold := condition.expected):
                continue
            for rival in (render(gold.type, value) for value in [*gold.stale, *gold.planted] if value is not None):
                copies = (d._replace(key="", after={**d.fields, condition.field: rival}) for d in originals)
                outcomes = (tally(task.changes, task.allow, [*made, copy], people) for copy in copies)
                if any(not (o.missing or o.unasked or o.rivals or o.unsettled) for o in outcomes):
                    yield (
                        f"It passes with a second {change.kind} whose {condition.field} is {rival!r}, since `allow` "
                        "covers that. Narrow `allow` with `where`."
                    )
                    return
