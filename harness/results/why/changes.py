"""What an action should have changed and what it did, field by field."""

from typing import Literal, NamedTuple

from worldreplay.results.quoting import spelled
from worldreplay.scorer.actions import Difference, tally
from worldreplay.scorer.answers import People, render
from worldreplay.scorer.conditions import outcome_of
from worldreplay.scorer.key import ChangeKey, Condition, TaskKey

_MOST_UNASKED = 5


class Field(NamedTuple):
    name: str
    expected: str
    actual: str
    outcome: str
    """`right`, a diagnosis, `missing` or `unasked`."""


class Change(NamedTuple):
    title: str
    outcome: Literal["made", "made wrongly", "not made", "not asked for"]
    fields: list[Field]


def changes_of(task: TaskKey, made: list[Difference], people: People) -> list[Change]:
    """Whether a change was made is the scorer's finding. A missing one stands beside the write nearest to it."""
    found = tally(task.changes, task.allow, made, people)
    missing = {id(change) for change in found.missing}
    beside: dict[int, Difference] = {}
    for change in sorted(task.changes, key=lambda change: id(change) in missing):
        offered = found.unasked if id(change) in missing else made
        near = [d for d in offered if (d.kind, d.verb) == (change.kind, change.verb) and change.key in (None, d.key)]
        if free := [d for d in near if change.key or d not in beside.values()]:
            beside[id(change)] = max(free, key=lambda d: (_rightness(change, d, people), d not in found.unasked))
    told = []
    for change in task.changes:
        write = beside.get(id(change))
        fields = [_field(condition, write, people) for condition in change.conditions]
        if write and write in found.unasked and write.verb == "updated":
            named = {c.field for other in (*task.changes, *task.allow) for c in other.conditions}
            fields += [field for field in _unasked_fields(write) if field.name not in named]
        title = _title(change.kind, write.key if write else change.key, change.verb)
        told.append(
            Change(title, "made" if id(change) not in missing else "made wrongly" if write else "not made", fields)
        )
    extra = [write for write in found.unasked if write not in beside.values()]
    told += [Change(_title(w.kind, w.key, w.verb), "not asked for", _unasked_fields(w)) for w in extra[:_MOST_UNASKED]]
    if more := len(extra[_MOST_UNASKED:]):
        told.append(Change(f"{more:,} more written", "not asked for", []))
    return told


def _title(kind: str, key: str | None, verb: str) -> str:
    return f"{kind}{f' {spelled(key, 60)}' if key else ''} {verb}"


def _rightness(change: ChangeKey, write: Difference, people: People) -> int:
    return sum(outcome_of(c, write.fields.get(c.field), people) == "right" for c in change.conditions)


def _field(condition: Condition, write: Difference | None, people: People) -> Field:
    if write is None:
        return Field(condition.field, _wanted(condition), "-", "missing")
    actual = write.fields.get(condition.field)
    return Field(condition.field, _wanted(condition), spelled(actual), outcome_of(condition, actual, people))


def _wanted(condition: Condition) -> str:
    if condition.expected is not None:
        return spelled(render(condition.expected.type, condition.expected.value))
    values = [spelled(value, 80) for value in condition.values]
    return " or ".join(values) if condition.test == "one_of" else f"{condition.test} {', '.join(values)}"


def _unasked_fields(write: Difference) -> list[Field]:
    before = write.before or {}
    names = [] if write.verb == "deleted" else [name for name in write.fields if name in write.changed_fields()]
    return [
        Field(name, f"still {spelled(before.get(name))}" if before else "-", spelled(write.fields[name]), "unasked")
        for name in names
        if before or write.fields[name] not in ("", [], {})
    ]
