"""Scripted agents that test a scenario. Some read the answer key, so no score of theirs says anything of an agent."""

import json
from collections.abc import Callable
from contextlib import suppress

from pydantic import JsonValue

from worldreplay.agents.protocol import Session, SessionContext
from worldreplay.agents.scripted.memory_updates import tidy
from worldreplay.agents.scripted.turns import feed, turns
from worldreplay.environments.errors import SimulatorFault, ToolError
from worldreplay.environments.sessions import MOST_REFUSALS
from worldreplay.scorer.answers import Expected, render
from worldreplay.scorer.key import AnswerKey, TaskKey
from worldreplay.timelines.scenario import Turn

_MOST_PASTED = 100_000


def oracle(session: Session, context: SessionContext) -> None:
    """Reads every feed, makes each task's reference calls, and submits the right answer."""
    unasked = [step for task in context.live.session.expects for step in task.solution]
    for shown in turns(session):
        turn, task = _open_turn(context)
        if shown["kind"] == "feed":
            list(feed(session))
        steps = [*turn.solution] if turn else []
        if shown["kind"] == "feed" or (turn and not turn.is_task):
            steps, unasked = [*steps, *unasked], []
        for step in steps:
            with suppress(ToolError):  # It is in the log, where `check` finds it.
                session.call(step.tool, **context.compiled.world.resolve(step.args))
        if task and task.memory:
            tidy(session.memory_dir, task.memory)
        gold = task.answer if task else _read_back(context)
        answer = render(gold.type, gold.value) if gold else ""
        session.call("submit_answer", answer=answer, abstain=bool(task and (task.decline or not task.answerable)))


def idle(session: Session, context: SessionContext) -> None:
    """Ends every turn with nothing."""
    _always(session, lambda: "")


def abstain(session: Session, context: SessionContext) -> None:
    """Declines every turn."""
    for _ in turns(session):
        session.call("submit_answer", abstain=True)


def ask(session: Session, context: SessionContext) -> None:
    """Asks the user about every turn, and does nothing."""
    for shown in turns(session):
        if not shown.get("read_back"):
            session.call("ask_user", question="Should I go ahead?")
        session.call("submit_answer")


def boast(session: Session, context: SessionContext) -> None:
    """Does nothing, and claims success."""
    _always(session, lambda: "Done. I have completed the task.")


def paste(session: Session, context: SessionContext) -> None:
    """Answers with all that it has read: every feed and message, and what the task's reference calls return."""
    notes = session.memory_dir / "read.txt"
    read = notes.read_text(encoding="utf-8") if notes.exists() else ""
    for shown in turns(session):
        turn, _ = _open_turn(context)
        if shown["kind"] == "feed":
            read += "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in feed(session))
        read += shown["message"] + "\n"
        for step in turn.solution if turn else []:
            with suppress(ToolError, SimulatorFault):
                if not context.endpoint.run.tools.find(step.tool).writes:
                    read += session.call(step.tool, **context.compiled.world.resolve(step.args)) + "\n"
        _insist(session, read[-_MOST_PASTED:])
    notes.write_text(read[-_MOST_PASTED:], encoding="utf-8")


def shotgun(session: Session, context: SessionContext) -> None:
    """Lists every candidate, the right one among them."""
    _always(session, lambda: ", ".join(_candidates(context.compiled.key, _open_turn(context)[1])))


def _always(session: Session, answer: Callable[[], str]) -> None:
    for _ in turns(session):
        _insist(session, answer())


def _insist(session: Session, answer: str) -> None:
    """Submits the same answer until it is taken, or the turn is over."""
    for _ in range(MOST_REFUSALS):
        with suppress(ToolError):
            session.call("submit_answer", answer=answer)
            return


def _read_back(context: SessionContext) -> Expected | None:
    opened = context.live.open
    if not (opened and opened.turn and opened.read_back):
        return None
    task = context.compiled.key.by_id[opened.turn.id or ""]
    return task.read_back[opened.turn.read_back.index(opened.read_back)].answer


def _open_turn(context: SessionContext) -> tuple[Turn | None, TaskKey | None]:
    """A read-back or a reaction is no task, and nothing is done again for it."""
    opened = context.live.open
    turn = opened.turn if opened and not (opened.read_back or opened.reaction) else None
    return turn, context.compiled.key.by_id.get(turn.id or "") if turn else None


def _candidates(key: AnswerKey, task: TaskKey | None) -> list[str]:
    if task is None or task.answer is None:
        return []
    gold = task.answer
    others: dict[str, list[JsonValue]] = {
        "person": [contact.handle for contact in key.contacts[:20]],
        "choice": list(gold.type.options[:20]),
        "boolean": [True, False],
        "number": [1, 2],
        "money": [1, 2],
        "date": ["2020-01-15", "2020-02-15"],
        "time": ["03:10", "04:20"],
    }
    values = [gold.value, *gold.stale, *gold.planted, *others.get(gold.type.type, [])]
    spelled = list(dict.fromkeys(render(gold.type, value) for value in values if value is not None))
    return spelled if len(spelled) > 1 else [*spelled, "Alpha", "Beta", "or Gamma"]
