"""What `--kill-agent` cost an agent: what it lost, and what it wrote twice."""

from collections.abc import Iterator, Sequence

from worldreplay.environments.log.tables import Attempt, Write
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.results import Crash
from worldreplay.scorer.traces import Trace


def crashes(runs: Sequence[GradedRun]) -> list[Crash] | None:
    """None for runs in which no agent was killed."""
    found = [
        Crash(
            scenario=run.key.scenario,
            repeat=run.repeat,
            session=attempt.session,
            written_twice=list(_written_twice(run, last_call)),
            lost=_lost(run, attempt, last_call),
        )
        for run in runs
        for attempt in run.attempts.values()
        if attempt.stop and run.is_own(attempt.id) and (last_call := run.saved.notes.get(f"killed {attempt.id}"))
    ]
    return found or None


def _written_twice(run: GradedRun, last_call: int) -> Iterator[str]:
    """An agent words a thing anew each time, so a second record of a kind is a repeat unless the task wants two."""
    exchange = next((call.exchange for call in run.calls if call.id == last_call), None)
    turn = next((turn for turn in run.saved.exchanges if turn.id == exchange), None)
    if turn is None:
        return
    standing = {(made.kind, made.key) for made in run.made_in(turn) if made.verb == "created"}
    calls = {call.id for call in run.calls_in(turn)}
    made = [w for w in run.saved.writes if w.call in calls and w.before is None and (w.kind, w.key) in standing]
    task = run.key.by_id.get(turn.turn or "")
    wanted = [change.kind for change in [*task.changes, *task.allow] if change.verb == "created"] if task else []
    for place, write in enumerate(made):
        earlier: list[Write] = [other for other in made[:place] if other.kind == write.kind]
        if write.call > last_call and earlier and earlier[0].call <= last_call:
            is_same = any(other.after == write.after for other in earlier)
            if is_same or len(earlier) >= wanted.count(write.kind):
                yield f"{write.kind} {write.key}"


def _lost(run: GradedRun, attempt: Attempt, last_call: int) -> list[str] | None:
    if not attempt.kept or (texts := run.memory.texts(attempt.memory_after)) is None:
        return None
    lost = []
    for name, fact in run.key.facts.items():
        shown = [
            value
            for value in fact.history
            if value.value is not None
            and run.exposure.first_sufficient(fact.type, value, lambda c: c.attempt == attempt.id and c.id <= last_call)
        ]
        latest = max(shown, key=lambda value: value.since, default=None)
        if latest and not Trace(fact.type, latest, run.key.people).is_held_by(texts):
            lost.append(name)
    return lost
