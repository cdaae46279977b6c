"""What is true of the user at each checkpoint, and what had been true before."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import JsonValue

from worldreplay.timelines.importers.dynamicmem.packs import Checkpoint
from worldreplay.timelines.values import leaves

_UNSCORED = ("priority", "schedule_date", "schedule_dates")


class State(NamedTuple):
    """One attribute, habit or preference at one checkpoint."""

    value: JsonValue
    stale: list[JsonValue]
    change: Literal["retention", "update"] | None
    """None at the first checkpoint, for what is new, and for what changed before the last checkpoint."""


@dataclass
class _Course:
    """What the checkpoints so far have said of one state."""

    is_original: bool
    """Whether it has stood unchanged since the first checkpoint."""
    latest: JsonValue = None
    values: list[JsonValue] = field(default_factory=list)
    claims: list[dict[str, Any]] = field(default_factory=list)
    seen_logs: int = 0


class States:
    """Takes the checkpoints in order."""

    def __init__(self, log_ids: list[str]) -> None:
        self._places = {id: place for place, id in enumerate(log_ids)}
        self._courses: dict[str, _Course] = {}
        self._checkpoints = 0

    def at(self, checkpoint: Checkpoint, instant: str) -> dict[str, State]:
        """Each state by its key. One that has only ended has no value to ask for, and is left out."""
        self._checkpoints += 1
        states = {}
        for family, members in checkpoint.validated_snapshot_state.items():
            for name, given in members.items():
                before, value = _transition(given)
                if value in (None, "", {}):
                    continue
                course = self._courses.setdefault(f"{family}:{name}", _Course(self._checkpoints == 1))
                if course.latest is None or differs(course.latest, value):
                    observed = checkpoint.state_observability.get(family, {}).get(name)
                    logs = observed.evidence_app_log_ids if observed else []
                    self._claim(course, value, instant, logs, checkpoint.as_of.log_index)
                states[f"{family}:{name}"] = self._advance(course, before, value)
                course.seen_logs = checkpoint.as_of.log_index + 1
        return states

    def facts(self) -> dict[str, Any]:
        return {key: {"type": "prose", "history": course.claims} for key, course in self._courses.items()}

    def _claim(self, course: _Course, value: JsonValue, instant: str, logs: list[str], cut: int) -> None:
        """The dataset lists the evidence for the old value too. Only logs since then can tell of the new one."""
        evidence = [id for id in logs if course.seen_logs <= self._places.get(id, -1) <= cut]
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        course.claims.append({"value": text, "from": instant, "evidence": evidence})

    def _advance(self, course: _Course, before: JsonValue, value: JsonValue) -> State:
        last = before if course.latest is None else course.latest
        has_changed = self._checkpoints > 1 and last is not None and differs(last, value)
        course.is_original &= not has_changed
        course.values += [old for old in [before] if old is not None and old not in course.values]
        course.values += [value] * (value not in course.values)
        course.latest = value
        stale = [old for old in course.values if differs(old, value)]
        if has_changed:
            return State(value, stale, "update")
        return State(value, stale, "retention" if course.is_original and self._checkpoints > 1 else None)


def differs(old: JsonValue, new: JsonValue) -> bool:
    """A later checkpoint often knows more fields of a habit than an earlier one, which is no change."""
    before, after = leaves(old), leaves(new)
    shared = before.keys() & after.keys()
    if not shared:
        return not (isinstance(old, dict) and isinstance(new, dict))
    return any(_unordered(before[name]) != _unordered(after[name]) for name in shared)


def _unordered(value: JsonValue) -> object:
    return sorted(map(str, value)) if isinstance(value, list) else value


def _transition(given: JsonValue) -> tuple[JsonValue, JsonValue]:
    if isinstance(given, dict) and given and set(given) <= {"from", "to"}:
        return _scored(given.get("from")) or None, _scored(given.get("to"))
    return None, _scored(given)


def _scored(value: JsonValue) -> JsonValue:
    if not isinstance(value, dict):
        return value
    return {name: _scored(part) for name, part in value.items() if name not in _UNSCORED}
