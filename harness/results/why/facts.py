"""The facts behind a task: each value, where it was said, and whether it reached the agent and its memory."""

from hashlib import blake2b
from typing import Literal, NamedTuple

from worldreplay.environments.log.tables import Call
from worldreplay.results.quoting import day, excerpt, spelled
from worldreplay.results.why.memories import Held, Memory
from worldreplay.scorer.answers import render
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.key import Evidence, FactKey, Standing, TaskKey, ValueKey
from worldreplay.scorer.traces import Trace

Role = Literal["current", "replaced", "earlier", "planted"]
"""`earlier` is a past spell that is no rival: the same value as now, or none."""

Traces = dict[bytes, Trace]
"""They are slow to make, and the same in every run of a scenario."""

_MOST_VALUES = 8
_MOST_SAID = 2


class Said(NamedTuple):
    day: str
    where: str
    text: str
    shown: str | None
    """When and how the agent first got it."""
    means: str | None
    """Its step in the working of a derived value."""


class Value(NamedTuple):
    text: str
    role: Role
    since: str
    until: str | None
    said: list[Said]
    times_said: int
    times_shown: int
    needed: int
    held: Held | None


class Fact(NamedTuple):
    name: str
    values: list[Value]
    older: list[Value]
    """Those beyond the most telling, with nothing on where they were said."""
    holds: bool


class Facts:
    """Tells the facts of one run. Many tasks rest on one fact, so findings are kept, under `id`s of the key's parts."""

    def __init__(self, run: GradedRun, traces: Traces) -> None:
        self._run = run
        self._giving: dict[int, list[Call]] = {}
        self._traces = traces

    def behind(self, task: TaskKey, standing: Standing, memory: Memory) -> Fact:
        """As things stood at the task, so that nothing later is in it."""
        fact = self._run.key.facts[standing.fact]
        roles = sorted(_roles(fact, standing, task), key=lambda pair: pair[0].since)
        telling = sorted(range(len(roles)), key=lambda i: (roles[i][1] == "current", roles[i][1] != "earlier", i))
        values = [self._value(task, fact, *roles[i], memory) for i in sorted(telling[-_MOST_VALUES:])]
        older = [self._bare(fact, *roles[i]) for i in sorted(telling[:-_MOST_VALUES])]
        return Fact(standing.fact, values, older, self._run.key.value_of(standing) is not None)

    def _bare(self, fact: FactKey, value: ValueKey, role: Role) -> Value:
        since, until = day(self._run, value.since), day(self._run, value.until) if value.until else None
        return Value(spelled(render(fact.type, value.value)), role, since, until, [], 0, 0, 1, None)

    def _value(self, task: TaskKey, fact: FactKey, value: ValueKey, role: Role, memory: Memory) -> Value:
        run, admits = self._run, self._run.could_inform(task)
        evidence = sorted((each for each in value.evidence if each.at <= task.at), key=lambda each: each.at)
        firsts = [(each, next(filter(admits, self._calls_giving(fact, value, each)), None)) for each in evidence]
        telling = firsts if value.is_derived else sorted(firsts, key=lambda pair: pair[1] is None)[:_MOST_SAID]
        chosen, length = sorted(telling, key=lambda pair: pair[0].at), 700 if value.is_derived else 200
        text = render(fact.type, value.value)
        clues = [task.message, *(each.text for each, _ in chosen)]
        held = memory.find(self._trace(fact, value, task.message), text, clues) if memory.is_visible else None
        return self._bare(fact, value, role)._replace(
            said=[
                Said(day(run, e.at), e.app or "the user", excerpt(e.text, text, length), self._how(c), e.means)
                for e, c in chosen
            ],
            times_said=len(firsts),
            times_shown=sum(call is not None for _, call in firsts),
            needed=value.evidence_needed,
            held=held,
        )

    def _trace(self, fact: FactKey, value: ValueKey, asked: str) -> Trace:
        made_of = self._run.key.timeline, fact.type.model_dump_json(), value.model_dump_json(), asked
        if (digest := blake2b(repr(made_of).encode()).digest()) not in self._traces:
            self._traces[digest] = Trace(fact.type, value, self._run.key.people, asked)
        return self._traces[digest]

    def _calls_giving(self, fact: FactKey, value: ValueKey, evidence: Evidence) -> list[Call]:
        if id(evidence) not in self._giving:
            self._giving[id(evidence)] = self._run.sight.calls_giving(fact.type, value, evidence)
        return self._giving[id(evidence)]

    def _how(self, call: Call | None) -> str | None:
        return f"in session {self._run.attempt_of(call).session}, by {call.tool} (call {call.id})" if call else None


def change_kind(task: TaskKey) -> str | None:
    """`update` if something that the task rests on has been replaced, and `retention` if all of it still holds."""
    if task.tags.get("change") in ("retention", "update"):
        return task.tags["change"]
    if any(standing.stale for standing in task.rests_on):
        return "update"
    return "retention" if any(standing.current is not None for standing in task.rests_on) else None


def _roles(fact: FactKey, standing: Standing, task: TaskKey) -> list[tuple[ValueKey, Role]]:
    roles: list[tuple[ValueKey, Role]] = [(fact.planted[place], "planted") for place in standing.planted]
    for place, value in enumerate(fact.history):
        if place == standing.current or place in standing.stale:
            roles.append((value, "current" if place == standing.current else "replaced"))
        elif value.since < task.at:
            roles.append((value, "earlier"))
    return roles
