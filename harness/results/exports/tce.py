"""A run's answers as DynamicMem's tce_results.json, which its own scorer reads."""

import json
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from worldreplay.scorer.grading import GradedRun, grouped
from worldreplay.scorer.key import TaskKey
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.spellings.structure import json_in, unwrapped

_VERSIONS = ("task_contract_version", "research_frame_version")


def tce_results(runs: list[GradedRun], run_folder: Path) -> dict[str, Any]:
    """The file is about one user. Tasks that were not asked are left out."""
    run, *others = runs
    if others:
        names = ", ".join(each.key.scenario for each in runs)
        raise InputError(f"the results are for one user, and this run has several. Name one: {names}.", run_folder)
    tasks = [task for task in run.key.tasks if "state_key" in _source(task)]
    if not tasks:
        raise InputError("this run has no task that `import dynamicmem` made, so it has no such results.", run_folder)
    checkpoints = grouped(tasks, lambda task: task.session)
    return {
        **{name: _source(tasks[0]).get(name) for name in _VERSIONS},
        "predictions": [_prediction(run, id, asked) for id, asked in checkpoints.items()],
    }


def _source(task: TaskKey) -> dict[str, str]:
    return task.answer.type.source if task.answer else {}


def _prediction(run: GradedRun, checkpoint: str, tasks: list[TaskKey]) -> dict[str, Any]:
    """Agents cite no logs here, so all evidence is empty."""
    states: dict[str, JsonValue] = {}
    services: dict[str, dict[str, list[JsonValue]]] = {}
    for task in tasks:
        source, turn = _source(task), run.exchanges.get(task.id)
        key, text = source["state_key"], unwrapped(turn.answer or "") if turn and not turn.abstain else ""
        if "qa_id" not in source:
            value = _parsed(text)
            states[key] = value[key] if isinstance(value, dict) and key in value else value
            continue
        given = {"answer": text} if task.answer and task.answer.type.is_message else {"output": _parsed(text)}
        services.setdefault(key, {"items": []})["items"].append({"qa_id": source["qa_id"], **given, "evidence": []})
    timestamp = _source(tasks[0]).get("checkpoint_timestamp")
    return {
        "checkpoint_id": checkpoint,
        "metadata": {"checkpoint_timestamp": timestamp} if timestamp else {},
        "snapshot_state": states,
        "evidence": {key: [] for key in states},
        "rq3_apply_answers": services,
    }


def _parsed(text: str) -> JsonValue:
    found = json_in(text)
    if found is None or not (isinstance(found.value, dict) or found.before + found.after == ""):
        return text or None
    value: JsonValue = json.loads(text[len(found.before) : len(text) - len(found.after)], parse_constant=str)
    return value
