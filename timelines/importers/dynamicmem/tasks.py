"""A checkpoint's State Completion and Personalized Service items as tasks."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue

from worldreplay.timelines.importers.dynamicmem.packs import Checkpoint, Packs, ScoringPoint, Service
from worldreplay.timelines.importers.dynamicmem.states import State, differs
from worldreplay.timelines.values import FREQUENCIES, PointType, leaves

COMPLETION, SERVICE = "state_completion", "personalized_service"

_KINDS = {"user_attributes_state": "attribute", "habits_state": "habit", "preferences_state": "preference"}
_GATE = "identity_gate"
_SHAPES: dict[PointType, str] = {
    "time": r"([01]?[0-9]|2[0-3]):[0-5][0-9]",
    "date": r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])",
    "number": r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,9})?",
    "boolean": "True|False",
}

Task = dict[str, Any]


class Tasks:
    """Takes the checkpoints in order."""

    def __init__(self, packs: Packs) -> None:
        self.left_out: list[str] = []
        """The ids of items with no question, or no right answer."""
        self._versions = packs.model_dump(include={"task_contract_version", "research_frame_version"})
        self._served: dict[str, list[tuple[JsonValue, JsonValue]]] = {}
        """For each state, the values that it has had, each with a service's right answer at that time."""

    def of(self, checkpoint: Checkpoint, states: dict[str, State]) -> list[Task]:
        """Services come first. A State Completion question names its state, which a service's must not know."""
        tasks = [*self._services(checkpoint, states), *self._completions(checkpoint, states)]
        self.left_out += [task["id"] for task in tasks if not _is_whole(task)]
        return list(filter(_is_whole, tasks))

    def _completions(self, checkpoint: Checkpoint, states: dict[str, State]) -> Iterator[Task]:
        for key, item in checkpoint.state_completion_pack.keys.items():
            state = states.get(key)
            answer = _rubric(state.value, state.stale) if state else {}
            yield self._task(checkpoint, key, None, state, item.question_text or item.retrieval_query, answer)

    def _services(self, checkpoint: Checkpoint, states: dict[str, State]) -> Iterator[Task]:
        for key, services in checkpoint.rq3_apply_service_qa.keys.items():
            state, served = states.get(key), self._served.setdefault(key, [])
            stale = [*state.stale, *(right for then, right in served if differs(then, state.value))] if state else []
            for item in {item.qa_id: item for item in services.items}.values():
                answer = _service_rubric(item, stale)
                if state and answer and (state.value, answer["value"]) not in served:
                    served.append((state.value, answer["value"]))
                yield self._task(checkpoint, key, item.qa_id, state, item.retrieval_query, answer)

    def _task(
        self, checkpoint: Checkpoint, key: str, qa_id: str | None, state: State | None, ask: str, answer: Task
    ) -> Task:
        tags = {
            "family": SERVICE if qa_id else COMPLETION,
            "state": _KINDS.get(key.partition(":")[0]),
            "change": state.change if state else None,
        }
        source = {"state_key": key, "qa_id": qa_id, "checkpoint_timestamp": checkpoint.as_of.timestamp}
        return {
            "id": re.sub(r"[/#\s]", "_", ":".join(filter(None, [checkpoint.checkpoint_id, key, qa_id]))),
            "ask": ask,
            "tags": _given(tags),
            "facts": [key] if state else [],
            "answer": answer and answer | {"source": _given(source) | self._versions},
        }


def _is_whole(task: Task) -> bool:
    return bool(task["ask"].strip() and task["answer"])


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value not in (None, [], False)}


def _rubric(value: JsonValue, stale: list[JsonValue]) -> Task:
    types = {field: _type_of(field.rpartition(".")[2], leaf) for field, leaf in leaves(value).items()}
    points = [{"field": field, "type": type} for field, type in types.items() if type != "prose"]
    return {"type": "rubric", "value": value, **_given({"stale": _others(stale, value), "points": points})}


def _service_rubric(item: Service, stale: list[JsonValue]) -> Task:
    is_message = item.service_family == "user_communication" or item.reference_output in (None, "", {})
    if not is_message:
        return _rubric(item.reference_output, stale)
    if not item.reference_answer.strip():
        return {}
    points: dict[str, Task] = {}
    for point in item.answer_scoring_points:
        is_gate = point.point_role.strip().lower() == _GATE
        name = _GATE if is_gate else point.source_field_path or point.target_path or point.point_id
        field = name if name and name not in points else f"{name or 'point'}_{len(points) + 1}"
        points[field] = _given({"field": field, "criterion": _criterion(point, field), "gate": is_gate})
    whole = [{"field": "message", "criterion": "The message says what the reference says."}]
    rubric = {"stale": _others(stale, item.reference_answer), "points": list(points.values()) or whole}
    return {"type": "rubric", "value": item.reference_answer, **_given(rubric)}


def _criterion(point: ScoringPoint, field: str) -> str:
    if point.point_text.strip() or point.reference_value is None:
        return point.point_text.strip() or f"The message agrees with the reference on {field}."
    return f"The message gives {field} as {json.dumps(point.reference_value, ensure_ascii=False)}."


def _others(stale: list[JsonValue], value: JsonValue) -> list[JsonValue]:
    return [old for place, old in enumerate(stale) if old != value and old not in stale[:place]]


def _type_of(name: str, leaf: JsonValue) -> PointType:
    members = [str(member) for member in (leaf if isinstance(leaf, list) else [leaf])] or [""]
    if name in ("day_of_week", "days_of_week") and all(re.fullmatch("[0-6]", member) for member in members):
        return "weekday"
    if name.endswith("_of_month") and all(re.fullmatch("[0-9]{1,2}|last", member) for member in members):
        return "number"
    if name == "frequency_type" and leaf in FREQUENCIES:
        return "frequency"
    shaped = (type for type, shape in _SHAPES.items() if re.fullmatch(shape, str(leaf)))
    return next(shaped, "prose")
