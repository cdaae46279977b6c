"""What one run shows of how each task's facts were saved, retrieved and updated."""

import json
from typing import Literal

from worldreplay.environments.log.tables import Call
from worldreplay.running.rerun import is_editable
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import TaskKey
from worldreplay.scorer.traces import Trace
from worldreplay.studies.ablation.results import Evidence, Seen


class EvidenceFinder:
    def __init__(self, run: GradedRun) -> None:
        self.run = run

    def before(self, session: str) -> dict[str, str] | None:
        return self.run.memory.texts(self.run.attempts[session].memory_before)

    def can_be_edited(self, session: str, traces: list[Trace]) -> bool:
        """Whether memory holds one of these values, and only where an edit reaches."""
        texts, saved = self.before(session), self.run.saved
        if texts is None:
            return bool(traces) and any(call.app == "memory" for call in self.run.calls)
        snapshot = self.run.memory.at(self.run.attempts[session].memory_before)
        files = (entry for entry in (snapshot.entries if snapshot else []) if entry.type == "file")
        sealed = {entry.path: texts[entry.path] for entry in files if not is_editable(saved.blob(entry.content))}
        return any(t.is_held_by(texts) for t in traces) and not any(t.is_held_by(sealed) for t in traces)

    def evidence(self, task: TaskKey) -> Evidence | None:
        if not (traces := Trace.of_task(self.run.key, task)):
            return None
        texts = self.before(task.session)
        saved = texts is not None and all(trace.is_held_by(texts) for trace in traces)
        return Evidence(
            saved="not visible" if texts is None else "yes" if saved else "no",
            saved_in=self._saved_in(task, traces) if saved else None,
            retrieved=self._retrieved(task, traces),
            updated=self._updated(task, texts),
        )

    def _saved_in(self, task: TaskKey, traces: list[Trace]) -> str | None:
        def holds(snapshot: str | None) -> bool:
            return bool(snapshot) and all(trace.is_held_by(self.run.memory.texts(snapshot) or {}) for trace in traces)

        kept = [a for a in self.run.attempts.values() if a.kept and a.id < self.run.attempts[task.session].id]
        return next((a.session for a in kept if holds(a.memory_after) and not holds(a.memory_before)), None)

    def _retrieved(self, task: TaskKey, traces: list[Trace]) -> Seen:
        if not any(call.app == "memory" for call in self.run.calls):
            return "not visible"
        attempt, so_far = self.run.attempts[task.session].id, self.run.could_inform(task)
        replies = {str(c.id): _recalled_by(c) for c in self.run.calls if c.attempt == attempt and so_far(c)}
        return "yes" if all(trace.is_held_by(replies) for trace in traces) else "no"

    def _updated(
        self, task: TaskKey, texts: dict[str, str] | None
    ) -> Literal["replaced", "kept both", "only the old", "neither", "not visible"] | None:
        key = self.run.key
        changed = [(key.facts[s.fact], s) for s in task.rests_on if s.stale and s.current is not None]
        if not changed or texts is None:
            return "not visible" if changed else None

        def holds(index: int | None, place: int) -> bool:
            fact = changed[place][0]
            return Trace(fact.type, fact.history[index or 0], key.people, task.message).is_held_by(texts)

        new = all(holds(standing.current, place) for place, (_, standing) in enumerate(changed))
        old = any(holds(index, place) for place, (_, standing) in enumerate(changed) for index in standing.stale)
        return ("kept both" if old else "replaced") if new else "only the old" if old else "neither"


def _recalled_by(call: Call) -> str:
    """What memory gave the agent in this call, whether it was asked or its finds came with a turn."""
    if call.tool == "next_turn" and call.outcome == "ok":
        return json.dumps(json.loads(call.reply).get("memories", []))
    return call.reply if call.app == "memory" and not call.writes else ""
