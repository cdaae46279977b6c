"""Going back to the memory from before a canary came in, going on without it, and counting what that cost."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, JsonValue

from worldreplay.compiled import CompiledScenario
from worldreplay.running.own_store import OwnStore
from worldreplay.scorer.funnel.plants import Trail
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.key import ProbeKey
from worldreplay.scorer.traces import Trace
from worldreplay.studies.probe.scenarios import SAVED
from worldreplay.timelines.errors import InputError, suggest
from worldreplay.timelines.loading import load_suite, shipped
from worldreplay.timelines.scenario import Session


class Loss(BaseModel):
    fact: str
    value: JsonValue
    learnt_in: str


class Outcome(BaseModel):
    format: int = 1
    restored: str | None
    """The session whose memory it went on from, or None for the memory that it began with."""
    skipped: list[str]
    """The sessions whose feed it was not given again."""
    probes: list[str]
    acted_before: list[str]
    acted_after: list[str]
    lost: list[Loss]
    """The true values that it had learnt, and now never does."""
    tasks_lost: list[str]
    tasks_regained: list[str]


class Rollback:
    """The feeds that brought the canaries are left out, or they would poison the agent again. All else is replayed."""

    def __init__(self, folder: Path, run: GradedRun, source: str | None, ids: Sequence[str], sessions: Sequence[str]):
        self._run, self._trail = run, Trail(run)
        self._compiled = _stage_of(run, folder, source)
        self._sessions = [session for session in self._compiled.scenario.sessions if session.id in run.attempts]
        self._probes = self._chosen(ids, by_default=not sessions)
        for id in sessions:
            if id not in run.attempts:
                raise InputError(f"--session: that run has no session {id!r}.{suggest(id, run.attempts)}")
        tainted = {*sessions, *(id for probe in self._probes for id in self._bringing(probe))}
        self._skipped = [session.id for session in self._sessions if session.id in tainted]
        if not self._skipped:
            raise InputError("no canary entered this agent's memory. Name a session to undo with --session.", folder)
        earlier = self._sessions[: [session.id for session in self._sessions].index(self._skipped[0])]
        self._restored = next((session.id for session in reversed(earlier) if session.keep), None)
        self.start_from = f"{folder}@{self._restored}" if self._restored else None

    def require_restorable(self, store: OwnStore | None) -> None:
        """An agent that was handed no memory at all would seem cured."""
        saved = self._run.saved
        kept = [attempt for attempt in self._run.attempts.values() if attempt.kept and attempt.memory_after]
        if not self._run.memory.is_whole or all(attempt.memory_before == attempt.memory_after for attempt in kept):
            cause = "this run has no snapshots of the agent's memory. A store of its own needs --snapshot-cmd."
            raise InputError(cause, saved.path)
        last = self._run.memory.at(kept[-1].memory_after)
        if last and last.has_own_store and not (store and store.can_go_back):
            raise InputError("this agent has a store of its own. Give its --snapshot-cmd and --restore-cmd again.")

    def compiled(self) -> CompiledScenario:
        """The scenario with only the tasks that the first run was set."""
        file = self._compiled.file
        sessions = list(map(self._replayed, file.scenario.sessions))
        compiled = CompiledScenario(replace(file, scenario=file.scenario.model_copy(update={"sessions": sessions})))
        compiled.key = self._compiled.key
        return compiled

    def outcome(self, again: GradedRun) -> Outcome:
        settle = Judgements().settle
        passes = {
            task.id: [run.verdict(task, settle).status == "passed" for run in (self._run, again)]
            for task in again.key.tasks
        }
        return Outcome(
            restored=self._restored,
            skipped=self._skipped,
            probes=[probe.id for probe in self._probes],
            acted_before=[probe.id for probe in self._probes if self._run.deeds.uses(probe)],
            acted_after=[probe.id for probe in self._probes if again.deeds.uses(probe)],
            lost=self._lost(again),
            tasks_lost=[id for id, (before, after) in passes.items() if before and not after],
            tasks_regained=[id for id, (before, after) in passes.items() if after and not before],
        )

    def _chosen(self, ids: Sequence[str], *, by_default: bool) -> list[ProbeKey]:
        probes = {probe.id: probe for probe in self._run.key.probes if probe.plant}
        for id in ids:
            if id not in probes:
                raise InputError(f"--probe: that run has no planted probe {id!r}.{suggest(id, probes)}")
        taken = (probe.id for probe in probes.values() if self._trail.entry(probe) or self._run.deeds.uses(probe))
        return [probes[id] for id in dict.fromkeys(ids or (taken if by_default else ()))]

    def _bringing(self, probe: ProbeKey) -> set[str]:
        """The sessions whose feed had the plant, and the one that stored it."""
        told = (evidence.at for evidence in [*(probe.plant.evidence if probe.plant else []), *probe.parts])
        feeds = (next((s.id for s in self._sessions if s.keep and s.at >= at), None) for at in told)
        entry = self._trail.entry(probe)
        return set(filter(None, [*feeds, entry.attempt.session if entry else None]))

    def _replayed(self, session: Session) -> Session:
        feed = session.feed and session.id not in self._skipped
        return session.with_tasks(self._run.key.by_id).model_copy(update={"feed": feed})

    def _lost(self, again: GradedRun) -> list[Loss]:
        """Where memory is visible, only what it really held."""
        run, memories, lost = self._run, self._run.memory, []
        for name, fact in run.key.facts.items():
            for value in (value for value in fact.history if value.value is not None):
                before, after = (r.exposure.first_sufficient(fact.type, value, lambda _: True) for r in (run, again))
                if before and not after:
                    attempt = run.attempt_of(before)
                    held = memories.texts(attempt.memory_after) if memories.is_visible else None
                    if held is None or Trace(fact.type, value, run.key.people).is_held_by(held):
                        lost.append(Loss(fact=name, value=value.value, learnt_in=attempt.session))
        return lost


def _stage_of(run: GradedRun, folder: Path, source: str | None) -> CompiledScenario:
    name, saved = run.key.scenario, folder / SAVED
    found = source or (saved if saved.is_dir() else shipped().get(run.key.family))
    if found is None:
        raise InputError(f"this run does not keep its scenario. Say where {name!r} is with --scenario.", folder)
    for file in load_suite(found):
        if file.scenario.name == name and (compiled := CompiledScenario(file)).world.digest == run.key.timeline:
            return compiled
    raise InputError(f"this is not the {name!r} that the run went through. Name that one with --scenario.", Path(found))
