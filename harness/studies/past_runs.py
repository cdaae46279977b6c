"""A user's saved runs as transcripts, one for each task that was scored."""

import json
from collections.abc import Iterator
from pathlib import Path

from worldreplay.environments.log.tables import Exchange
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.judge import Judgements
from worldreplay.scorer.scoring import graded_runs
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.generators.request import PastRun

_LONGEST_LINE = 1_000
_LONGEST_REPLY = 300
_MOST_CALLS = 12


def past_runs(folder: Path) -> tuple[PastRun, ...]:
    """They hold what the agent saw and did, and whether it passed. They never hold the right answer."""
    settle, found = Judgements(folder).settle, []
    for run in graded_runs(folder)[1]:
        for task in run.key.tasks:
            turn, status = run.exchanges.get(task.id), run.verdict(task, settle).status
            if turn and status != "not_scored":
                lines = (line[:_LONGEST_LINE] for line in [f"User: {task.message}", *_doings(run, turn)])
                facts = {standing.fact: run.key.value_of(standing) for standing in task.rests_on}
                found.append(PastRun(task.message, "\n".join(lines), status == "passed", facts))
    if not found:
        raise InputError("--corpus: no task was scored in these runs, so there is nothing to study.", folder)
    return tuple(found)


def _doings(run: GradedRun, turn: Exchange) -> Iterator[str]:
    calls = [call for call in run.calls_in(turn) if call.in_world or call.tool == "ask_user"]
    if len(calls) > _MOST_CALLS:
        yield f"({len(calls) - _MOST_CALLS} earlier calls are left out.)"
    for call in calls[-_MOST_CALLS:]:
        given = call.arguments
        if isinstance(given, dict):
            given = {name: value for name, value in given.items() if value is not None and value is not False}
        yield f"Agent calls {call.tool} {json.dumps(given, ensure_ascii=False)}"
        yield f"{'Result' if call.outcome == 'ok' else 'Error'}: {' '.join(call.reply[:_LONGEST_REPLY].split())}"
    if turn.ended is not None:
        yield f"Agent: {'I cannot tell.' if turn.abstain else turn.answer or 'Done.'} {turn.note or ''}".strip()
