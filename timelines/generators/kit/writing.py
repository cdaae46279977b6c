"""Writing a world's facts, sessions and reference notes into its script."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta

from worldreplay.timelines.generators.kit.exam import Drawn, Exam
from worldreplay.timelines.generators.kit.ledger import Happening, nothing
from worldreplay.timelines.generators.kit.notes import Notes, NotesReader
from worldreplay.timelines.generators.kit.questions import Gold, Kind, plain
from worldreplay.timelines.generators.kit.state import State, answer
from worldreplay.timelines.generators.kit.working import Rival, Working
from worldreplay.timelines.generators.kit.world import IN_PASSING, Session, World
from worldreplay.timelines.generators.script import Data
from worldreplay.timelines.times import iso

_KB = 1000
_QUIZ = {"feed": False, "keep": False}


def examine(world: World, kinds: Sequence[Kind], tasks: int, retention: timedelta, *, hard: bool = False) -> None:
    """Draws the tasks of a world that has been simulated, and writes all that is not yet in its script.

    A `hard` world must meet the thresholds of `check`.
    """
    exam = Exam(world, retention)
    exam.draw(kinds, tasks)
    exam.place_asides()
    instructions = {
        drawn: [world.remark(each.session, each.text, each.meaning) for each in drawn.question.instructions]
        for drawn in exam.drawn
    }
    for drawn in exam.drawn:
        if drawn.adds:
            drawn.adds.events = [drawn.id]
            drawn.session.remarks.remove(drawn.adds)
    hosts = {drawn.id for drawn in exam.drawn if drawn.adds}
    notes, peak = Notes(world.ledger), 0
    done_with: list[str] = []
    for session in world.sessions:
        changed = notes.catch_up(session.at) | notes.update(_instructions_in(session) | dict.fromkeys(done_with))
        peak = max(peak, notes.size)
        here = _in_order(world, [drawn for drawn in exam.drawn if drawn.session is session])
        written = [
            _task(world, drawn, instructions[drawn], hosts) | _noted(world, drawn, instructions[drawn], notes)
            for drawn in here
        ]
        done_with = [each.events[0] for drawn in here for each in instructions[drawn]]
        _write_session(world, session, written, changed)
    if hard:
        world.setting.keys["size"] = world.setting.request.size
    world.setting.keys["memory_budget"] = budget_for(peak)


def budget_for(peak: int) -> int:
    """From the bytes of the reference notes at their largest."""
    return math.ceil(2 * peak / _KB) * _KB


def _in_order(world: World, here: list[Drawn]) -> list[Drawn]:
    """At random, with a follow-up behind its task, and last the one in which the user changes something."""
    dice = world.setting.request.dice("order", here[0].session.number if here else 0)
    leading = sorted(dice.sample(here, len(here)), key=lambda drawn: drawn.adds is not None)
    return [each for drawn in leading if not drawn.follows for each in here if drawn in (each, each.follows)]


def _task(world: World, drawn: Drawn, instructions: list[Happening], hosts: set[str]) -> Data:
    question, working = drawn.question, drawn.working
    world.setting.facts[drawn.id] = fact_of(question.type, working, drawn.session.at, instructions)
    task = {"id": drawn.id, **question.task(Gold(drawn.id, working.gold))}
    if drawn.adds:
        task["ask"] += f" {drawn.adds.text}"
    told = (id for each in working.needed if IN_PASSING in each.tags for id in each.events)
    extra = {
        "needs": question.needs,
        "facts": [drawn.id] if "answer" not in task else None,
        "twin_of": drawn.twin_of and drawn.twin_of.id,
        "follows": drawn.follows and drawn.follows.id,
        "requires": [id for id in told if id in hosts],
        "tags": {"skill": drawn.kind.skill, "kind": drawn.kind.name, **task.get("tags", {})},
    }
    return task | {key: value for key, value in extra.items() if value}


def fact_of(type: Data, working: Working, at: datetime, instructions: Sequence[Happening] = ()) -> Data:
    """The fact that holds an answer at an instant, as `scenario.yaml` has it."""
    needed = sorted([*working.needed, *(each for each in instructions if each.at < at)], key=lambda each: each.at)

    def claim(rival: Rival) -> Data:
        thread = [each for each in rival.source.thread if each.at < at]
        return {"value": plain(rival.value), "from": iso(rival.source.at), **_evidence(thread)}

    since = max((each.at for each in [*needed, *(rival.source for rival in working.stale)]), default=at)
    gold: Data = {"value": plain(working.gold), "from": iso(since)}
    if needed:
        gold |= _evidence(needed)
        gold["evidence_needed"] = len(gold["evidence"])
    planted = {"planted": [claim(rival) for rival in working.claimed]} if working.claimed else {}
    return {**type, "history": [*map(claim, working.stale), gold], **planted}


def _evidence(happenings: list[Happening]) -> Data:
    working = {each.events[-1]: each.meaning for each in happenings}
    return {"evidence": [id for each in happenings for id in each.events], "working": working}


def _noted(world: World, drawn: Drawn, instructions: list[Happening], notes: Notes) -> Data:
    """Answers the question again from the words of the notes alone, and names the lines that this took."""
    reader, at = NotesReader(world.ledger, notes.lines), drawn.session.at
    if answer(drawn.question.query, State(reader, world.ledger.place_at(at), at.date())) != drawn.working.gold:
        raise ValueError(f"the reference notes do not answer {drawn.id}: it reads something that is not `kept`")
    noted = [*reader.used, *(each.events[0] for each in instructions)]
    return {"noted": noted} if noted else {}


def _instructions_in(session: Session) -> dict[str, str]:
    """What the user says that is no change of state, in few words. It stands in the notes until it is done with."""
    return {each.events[0]: each.meaning for each in session.remarks if each.effects is nothing and each.meaning}


def _write_session(world: World, session: Session, tasks: list[Data], notes: dict[str, str | None]) -> None:
    keys = {"feed": session.number > 1, "expects": [task for task in tasks if "ask" not in task], "notes": notes}
    given = {key: value for key, value in keys.items() if value} | ({} if session.keep else _QUIZ)
    turns = world.setting.session(session.id, session.at, **given)
    turns += [task for task in tasks if "ask" in task]
    turns += [{"id": remark.events[0], "say": remark.text} for remark in session.remarks]
