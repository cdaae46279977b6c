"""Whether a task needs what it claims to, judged on the oracle's run."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from worldreplay.environments.log.tables import Call
from worldreplay.scorer.answers import mentions
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import Evidence, Standing, TaskKey, ValueKey
from worldreplay.stage import CATALOG, Stage
from worldreplay.timelines.scenario import Needs

_STRONGEST_FIRST: tuple[Needs, ...] = ("memory", "recheck", "lookup")
_DISTINCTIVE = ("person", "text", "choice", "money", "date", "time")
"""Types whose values do not turn up in a sentence by chance, as a small number or a "no" does."""


class Finding(NamedTuple):
    need: Needs | None
    why: str
    given: bool = False
    """The session itself states the value, so it is fair to rest on and needs nothing."""


class NeedsCheck:
    def __init__(self, stage: Stage, oracle: GradedRun) -> None:
        self._stage = stage
        self._oracle = oracle
        self._key = oracle.key
        self._served = {kind for name in stage.scenario.apps for kind in CATALOG.app(name).records}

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
        fact = self._key.facts[standing.fact]
        value = fact.history[standing.current or 0]
        attempt, turn = self._oracle.attempts[task.session].id, self._oracle.exchanges[task.id].id
        so_far = self._oracle.could_inform(task)

        def reached(value: ValueKey, among: Callable[[Call], bool]) -> bool:
            return (
                self._oracle.exposure.first_sufficient(fact.type, value, lambda c: so_far(c) and among(c)) is not None
            )

        if not value.evidence:
            return Finding(None, "the current value has no evidence")
        if reached(value, lambda call: call.exchange == turn and call.tool != "next_turn"):
            older = any(reached(fact.history[i], _is_offer) for i in range(len(fact.history)) if i != standing.current)
            if older and not reached(value, lambda call: _is_offer(call) or call.attempt != attempt):
                return Finding("recheck", "an older value was offered and the current one never was")
            if older and not reached(value, _is_offer) and task.needs == "recheck":
                return Finding("recheck", "only an earlier task's solution returned the current value")
            return Finding("lookup", "the solution's calls return the evidence, and it corrects nothing offered before")
        if reached(value, lambda call: call.attempt == attempt and _is_offer(call)):
            return Finding(None, "the evidence is in this session's own feed or messages", given=True)
        if self._is_spelled_out(task, standing, value):
            return Finding(None, "a message of this session spells the value out", given=True)
        if source := self._tool_source(task, standing, value):
            return Finding(None, f"a tool can still give {source}, and the solution's calls do not return the evidence")
        if reached(value, lambda call: call.attempt != attempt):
            return Finding("memory", "the evidence was offered earlier and nothing gives it now")
        return Finding(None, "the evidence was offered in no earlier session that is kept, and no call returns it")

    def _is_spelled_out(self, task: TaskKey, standing: Standing, value: ValueKey) -> bool:
        """A question that names the value beside its rivals gives nothing away."""
        fact, people = self._key.facts[standing.fact], self._key.people
        if fact.type.type not in _DISTINCTIVE:
            return False
        turns = next(session.turns for session in self._stage.scenario.sessions if session.id == task.session)
        place = [turn.id for turn in turns].index(task.id)
        # A name or an option may come up in an earlier turn for reasons of its own.
        messages = [turn.message for turn in turns[0 if fact.type.type == "text" else place : place + 1]]
        known = [*fact.type.options, *(other.value for other in [*fact.history, *fact.planted])]
        rivals = [other for other in known if other is not None and other != value.value]
        return any(
            mentions(message, fact.type, value.value, people)
            and not any(mentions(message, fact.type, rival, people) for rival in rivals)
            for message in messages
        )

    def _tool_source(self, task: TaskKey, standing: Standing, value: ValueKey) -> str | None:
        readable = [evidence.id for evidence in value.evidence if self._is_readable(task, evidence)]
        if len(readable) >= value.evidence_needed:
            return f"event {readable[0]!r}"
        return next((f"what task {earlier.id!r} wrote" for earlier in self._writers(task, standing)), None)

    def _is_readable(self, task: TaskKey, evidence: Evidence) -> bool:
        view = self._stage.view(task.at)
        for record in map(self._stage.world.version, evidence.versions):
            served = record.kind in self._served or (record.kind.startswith("people.") and self._served)
            current = view.get(type(record), record.key)
            if served and current and current.version == record.version:
                return True
        return False

    def _writers(self, task: TaskKey, standing: Standing) -> Iterator[TaskKey]:
        """Earlier actions that wrote this very value into a record which can still be read."""
        so_far = self._oracle.could_inform(task)
        for earlier in self._key.tasks[: self._key.tasks.index(task)]:
            same = any((s.fact, s.current) == (standing.fact, standing.current) for s in earlier.rests_on)
            if not same or not any(map(so_far, self._oracle.charged[earlier.id])):
                continue
            for change in earlier.changes:
                app = change.kind.partition(".")[0]
                kept_for = (
                    self._stage.scenario.retention.get(app) if CATALOG.app(app).records[change.kind].expires else None
                )
                lasts = kept_for is None or task.at - earlier.at <= kept_for
                if lasts and change.verb != "deleted" and any(c.fact == standing.fact for c in change.conditions):
                    yield earlier


def _is_offer(call: Call) -> bool:
    """What any agent is given without having to look for it."""
    return call.tool in ("read_feed", "next_turn")
