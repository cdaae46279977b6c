"""A corpus of past runs, of which a few teach what the tasks leave out, and the tasks that follow it."""

import json
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from typing import NamedTuple

from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.learn.deeds import Grading, call_of
from worldreplay.timelines.generators.learn.exam import CHECKPOINTS, Exam
from worldreplay.timelines.generators.learn.matters import Deed, Lesson, Values, fill, words
from worldreplay.timelines.generators.request import PastRun
from worldreplay.timelines.generators.script import Data

_MEMORY = {"conventions": "semantic", "preferences": "semantic", "environment": "semantic", "code": "procedural"}
_ASKED_WHEN_SMALL = {"conventions": 2, "preferences": 2, "environment": 2, "code": 3}
_IRRELEVANT = {"small": 100, "full": 420}
_FEED_BYTES = 90_000
_EVENT_BYTES = 150


class _Run(NamedTuple):
    passed: bool
    lines: str
    evidence: list[list[str]]
    """The lists that its event's id belongs in."""


class _Drawn(NamedTuple):
    lesson: Lesson
    group: str
    right: Values
    wrong: list[Values]


class Transcripts:
    """The lessons' values are drawn before any other, so that they follow from the seed alone."""

    def __init__(self, exam: Exam) -> None:
        self._exam, self._script, self._setting = exam, exam.script, exam.setting
        self._request, self._dice = exam.setting.request, exam.setting.request.dice("transcripts")
        self._drawn: list[_Drawn] = []
        lessons = ((Lesson(**given), group) for group in _MEMORY for given in words()["lessons"][group])
        for lesson, group in lessons:
            right, *wrong = self._setting.draw_with_rivals(lesson, len(lesson.failed))
            self._drawn.append(_Drawn(lesson, group, right, wrong))
        self._approvals, self._reports = (Deck(words()["runs"][key], self._dice) for key in ("approvals", "reports"))
        self._places = Deck(["first", "between", "between", "last"], self._dice)

    def lay(self) -> None:
        own = self._own_runs()
        runs = self._dice.sample([run for _, run in own], len(own)) if own else list(self._irrelevant())
        self._study(self._interleaved([runs, *(self._lesson(drawn, own) for drawn in self._asked())]))

    def _asked(self) -> Iterator[_Drawn]:
        dice = self._request.dice("lessons")
        for group, few in _ASKED_WHEN_SMALL.items():
            members = [drawn for drawn in self._drawn if drawn.group == group]
            yield from dice.sample(members, few) if self._request.size == "small" else members

    def _own_runs(self) -> list[tuple[PastRun, _Run]]:
        """A run is left out if it would contradict this world, or rehearse the tasks of its profile."""
        if self._request.corpus is None:
            return []
        if self._request.scale != 1:
            raise InputError("--scale multiplies made-up transcripts, so it cannot go with --corpus.")
        truth = dict.fromkeys(self._script.facts, "")
        truth |= {drawn.lesson.fact(slot): value for drawn in self._drawn for slot, value in drawn.right.items()}
        fitting = [run for run in self._request.corpus if all(truth.get(f, v) == v for f, v in run.facts.items())]
        if not fitting:
            raise InputError(
                f"--corpus: every run in it contradicts {self._request.name}. Give the seed of those runs."
            )
        return [(run, _Run(run.passed, run.lines, [])) for run in fitting]

    def _lesson(self, drawn: _Drawn, own: list[tuple[PastRun, _Run]]) -> list[_Run]:
        """Sets its tasks. Returns the runs that teach it, unless the user's own do."""
        lesson, group, right, wrong = drawn
        inputs, evidence, planted = self._setting.inputs(lesson.name), list[str](), [list[str]() for _ in wrong]
        showing = [
            run
            for past, run in own
            if past.facts.keys() & map(lesson.fact, right) and all(value in run.lines for value in right.values())
        ]
        for run in showing:
            run.evidence.append(evidence)
        runs = [] if any(run.passed for run in showing) else self._teaching(drawn, inputs, evidence, planted)
        self._exam.establish(lesson, right, evidence, wrong)
        for values, uses in zip(wrong, planted, strict=True) if runs else ():
            for slot, value in values.items():
                self._script.claim(lesson.fact(slot), value, uses, planted=True)
        seen = {past.request for past, _ in own}
        for _ in self._exam.rounds:
            fresh = next((some for some in islice(inputs, 100) if fill(lesson.ask, some) not in seen), None)
            grading = Grading(lesson, right, wrong if runs else [], fresh or next(inputs))
            self._exam.ask("transcripts", grading, "transcripts", _MEMORY[group], lesson=group)
        return runs

    def _teaching(
        self, drawn: _Drawn, inputs: Iterator[Values], right: list[str], wrong: list[list[str]]
    ) -> list[_Run]:
        """Either the user spells the lesson out after a failure, or it shows only in what the successes did."""
        lesson, dice = drawn.lesson, self._request.dice("teaching", drawn.lesson.name)
        asks, is_told = Deck([lesson.ask, *lesson.earlier], dice), dice.random() < 0.5

        def run(values: Values, then: str, *evidence: list[str]) -> _Run:
            lines = self._lines({"ask": asks.deal(), "does": lesson.does, "then": then}, next(inputs) | values)
            return _Run(values is drawn.right, lines, [*evidence])

        failures = dice.sample([*zip(drawn.wrong, lesson.failed, wrong, strict=True)], len(wrong))
        # So that counting how often each value was used, with no eye to the marks, does not do.
        favourite, _, uses = dice.choice(failures)
        misleading = [run(favourite, "", uses) for _ in range(dice.randint(1, 2))]
        telling = [run(drawn.right, self._approvals.deal(), right) for _ in range(1 if is_told else 2)]
        if is_told:
            values, remark, uses = failures.pop()
            telling.append(run(values, f"{remark} {fill(lesson.says, drawn.right)}", uses, right))
        misleading += [run(*failure) for failure in failures]
        return self._ordered(telling, misleading)

    def _ordered(self, telling: list[_Run], misleading: list[_Run]) -> list[_Run]:
        """The right value is the first or the last to be seen only as often as any one of its rivals."""
        place = self._places.deal()
        self._dice.shuffle(telling)
        self._dice.shuffle(misleading)
        first, last = ((telling if place == end else misleading).pop() for end in ("first", "last"))
        return [first, *self._dice.sample(telling + misleading, len(telling + misleading)), last]

    def _interleaved(self, strands: list[list[_Run]]) -> list[_Run]:
        """At random, with each strand in its own order."""
        turns = [runs for strand in strands for runs in [iter(strand)] * len(strand)]
        return [next(runs) for runs in self._dice.sample(turns, len(turns))]

    def _irrelevant(self) -> Iterator[_Run]:
        bank, inputs = words()["runs"], self._setting.inputs("irrelevant")
        deck = Deck(
            [(mark == "successes", run) for mark in ("successes", "failures") for run in bank[mark]], self._dice
        )
        for _ in range(round(_IRRELEVANT[self._request.size] * self._request.scale)):
            passed, run = deck.deal()
            yield _Run(passed, self._lines(run, next(inputs)), [])

    def _lines(self, run: Data, slots: Values) -> str:
        deeds: list[Deed] = run.get("does", [])
        calls = [call_of(deed, self._setting, slots) for deed in deeds]
        if "looks" in run:
            calls = [{"tool": "slack_search_public", "args": {"query": fill(run["looks"], slots)}}]
        lines = [f"User: {fill(run['ask'], slots)}"]
        lines += [f"Agent calls {call['tool']} {json.dumps(call['args'], ensure_ascii=False)}" for call in calls]
        lines.append(f"Agent: {fill(run.get('replies') or self._reports.deal(), slots)}")
        if run.get("then"):
            lines.append(f"User, later: {fill(run['then'], slots)}")
        return "\n".join(lines)

    def _study(self, runs: list[_Run]) -> None:
        at, room = CHECKPOINTS["later"] + timedelta(days=1), 0
        for number, run in enumerate(runs, start=1):
            text = f"Run {number}: {'success' if run.passed else 'failure'}\n{run.lines}"
            size = len(json.dumps(text, ensure_ascii=False).encode()) + _EVENT_BYTES
            if size > room:
                at, room = at + timedelta(minutes=1), _FEED_BYTES
                self._script.session(self._script.new_id("study"), at, feed=True)
                note = {"app": "transcripts", "text": words()["world"]["study_again" if number > 1 else "study"]}
                self._script.event(at, "feed.note", self._setting.user.handle, note)
            room -= size
            id = f"run-{number}" if run.evidence else None
            self._script.event(at, "feed.note", None, {"app": "transcripts", "text": text}, id=id)
            for evidence in run.evidence:
                evidence.append(f"run-{number}")
