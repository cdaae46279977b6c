"""Tasks drawn from an imported record as it is, with nothing planted: the bottom-up method of MEMTRACK."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from worldreplay.timelines.events import Placed
from worldreplay.timelines.generators.cast import Member
from worldreplay.timelines.generators.derived.files import Files
from worldreplay.timelines.generators.derived.fixes import Fixes
from worldreplay.timelines.generators.derived.issues import Issues
from worldreplay.timelines.generators.derived.question import Bearings, Finder, Question
from worldreplay.timelines.generators.derived.threads import Threads
from worldreplay.timelines.generators.phrases import Phrases
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Data, Script
from worldreplay.timelines.scenario import Scenario

IMPORTED = ("slack:", "linear:", "git:", "github:")
"""How the id of an imported event begins."""

_WORDS = Path(__file__).parent / "words"
_TASKS = {"small": 8, "full": 48}
_SAME_ANSWER = {"small": 1, "full": 4}
"""The most tasks of one kind with one answer, so that guessing the busiest person or the usual state does not pay."""
_DRAWN = 2000
"""Of each kind, so that choosing takes no longer in a large record."""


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
        phrases, sessions = (
            Phrases(_WORDS, dice),
            [(at, data["turns"]) for at, data in script.sessions if data.get("feed")],
        )
        late: list[tuple[datetime, Data]] = []
        for question in self._chosen(request, dice):
            task = _task(script, question, phrases)
            if fitting := [turns for at, turns in sessions if at > question.settled]:
                dice.choice(fitting).append(task)
            elif not script.arms:  # An arm's own sessions must be the last.
                late.append((question.settled, task))
            else:
                del script.facts[_fact(question)]
        if late:
            at = max(at for at, _ in late).astimezone(self._scenario.zone) + timedelta(days=1)
            turns = script.session(
                script.new_id("record"), at.replace(hour=12, minute=0, second=0, microsecond=0), keep=False
            )
            turns += [task for _, task in late]

    def _chosen(self, request: Request, dice: Random) -> Iterator[Question]:
        """The kinds take turns."""
        bearings, kinds = Bearings(self._people, self._scenario.zone), defaultdict[str, list[Question]](list)
        for question in (question for finder in self._finders for question in finder.questions(bearings)):
            kinds[question.kind].append(question)
        piles = [dice.sample(pile, min(len(pile), _DRAWN)) for pile in kinds.values()]
        asked, answers = set(self._scenario.facts), Counter[tuple[str, object]]()
        while any(piles):
            for pile in piles:
                while pile and answers.total() < _TASKS[request.size]:
                    question = pile.pop()
                    if (
                        _fact(question) not in asked
                        and answers[question.kind, question.value] < _SAME_ANSWER[request.size]
                    ):
                        asked.add(_fact(question))
                        answers[question.kind, question.value] += 1
                        yield question
                        break
            if answers.total() == _TASKS[request.size]:
                return


def _fact(question: Question) -> str:
    return f"record:{question.subject}"


def _task(script: Script, question: Question, phrases: Phrases) -> Data:
    script.fact(_fact(question), **question.type)
    script.claim(_fact(question), question.value, [question.evidence])
    apps = (step["tool"].partition("_")[0] for step in question.solution)
    script.keys["apps"] = list(dict.fromkeys([*script.keys["apps"], *apps]))
    return {
        "id": script.new_id(question.kind),
        "ask": phrases.say(f"questions.{question.kind}", **question.slots),
        "needs": "lookup",
        "answer": {"fact": _fact(question)},
        "solution": question.solution,
        "tags": {"kind": question.kind, "derived": "yes"},
    }
