"""A run's log as JSON Lines, in the order in which things happened."""

from collections.abc import Iterable, Iterator
from typing import Any

from worldreplay.environments.log.folder import Manifest
from worldreplay.environments.log.tables import Attempt, Call
from worldreplay.scorer.grading import GradedRun, grouped

Line = dict[str, Any]

_CALL = {"id", "attempt", "exchange", "tool", "app", "arguments", "outcome", "reply", "started", "seconds"}
_WRITE = {"kind", "key", "incidental", "before", "after"}


def log_lines(manifest: Manifest, runs: Iterable[GradedRun]) -> Iterator[Line]:
    for run in runs:
        which = {"scenario": run.key.scenario, "repeat": run.repeat}
        about = manifest.model_dump(include={"format", "agent", "scripted", "fresh_contexts", "options"})
        for line in [{"type": "run", **about, "finished": run.finished}, *_lines(run)]:
            yield {"type": line["type"], **which, **line}


def _lines(run: GradedRun) -> Iterator[Line]:
    """A turn comes before its first call. Calls that were made outside any session come last."""
    saved = run.saved
    calls, usage = grouped(saved.calls, lambda call: call.attempt), grouped(saved.usage, lambda row: row.attempt)
    writes, turns = grouped(saved.writes, lambda write: write.call), {turn.id: turn for turn in saved.exchanges}
    for attempt in [*saved.attempts, None]:
        number = attempt.id if attempt else None
        if attempt:
            yield _attempt(run, attempt)
        for call in calls[number]:
            if call.exchange is not None and (turn := turns.pop(call.exchange, None)):
                yield {"type": "exchange", **_sorted(turn.model_dump())}
            yield _call(run, call) | {
                "writes": [_sorted(write.model_dump(include=_WRITE)) for write in writes[call.id]]
            }
        for row in usage[number]:
            yield {"type": "usage", **_sorted(row.model_dump(exclude={"id"}))}


def _attempt(run: GradedRun, attempt: Attempt) -> Line:
    facts = _sorted(attempt.model_dump(exclude={"overlay", "memory_before", "memory_after"}))
    at, graded = run.saved.notes["times"].get(attempt.session), run.attempts[attempt.session] is attempt
    return {"type": "attempt", **facts, "at": at, "graded": graded and run.is_own(attempt.id)}


def _call(run: GradedRun, call: Call) -> Line:
    return {"type": "call", **_sorted(call.model_dump(include=_CALL)), "redundant_with": run.redundant.get(call.id, [])}


def _sorted(row: Line) -> Line:
    """A row's columns are loaded in no fixed order."""
    return dict(sorted(row.items()))
