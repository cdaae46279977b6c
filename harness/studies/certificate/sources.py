"""The ways in which an agent that remembers nothing could still come by a value."""

from collections.abc import Iterator
from typing import NamedTuple

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.environments.log.writer import as_json
from worldreplay.scorer.answers import mentions
from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.key import Evidence, Standing, TaskKey, ValueKey
from worldreplay.studies.certificate.offers import is_offer
from worldreplay.timelines.scenario import Session, Turn, UserReply

_DISTINCTIVE = ("person", "text", "choice", "money", "date", "time", "list", "set", "object")
"""Types whose values do not turn up in a sentence by chance, as a small number or a "no" does."""
_LEAST_DISTINCTIVE_NUMBER = 100


class _Placed(NamedTuple):
    session: Session
    turn: Turn

    @property
    def name(self) -> str:
        return f"turn {self.turn.id!r}" if self.turn.id else f"a remark of session {self.session.id!r}"


class Sources:
    def __init__(self, compiled: CompiledScenario, oracle: GradedRun) -> None:
        self._compiled = compiled
        self._oracle = oracle
        self._key = oracle.key
        self._served = {kind for name in compiled.scenario.apps for kind in CATALOG.app(name).records}
        self._turns = [
            _Placed(session, turn)
            for session in compiled.scenario.sessions
            for turn in [*session.turns, *(task.as_turn() for task in session.expects)]
        ]
        self._places = {placed.turn.id: place for place, placed in enumerate(self._turns)}
        self._actions = grouped(((s, t) for t in self._key.tasks if t.changes for s in t.rests_on), lambda p: p[0].fact)

    def is_spelled_out(self, task: TaskKey, standing: Standing) -> bool:
        turns = [placed.turn for placed in self._up_to(task) if placed.session.id == task.session]
        # A name or an option may come up in an earlier turn for reasons of its own.
        is_text = self._key.facts[standing.fact].type.type == "text"
        return any(self._spells(turn.message, standing) for turn in (turns if is_text else turns[-1:]))

    def in_session(self, task: TaskKey, standing: Standing) -> str | None:
        """What gives the value within the task's own session, if anything does."""
        for placed in self._up_to(task):
            is_own = placed.turn.id == task.id
            if placed.session.id == task.session and self._tells(placed.turn.replies, standing, by_words=is_own):
                return f"ask_user gives it in {placed.name}"
        if corrected := self.correction_before(task, standing, in_session=True):
            return f"the user's reaction to {corrected} gives it"
        if readable := self._readable(task, standing):
            return f"a tool can still give event {readable!r}"
        return next((f"a tool can still give what task {t.id!r} wrote" for t in self._writers(task, standing)), None)

    def correction_before(self, task: TaskKey, standing: Standing, *, in_session: bool = False) -> str | None:
        """An earlier turn in which the user tells the value to an agent that gets that turn wrong."""
        for placed in self._up_to(task)[:-1]:
            reactions, is_near = placed.turn.reactions, placed.session.id == task.session
            if not reactions or not (is_near or (placed.session.keep and not in_session)):
                continue
            earlier = self._key.by_id.get(placed.turn.id or "")
            on_it = earlier is not None and any(s.fact == standing.fact for s in earlier.rests_on)
            if self._tells(reactions.replies, standing, by_words=on_it):
                return placed.name
        return None

    def _up_to(self, task: TaskKey) -> list[_Placed]:
        return self._turns[: self._places[task.id] + 1]

    def _current(self, standing: Standing) -> ValueKey:
        return self._key.facts[standing.fact].history[standing.current or 0]

    def _tells(self, replies: list[UserReply], standing: Standing, *, by_words: bool) -> bool:
        listed = {evidence.id for evidence in self._current(standing).evidence} if replies else set()
        by_words = by_words or self._key.facts[standing.fact].type.type == "text"
        return any(reply.id in listed or (by_words and self._spells(reply.say, standing)) for reply in replies)

    def _spells(self, message: str, standing: Standing) -> bool:
        """A message that names the value beside its rivals gives nothing away."""
        fact, value, people = self._key.facts[standing.fact], self._current(standing).value, self._key.people
        is_large = isinstance(value, int | float) and abs(value) >= _LEAST_DISTINCTIVE_NUMBER
        if not (fact.type.type in _DISTINCTIVE or is_large) or not mentions(message, fact.type, value, people):
            return False
        known = [*fact.type.options, *(other.value for other in [*fact.history, *fact.planted])]
        return not any(mentions(message, fact.type, rival, people) for rival in known if rival != value)

    def _readable(self, task: TaskKey, standing: Standing) -> str | None:
        """The newest value that the apps still show is what an agent with no memory goes by, even an earlier spell of
        this one. The session's own feed makes up for evidence that has expired.
        """
        fact, current = self._key.facts[standing.fact], self._current(standing)
        attempt = self._oracle.attempts[task.session].id
        earlier = sorted((v for v in fact.history if v.since < current.since), key=lambda v: v.since, reverse=True)
        for value in [current, *earlier]:
            readable = [evidence for evidence in value.evidence if self.is_readable(task, evidence)]
            offered = sum(
                any(
                    is_offer(c) and c.attempt == attempt
                    for c in self._oracle.exposure.calls_giving(fact.type, value, e)
                )
                for e in value.evidence
                if readable and e not in readable
            )
            if readable and len(readable) + offered >= value.evidence_needed:
                return readable[0].id if value.value == current.value else None
        return None

    def is_readable(self, task: TaskKey, evidence: Evidence) -> bool:
        view = self._compiled.view(task.at)
        for record in map(self._compiled.world.version, evidence.versions):
            served = record.kind in self._served or (record.kind.startswith("people.") and self._served)
            current = view.get(type(record), record.key)
            if served and current and current.version == record.version:
                return True
        return False

    def _writers(self, task: TaskKey, standing: Standing) -> Iterator[TaskKey]:
        """Earlier actions that wrote this very value into a record which can still be read."""
        so_far, type = self._oracle.could_inform(task), self._key.facts[standing.fact].type
        for then, earlier in self._actions[standing.fact]:
            is_earlier = self._places[earlier.id] < self._places[task.id]
            if not (
                is_earlier and then.current == standing.current and any(map(so_far, self._oracle.charged[earlier.id]))
            ):
                continue
            named = {c.kind for c in earlier.changes if any(test.fact == standing.fact for test in c.conditions)}
            for made in self._oracle.writes_for(earlier):
                spelled = type.type in _DISTINCTIVE and mentions(
                    as_json(made.after), type, self._current(standing).value, self._key.people
                )
                if made.after and (spelled or made.kind in named) and self._lasts(made.kind, earlier, task):
                    yield earlier

    def _lasts(self, kind: str, written_in: TaskKey, until: TaskKey) -> bool:
        app = kind.partition(".")[0]
        kept_for = self._compiled.scenario.retention.get(app) if CATALOG.app(app).records[kind].expires else None
        return kept_for is None or until.at - written_in.at <= kept_for
