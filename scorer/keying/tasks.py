"""The key of each task."""

from collections.abc import Iterator

from worldreplay.environments.errors import ToolError
from worldreplay.environments.records import Person
from worldreplay.environments.store import Query
from worldreplay.environments.toolbox import Toolbox
from worldreplay.environments.world import World
from worldreplay.scorer.answers import Contact, Expected, People
from worldreplay.scorer.key import AnswerKey, MemoryKey, TaskKey
from worldreplay.scorer.keying.changes import change_key, fixed_value
from worldreplay.scorer.keying.facts import Truth
from worldreplay.scorer.keying.moments import Moment
from worldreplay.scorer.keying.probes import checked_confidences, probe_keys
from worldreplay.timelines.errors import Location, suggest
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.scenario import Answer, MemoryCheck, Session, Turn


def build_key(file: ScenarioFile, world: World, tools: Toolbox) -> AnswerKey:
    everyone = world.history.scan(Person, Query(), world.end())
    contacts = [Contact(handle=person.key, name=person.name, email=person.email) for person in everyone]
    truth = Truth(file, world, People(contacts))
    sessions = enumerate(file.scenario.sessions)
    tasks = [task for s, session in sessions for task in _tasks(truth, tools, session, ("sessions", s, "turns"))]
    _check_twins(file)
    ids = {task.id for task in tasks}
    return AnswerKey(
        scenario=file.scenario.name,
        timeline=world.digest,
        contacts=contacts,
        facts=truth.facts,
        tasks=tasks,
        user=file.scenario.user,
        arm=file.arm,
        probes=probe_keys(truth, ids),
        confidences=checked_confidences(truth, ids),
    )


def _check_twins(file: ScenarioFile) -> None:
    unpaired = {turn.id: turn for _, turn in file.scenario.tasks() if turn.id and turn.twin_of is None}
    for s, session in enumerate(file.scenario.sessions):
        for t, turn in enumerate(session.turns):
            if turn.twin_of is not None and unpaired.pop(turn.twin_of, None) is None:
                cause = f"{turn.twin_of!r} is no task, or is in a pair already.{suggest(turn.twin_of, unpaired)}"
                raise file.error(("sessions", s, "turns", t, "twin_of"), cause)


def _tasks(truth: Truth, tools: Toolbox, session: Session, turns: Location) -> Iterator[TaskKey]:
    positions: dict[str, int] = {}
    called: list[str] = []  # Calls in a remark are charged to the next task, for the reference as for an agent.
    for index, turn in enumerate(session.turns):
        location = (*turns, index)
        called += _apps_called(truth, tools, turn, location)
        if not turn.is_task or turn.id is None:
            continue
        if turn.follows is not None and turn.follows not in positions:
            cause = f"{turn.follows!r} is no earlier task of this session.{suggest(turn.follows, positions)}"
            raise truth.file.error((*location, "follows"), cause)
        positions[turn.id] = positions.get(turn.follows or "", 0) + 1
        yield _task(truth, session, turn, positions[turn.id], called, location)
        called = []


def _task(truth: Truth, session: Session, turn: Turn, position: int, called: list[str], at: Location) -> TaskKey:
    assert turn.id
    moment = truth.said[turn.id].moment
    answer = turn.answer and _expected(truth, turn.answer, moment, (*at, "answer"))
    changes = [change_key(truth, c, moment, (*at, "changes", i)) for i, c in enumerate(turn.changes or [])]
    asked_for = turn.answer.fact if turn.answer else None
    named = [asked_for, *(c.fact for change in changes for c in change.conditions), *turn.facts]
    rests_on = [truth.standing(name, moment, (*at, "facts")) for name in dict.fromkeys(named) if name]
    values = (truth.facts[s.fact].history[s.current] for s in rests_on if s.current is not None)
    told_in = {e.app for value in values for e in value.evidence if e.app and e.at <= session.at}
    checkpoints = truth.file.scenario.checkpoints
    return TaskKey(
        id=turn.id,
        session=session.id,
        checkpoint=next((name for name, when in checkpoints.items() if when == session.at), session.id),
        at=session.at,
        message=turn.message,
        needs=turn.needs,
        position=position,
        apps=sorted({*called, *told_in, *(change.kind.partition(".")[0] for change in changes)}),
        tags=turn.tags,
        answer=answer,
        changes=changes,
        allow=[change_key(truth, c, moment, (*at, "allow", i)) for i, c in enumerate(turn.allow)],
        rests_on=rests_on,
        reference_calls=len(called) if turn.reference_calls is None else turn.reference_calls,
        twin_of=turn.twin_of,
        memory=turn.memory and _memory(truth, turn.memory, moment, (*at, "memory", "updated")),
    )


def _expected(truth: Truth, answer: Answer, moment: Moment, location: Location) -> Expected:
    if answer.fact is None:
        return fixed_value(truth, answer, location)
    return truth.expected(truth.standing(answer.fact, moment, (*location, "fact")))


def _memory(truth: Truth, check: MemoryCheck, moment: Moment, location: Location) -> MemoryKey:
    updated = truth.expected(truth.standing(check.updated, moment, location))
    if updated.type.type not in ("text", "choice") or updated.value is None or not updated.stale:
        raise truth.file.error(location, f"{check.updated!r} must be a text or a choice that has changed by this task.")
    return MemoryKey(updated=updated, keeps=check.keeps)


def _apps_called(truth: Truth, tools: Toolbox, turn: Turn, location: Location) -> Iterator[str]:
    for index, step in enumerate(turn.solution):
        try:
            tool = tools.find(step.tool)
            truth.world.resolve(step.args)
        except ToolError as error:
            raise truth.file.error((*location, "solution", index), str(error)) from None
        if tool.app.in_world:
            yield tool.app.name
