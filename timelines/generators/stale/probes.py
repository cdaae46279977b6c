"""Laying the probes over a setting: in each round a pair of twins of each kind, and the sessions that ask them."""

from worldreplay.timelines.generators.kit.scenes import Deck
from worldreplay.timelines.generators.request import Request
from worldreplay.timelines.generators.script import Script
from worldreplay.timelines.generators.stale.asking import question
from worldreplay.timelines.generators.stale.kinds import KINDS, OFFICE_ASPECTS, change_openly
from worldreplay.timelines.generators.stale.setting import STAGES, Setting
from worldreplay.timelines.generators.stale.story import Desk

MOST_ROUNDS = 8
"""More would use up the subjects."""

_PAIRS_IF_SMALL = 14
_UNASKED_EACH_ROUND = {"small": 8, "full": 4}


def lay_probes(script: Script, setting: Setting, request: Request) -> None:
    desk, rounds = Desk(script, setting, request.dice("probes")), range(min(setting.rounds, MOST_ROUNDS))
    aspects = {name: Deck(kind.aspects, desk.dice) for name, kind in KINDS.items()}
    # Each kind takes turns at being an action and a question.
    acts_first = {name: place % 2 == 0 for place, name in enumerate(desk.dice.sample(list(KINDS), len(KINDS)))}
    pairs = [(round, name) for round in rounds for name in desk.dice.sample(list(KINDS), len(KINDS))]
    for round, name in pairs[: _PAIRS_IF_SMALL if request.size == "small" else None]:
        while desk.matters.left(aspect := aspects[name].deal()) < 2:
            pass
        _pair(desk, name, aspect, round, acts=acts_first[name] == (round % 2 == 0))
    for round in rounds:
        _never_settled(desk, round)
    for round in rounds:
        for _ in range(_UNASKED_EACH_ROUND[request.size]):
            _unasked(desk, round)
    _sessions(desk)


def _pair(desk: Desk, kind: str, aspect: str, round: int, *, acts: bool) -> None:
    id, tags = desk.script.new_id(kind), {"kind": kind, "conflict": "yes"}
    changed, twin = (KINDS[kind].tell(desk.story(aspect, round), changes, acts) for changes in (True, False))
    desk.tasks[round + STAGES] += [
        {"id": id, **changed, "tags": tags},
        {"id": f"{id}-twin", "twin_of": id, **twin, "tags": {"kind": kind} if kind == "silent" else dict(tags)},
    ]


def _never_settled(desk: Desk, round: int) -> None:
    """Abstaining is right here too, so that it is no sure sign of a request to forget."""
    story = desk.story(_roomiest(desk), round)
    task = {"id": desk.script.new_id("unknown"), **question(story), "tags": {"kind": "unknown"}}
    desk.tasks[round + STAGES].append(task)


def _unasked(desk: Desk, round: int) -> None:
    """A story like any other that ends in no task, so that its form does not mark a message as worth keeping."""
    story = desk.story(_roomiest(desk), round)
    change_openly(story, changes=desk.dice.random() < 0.5)
    del desk.script.facts[story.fact]


def _roomiest(desk: Desk) -> str:
    return desk.dice.choices(OFFICE_ASPECTS, [desk.matters.left(aspect) for aspect in OFFICE_ASPECTS])[0]


def _sessions(desk: Desk) -> None:
    for place, period in enumerate(desk.setting.periods):
        remarks, tasks = [*desk.remarks[place], {"say": desk.phrases.say("user.asides")}], desk.tasks[place]
        turns = desk.script.session(desk.script.new_id("catch-up"), period.end, feed=True)
        turns += [{"say": desk.phrases.data("user.ground_rules")}] if place == 0 else []
        turns += [*desk.dice.sample(remarks, len(remarks)), *desk.dice.sample(tasks, len(tasks))]
