"""Tasks drawn from an imported record as it is, with nothing planted: the bottom-up method of MEMTRACK."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, time, timedelta
from itertools import chain, islice, zip_longest
from pathlib import Path
from random import Random

from worldreplay.timelines.events import Placed
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.derived.files import Files
from worldreplay.timelines.generators.derived.fixes import Fixes
from worldreplay.timelines.generators.derived.issues import Issues
from worldreplay.timelines.generators.derived.question import Bearings, Finder, Question
from worldreplay.timelines.generators.derived.threads import Threads
from worldreplay.timelines.generators.kit.scenes import Scenes
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.scenario import Scenario

IMPORTED = ("slack:", "linear:", "git:", "github:")
"""How the id of an imported event begins."""

_WORDS = Path(__file__).parent / "words"
_TASKS = {"small": 8, "full": 48}
_SAME_ANSWER = {"small": 1, "full": 4}
"""The most tasks of one kind with one answer, so that guessing the busiest person or the usual state does not pay."""


class Records:
    def __init__(self, scenario: Scenario, people: Mapping[str, Member]) -> None:
        """`people` need be complete only by the time of `ask`."""
        self._scenario, self._people = scenario, people
        self._finders: list[Finder] = [Issues(), Files(), Fixes()]
        self._finders += [] if "slack" in scenario.retention else [Threads()]

    def note(self, placed: Placed) -> None:
        event = placed.event
        if (event.id or "").startswith(IMPORTED) or (event.app == "slack" and event.op in ("rename_channel", "delete")):
            for finder in self._finders:
                finder.note(event, placed.at)

    def ask(self, script: Script, request: Request) -> None:
        """Each goes to a session of the script that comes late enough, or else to one that follows the record."""
        dice = request.dice("derived")
        scenes = Scenes([_WORDS / "questions.txt"], dice)
        sessions = [(at, session["turns"]) for at, session in script.sessions if session.get("feed")]
        # An arm's own sessions must be the last, so there none can follow.
        questions = self._found(before=max(at for at, _ in sessions) if script.arms else None)
        late: list[tuple[datetime, Data]] = []
        for question in islice(_varied(questions, dice, _SAME_ANSWER[request.size]), _TASKS[request.size]):
            task = _task(script, question, scenes)
            if fitting := [turns for at, turns in sessions if at > question.settled]:
                dice.choice(fitting).append(task)
            else:
                late.append((question.settled, task))
        if late:
            zone = self._scenario.zone
            day = max(at for at, _ in late).astimezone(zone).date() + timedelta(days=1)
            turns = script.session(script.new_id("record"), datetime.combine(day, time(12), zone), keep=False)
            turns += [task for _, task in late]

    def _found(self, before: datetime | None) -> Iterator[Question]:
        bearings = Bearings(self._people, self._scenario.zone)
        for finder in self._finders:
            for question in finder.questions(bearings):
                if _fact(question) not in self._scenario.facts and (before is None or question.settled < before):
                    yield question


def _varied(questions: Iterable[Question], dice: Random, most_alike: int) -> Iterator[Question]:
    """The kinds take turns."""
    piles: defaultdict[str, list[Question]] = defaultdict(list)
    for question in questions:
        piles[question.kind].append(question)
    asked: set[str] = set()

    def drawn(pile: list[Question]) -> Iterator[Question]:
        answers: Counter[object] = Counter()
        for question in dice.sample(pile, len(pile)):
            if question.subject not in asked and answers[question.value] < most_alike:
                asked.add(question.subject)
                answers[question.value] += 1
                yield question

    return filter(None, chain.from_iterable(zip_longest(*map(drawn, piles.values()))))


def _fact(question: Question) -> str:
    return f"record:{question.subject}"


def _task(script: Script, question: Question, scenes: Scenes) -> Data:
    script.fact(_fact(question), **question.type)
    script.claim(_fact(question), question.value, [question.evidence])
    apps = (step["tool"].partition("_")[0] for step in question.solution)
    script.keys["apps"] = list(dict.fromkeys([*script.keys["apps"], *apps]))
    return {
        "id": script.new_id(question.kind),
        "ask": scenes.say(question.kind, **question.slots),
        "needs": "lookup",
        "answer": {"fact": _fact(question)},
        "solution": question.solution,
        "tags": {"kind": question.kind, "derived": "yes"},
    }
