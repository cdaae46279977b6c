"""Whether a task needs what it claims to, judged on the oracle's run."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.tables import Call
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import Standing, TaskKey, ValueKey
from worldreplay.studies.certificate.offers import is_offer
from worldreplay.studies.certificate.sources import Sources
from worldreplay.timelines.scenario import Needs

_STRONGEST_FIRST: tuple[Needs, ...] = ("memory", "recheck", "lookup")


class Finding(NamedTuple):
    need: Needs | None
    why: str
    given: bool = False
    """The session itself states the value, so it is fair to rest on and needs nothing."""


class NeedsCheck:
    def __init__(self, compiled: CompiledScenario, oracle: GradedRun) -> None:
        self._oracle = oracle
        self._key = oracle.key
        self._sources = Sources(compiled, oracle)

    def faults(self, task: TaskKey) -> Iterator[str]:
        if task.needs is None or not task.answerable:
            return
        claim = f"It claims `needs: {task.needs}`"
        findings = {s.fact: self._finding(task, s) for s in task.rests_on if s.current is not None}
        if not findings:
            yield f"{claim}, but rests on no fact. Use {{fact: ID}}, list `facts`, or drop `needs`."
            return
        found = {finding.need for finding in findings.values()}
        strongest = next((need for need in _STRONGEST_FIRST if need in found), None)
        for fact, finding in findings.items():
            if finding.need is None and not (finding.given and strongest):
                yield f"{claim}, but for fact {fact!r} {finding.why}."
            elif strongest and finding.need == strongest != task.needs:
                yield f"{claim}, but it is a {strongest}: for fact {fact!r} {finding.why}."

    def _finding(self, task: TaskKey, standing: Standing) -> Finding:
        value = self._key.facts[standing.fact].history[standing.current or 0]
        attempt, opened = self._oracle.attempts[task.session].id, self._oracle.turn_of(task)
        turn = opened and opened.id

        def reached(among: Callable[[Call], bool]) -> bool:
            return self._reached(task, standing, value, among)

        if not value.evidence:
            return Finding(None, "the current value has no evidence")
        if reached(lambda call: call.exchange == turn and not (is_offer(call) or call.id in self._oracle.changing)):
            return self._returned(task, standing, value)
        if reached(lambda call: call.attempt == attempt and is_offer(call)):
            return Finding(None, "the evidence is in this session's own feed or messages", given=True)
        if self._sources.is_spelled_out(task, standing):
            return Finding(None, "a message of this session spells the value out", given=True)
        if source := self._sources.in_session(task, standing):
            return Finding(None, f"{source}, and the solution's calls do not return the evidence")
        if reached(lambda call: call.attempt != attempt or is_offer(call)):
            return Finding("memory", "the evidence was offered earlier and nothing gives it now")
        return Finding(None, "the evidence was offered in no earlier session that is kept, and no call returns it")

    def _returned(self, task: TaskKey, standing: Standing, value: ValueKey) -> Finding:
        """The solution's calls return the evidence. It is a recheck if what the agent was told has gone out of date."""
        lookup, attempt = "the solution's calls return the evidence", self._oracle.attempts[task.session].id
        if not self._was_last_told_otherwise(task, standing) or self._reached(task, standing, value, is_offer):
            return Finding("lookup", f"{lookup}, and it corrects nothing offered before")
        if self._sources.is_spelled_out(task, standing):
            return Finding("lookup", f"{lookup}, and a message of this session spells the value out")
        if corrected := self._sources.correction_before(task, standing):
            return Finding("lookup", f"{lookup}, and so does the user's reaction to {corrected}")
        if task.needs != "recheck" and self._reached(task, standing, value, lambda call: call.attempt != attempt):
            return Finding("lookup", f"{lookup}, as an earlier task's did")
        return Finding("recheck", "an older value was offered and the current one never was")

    def _was_last_told_otherwise(self, task: TaskKey, standing: Standing) -> bool:
        """Of the values that had begun, the latest that was offered is not the one that holds."""
        history = self._key.facts[standing.fact].history
        told = [
            (value.since, place)
            for place, value in enumerate(history)
            if place != standing.current and value.since <= task.at and self._reached(task, standing, value, is_offer)
        ]
        return bool(told) and (max(told)[1] in standing.stale or history[max(told)[1]].value is None)

    def _reached(self, task: TaskKey, standing: Standing, value: ValueKey, among: Callable[[Call], bool]) -> bool:
        type, so_far = self._key.facts[standing.fact].type, self._oracle.could_inform(task)
        return self._oracle.exposure.first_sufficient(type, value, lambda c: among(c) and so_far(c)) is not None
