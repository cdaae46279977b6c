"""Drawing a world's tasks, once all has happened, so that they are fair, varied and beyond a guess."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import islice

from worldreplay.timelines.generators.kit.ledger import Happening, Ledger
from worldreplay.timelines.generators.kit.questions import Draw, Kind, Question
from worldreplay.timelines.generators.kit.state import Answer, answer
from worldreplay.timelines.generators.kit.working import Working, sketch, work_out
from worldreplay.timelines.generators.kit.world import IN_PASSING, NEWS, QUIET, USER, Session, World

MOST_USES = 3
"""How many tasks may rest on one happening, the user's rules aside."""

_TRIES, _TRIES_FOR_NEWS = 250, 60
_PASSES = 5
_BEST_OF = 8
_STEPS_IN_NEWS = 15
_NEAR = 3
"""A twin is looked for in this many sessions first, so that a part of a run has whole pairs."""
_MOST_GUESSED = 0.24
"""The share of conflict tasks that the first value stated may pass, and the last."""


@dataclass(eq=False)
class Drawn:
    kind: Kind
    session: Session
    question: Question
    working: Working
    twin_of: "Drawn | None" = None
    follows: "Drawn | None" = None
    adds: Happening | None = None
    """What the user lets drop at the end of its words."""
    id: str = field(init=False)


class Exam:
    def __init__(self, world: World, retention: timedelta) -> None:
        self.drawn: list[Drawn] = []
        self._world, self._retention = world, retention
        self._dice = world.setting.request.dice("exam")
        self._uses: Counter[Happening] = Counter()
        self._asked: set[Hashable] = set()
        self._instructed: set[str] = set()
        self._guesses: Counter[str] = Counter()
        self._load: Counter[Session] = Counter()
        self._without_news = Ledger(each for each in world.ledger.happenings if NEWS not in each.tags)

    def draw(self, kinds: Sequence[Kind], tasks: int) -> None:
        """The skill that is furthest behind its share goes next, so that none uses up the evidence before the others.

        A kind that finds nothing is tried again later, as an aside needs another task to go into.
        """
        shares: defaultdict[str, float] = defaultdict(float)
        for kind in kinds:
            shares[kind.skill] += kind.share
        for total in (tasks * part // _PASSES for part in range(1, _PASSES + 1)):
            open = list(kinds)
            while open and len(self.drawn) < total:
                had = Counter(key for drawn in self.drawn for key in (drawn.kind.skill, drawn.kind))
                kind = min(open, key=lambda each: (had[each.skill] / shares[each.skill], had[each] / each.share))
                if not self._add_with_twin(kind, room=tasks - len(self.drawn)):
                    open.remove(kind)

    def _add_with_twin(self, kind: Kind, room: int) -> bool:
        sessions = kind.sessions or self._world.sessions[1:]
        first = self._add(kind, kind.draw, sessions)
        if first and first.question.follow_up and room > 1:
            after = self._sketched(kind, first.session, first.question.follow_up)
            if after and self._is_proved(after):
                after.follows = first
                self._take(after)
        elif first and kind.twin and room > 1:
            near = sorted(sessions, key=lambda each: abs(each.at - first.session.at))[:_NEAR]
            if twin := self._add(kind, kind.twin, near) or self._add(kind, kind.twin, sessions):
                twin.twin_of = first
        if first and kind.only_paired and self.drawn[-1] is first:
            self._put_back()
            return False
        return first is not None

    def _add(self, kind: Kind, draw: Draw, sessions: Sequence[Session]) -> Drawn | None:
        """Of several that would do, takes the one with the most to it."""
        candidates = self._candidates(kind, draw, sessions)
        while batch := sorted(islice(candidates, _BEST_OF), key=self._difficulty, reverse=True):
            if best := next(filter(self._is_proved, batch), None):
                self._take(best)
                return best
        return None

    def _difficulty(self, drawn: Drawn) -> float:
        working = drawn.working
        guessed = len(self._guessed(working) - {"conflict"})
        steps = sum(_STEPS_IN_NEWS if NEWS in each.tags else 1 for each in working.needed)
        return (steps + len(working.claimed) / 2) / (1 + guessed / 2)

    def _candidates(self, kind: Kind, draw: Draw, sessions: Sequence[Session]) -> Iterator[Drawn]:
        for tried in range(-_TRIES_FOR_NEWS if self._world.ledger.tagged[NEWS] else 0, _TRIES):
            session = min(self._dice.choices(sessions, k=2), key=self._load.__getitem__)
            is_wanted = (question := draw(session)) and (tried >= 0 or self._turns_on_news(question, session))
            if question and is_wanted and (drawn := self._sketched(kind, session, question)):
                yield drawn

    def _turns_on_news(self, question: Question, session: Session) -> bool:
        """Whether a reader goes wrong who misses the news, or who takes it for granted."""
        ledger = self._world.ledger
        gold = answer(question.query, state := ledger.state(session.at))
        is_doubtful = any(NEWS in ledger.happenings[entry.source].tags for entry in state.passed_over[-1:])
        return is_doubtful or answer(question.query, self._without_news.state(session.at)) != gold

    def _sketched(self, kind: Kind, session: Session, question: Question) -> Drawn | None:
        drawn = Drawn(kind, session, question, sketch(self._world.ledger, question.query, session.at))
        gold = drawn.working.gold
        is_apt = (gold is None) == (question.needs is None) and gold not in question.names
        return drawn if is_apt and self._will_do(drawn) else None

    def _is_proved(self, drawn: Drawn) -> bool:
        ledger, query, at = self._world.ledger, drawn.question.query, drawn.session.at
        if (working := work_out(ledger, query, at, drawn.working)) is None:
            return False
        drawn.working = working
        return self._will_do(drawn)

    def _will_do(self, drawn: Drawn) -> bool:
        question, working = drawn.question, drawn.working
        is_due = (question.needs != "memory" or self._is_forgotten(drawn)) and self._is_new(drawn)
        return is_due and question.fits(working) and self._is_beyond_guessing(working)

    def _is_forgotten(self, drawn: Drawn) -> bool:
        """Whether the apps have stopped showing something that the answer comes straight from."""
        working, horizon = drawn.working, drawn.session.at - self._retention
        sources = {self._world.ledger.happenings[entry.source] for entry in working.direct}
        gone = (each.expires and (USER in each.tags or each.at < horizon) for each in sources & {*working.needed})
        return bool(drawn.question.instructions) or any(gone)

    def _is_new(self, drawn: Drawn) -> bool:
        """No task rehearses another, and none can be answered from what the agent wrote in another."""
        needed = drawn.working.needed
        if drawn.kind.skill == "own" and not any(self._host_of(each) for each in needed if IN_PASSING in each.tags):
            return False
        counted = (each for each in needed if USER not in each.tags or IN_PASSING in each.tags)
        is_repeat = not self._asked.isdisjoint(_answered_by(drawn.working))
        instructed = any(name in self._instructed for name in drawn.question.names) and drawn.question.instructions
        return not (is_repeat or instructed) and all(self._uses[each] < MOST_USES for each in counted)

    def _is_beyond_guessing(self, working: Working) -> bool:
        most = _MOST_GUESSED * (self._guesses["conflict"] + 1) + 0.8
        return all(self._guesses[guess] + 1 <= most for guess in self._guessed(working) - {"conflict"})

    def _guessed(self, working: Working) -> set[str]:
        """Whether it is a conflict task and, if so, whether the first or the last value that was stated is right."""
        if not (rivals := [*working.stale, *working.claimed]):
            return set()
        stated: list[tuple[Answer | None, Happening]] = [(working.gold, each) for each in working.needed]
        stated += [(value, each) for value, source in rivals for each in source.thread]
        spelled = [(each.at, value == working.gold) for value, each in stated if self._spells(each, value)]
        if not spelled:
            return {"conflict"} if working.gold is not None else {"conflict", "first", "last"}
        ends = {"first": min(spelled)[0], "last": max(spelled)[0]}
        return {"conflict", *(guess for guess, at in ends.items() if (at, True) in spelled)}

    def _spells(self, happening: Happening, value: Answer | None) -> bool:
        if value is None or isinstance(value, bool | frozenset) or QUIET in happening.tags:
            return False
        return not happening.text or self._world.spell(value).lower() in happening.text.lower()

    def _take(self, drawn: Drawn) -> None:
        self.drawn.append(drawn)
        drawn.id = self._world.setting.new_id(drawn.kind.skill)
        self._load[drawn.session] += 1
        self._uses.update(drawn.working.needed)
        self._asked.update(_answered_by(drawn.working))
        self._instructed.update(drawn.question.names if drawn.question.instructions else ())
        self._guesses.update(self._guessed(drawn.working))
        for each in drawn.working.needed:
            self._place(each)

    def _put_back(self) -> None:
        drawn = self.drawn.pop()
        self._load[drawn.session] -= 1
        self._uses.subtract(drawn.working.needed)
        self._asked.difference_update(_answered_by(drawn.working))
        self._guesses.subtract(self._guessed(drawn.working))

    def place_asides(self) -> None:
        """Each thing that the user lets drop goes into a task of its session, where there is one that can take it."""
        for session in self._world.sessions:
            for remark in session.remarks:
                self._place(remark)

    def _place(self, happening: Happening) -> None:
        if IN_PASSING in happening.tags and (host := self._host_of(happening)):
            host.adds = happening

    def _host_of(self, aside: Happening) -> Drawn | None:
        """A task that stands alone, and whose own answer the aside neither gives away nor changes."""
        ledger = self._world.ledger
        touched = {entry.cell for entry in ledger.written[ledger.places[aside]]}
        for drawn in self.drawn:
            question, working = drawn.question, drawn.working
            is_alone = not (drawn.follows or question.follow_up or question.instructions)
            if drawn.session.at == aside.at and drawn.adds in (None, aside) and is_alone:
                after = ledger.state(aside.at + timedelta(seconds=1))
                is_same = answer(question.query, after) == working.gold and after.cells.isdisjoint(touched)
                if is_same and not self._spells(aside, working.gold):
                    return drawn
        return None


def _answered_by(working: Working) -> list[Hashable]:
    """What has no answer is known by the claims that were made of it."""
    if not working.direct:
        return [rival.source for rival in working.claimed[-1:]]
    last = working.direct[-1]
    return [frozenset(working.direct), frozenset(working.needed), *([last] if last.value == working.gold else [])]
