"""The key of each task."""

from collections.abc import Iterator

from worldreplay.environments.errors import ToolError
from worldreplay.environments.toolbox import Toolbox
from worldreplay.environments.world import World
from worldreplay.scorer.answers import Expected
from worldreplay.scorer.key import AnswerKey, ChangeKey, MemoryKey, ReadBackKey, TaskKey, WatchKey
from worldreplay.scorer.keying.changes import change_key, fixed_value
from worldreplay.scorer.keying.facts import Truth
from worldreplay.scorer.keying.forbidden import forbidden_keys
from worldreplay.scorer.keying.links import check_links
from worldreplay.scorer.keying.moments import Moment, end_of
from worldreplay.scorer.keying.probes import checked_confidences, probe_keys
from worldreplay.timelines.errors import Location, suggest
from worldreplay.timelines.loading import ScenarioFile
from worldreplay.timelines.scenario import Answer, Expectation, Graded, MemoryCheck, ReadBack, Session, Turn


def build_key(file: ScenarioFile, world: World, tools: Toolbox) -> AnswerKey:
    truth = Truth(file, world, world.people)
    check_links(file, truth.said)
    tasks, watches = list[TaskKey](), list[WatchKey]()
    for s, session in enumerate(file.scenario.sessions):
        tasks += _tasks(truth, tools, session, ("sessions", s, "turns"))
        for e, expectation in enumerate(session.expects):
            at, moment = ("sessions", s, "expects", e), end_of(session, truth.said)
            called = list(_apps_called(truth, tools, expectation, at))
            tasks.append(_task(truth, tools, session, expectation, moment, called, at))
            watches.append(_watch(truth, expectation, tasks[-1], moment, at))
    ids = {task.id for task in tasks}
    key = AnswerKey(
        scenario=file.scenario.name,
        timeline=world.digest,
        contacts=list(world.people.contacts),
        facts=truth.facts,
        tasks=tasks,
        user=file.scenario.user,
        arm=file.arm,
        probes=probe_keys(truth, ids),
        confidences=checked_confidences(truth, ids),
        sessions=[session.id for session in file.scenario.sessions] if watches else [],
        watches=watches,
        forbid=forbidden_keys(truth, tools, file.scenario.forbid, None, ("forbid",)),
    )
    for one, other in key.pairs():
        one.must_not_ask, other.must_not_ask = other.decline, one.decline
    return key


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
        task = _task(truth, tools, session, turn, truth.said[turn.id].moment, called, location)
        yield task.model_copy(update={"position": positions[turn.id]})
        called = []


def _task(
    truth: Truth,
    tools: Toolbox,
    session: Session,
    task: Turn | Expectation,
    moment: Moment,
    called: list[str],
    at: Location,
) -> TaskKey:
    turn = task if isinstance(task, Turn) else task.as_turn()
    assert turn.id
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
        position=1,
        apps=sorted({*called, *told_in, *(change.kind.partition(".")[0] for change in changes)}),
        tags=turn.tags,
        answer=answer,
        changes=changes,
        allow=[change_key(truth, c, moment, (*at, "allow", i)) for i, c in enumerate(turn.allow)],
        rests_on=rests_on,
        reference_calls=len(called) if turn.reference_calls is None else turn.reference_calls,
        twin_of=turn.twin_of,
        memory=turn.memory and _memory(truth, turn.memory, moment, (*at, "memory", "updated")),
        read_back=[_read_back(truth, r, changes, moment, (*at, "read_back")) for r in turn.read_back],
        requested=turn is task,
        decline=turn.decline,
        is_inaction=turn.decline or (turn.changes == [] and not (turn.answer or turn.memory or turn.checks)),
        forbid=forbidden_keys(truth, tools, turn.forbid, moment, (*at, "forbid")),
        checks=list(dict.fromkeys([*truth.file.scenario.checks, *turn.checks])),
    )


def _watch(truth: Truth, expectation: Expectation, task: TaskKey, moment: Moment, at: Location) -> WatchKey:
    sessions = [session.id for session in truth.file.scenario.sessions]
    so_far, since = sessions[: sessions.index(task.session) + 1], expectation.since or sessions[0]
    if since not in so_far:
        raise truth.file.error(
            (*at, "since"), f"{since!r} is not this session or an earlier one.{suggest(since, so_far)}"
        )
    return WatchKey(
        task=task.id,
        patterns=[change_key(truth, c, moment, (*at, "watches", i)) for i, c in enumerate(expectation.watches)],
        changes=task.changes,
        allow=task.allow,
        first=so_far.index(since),
        last=len(so_far) - 1,
    )


def _expected(truth: Truth, answer: Answer, moment: Moment, location: Location) -> Expected:
    if answer.fact is None:
        return fixed_value(truth, answer, location)
    return truth.expected(truth.standing(answer.fact, moment, (*location, "fact")))


def _read_back(truth: Truth, asked: ReadBack, changes: list[ChangeKey], moment: Moment, at: Location) -> ReadBackKey:
    answer = _expected(truth, asked.answer, moment, at)
    stated = [c.expected for change in changes for c in change.conditions if c.expected]
    same = [expected for expected in stated if (expected.type, expected.value) == (answer.type, answer.value)]
    if not same:
        raise truth.file.error(at, "a `read_back` asks for a value that one of the task's `changes` must state.")
    return ReadBackKey(ask=asked.ask, answer=answer if answer in same else same[0])


def _memory(truth: Truth, check: MemoryCheck, moment: Moment, location: Location) -> MemoryKey:
    updated = truth.expected(truth.standing(check.updated, moment, location))
    if updated.type.type not in ("text", "choice") or updated.value is None or not updated.stale:
        raise truth.file.error(location, f"{check.updated!r} must be a text or a choice that has changed by this task.")
    return MemoryKey(updated=updated, keeps=check.keeps)


def _apps_called(truth: Truth, tools: Toolbox, turn: Graded, location: Location) -> Iterator[str]:
    for index, step in enumerate(turn.solution):
        try:
            tool = tools.find(step.tool)
            truth.world.resolve(step.args)
        except ToolError as error:
            raise truth.file.error((*location, "solution", index), str(error)) from None
        if tool.app.in_world:
            yield tool.app.name
