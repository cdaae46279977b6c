"""Reading a user's task_packs.json. Keys that are not named here, `pack_identity` among them, are never read."""

import json
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, model_validator

from worldreplay.timelines.documents import read_json
from worldreplay.timelines.errors import InputError, explain

Text = Annotated[str, Field(min_length=1)]


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {name: part for name, part in given.items() if part is not None} if isinstance(given, dict) else given


class Cut(_Part):
    log_index: int = Field(ge=0)
    """Of the last log that the checkpoint has seen."""
    app_log_id: str | None = None
    timestamp: str | None = None


class Observed(_Part):
    evidence_app_log_ids: list[str] = []


class Completion(_Part):
    question_text: str = ""
    retrieval_query: str = ""


class ScoringPoint(_Part):
    point_id: str = ""
    point_text: str = ""
    point_role: str = ""
    source_field_path: str = ""
    target_path: str = ""
    reference_value: JsonValue = None


class Service(_Part):
    qa_id: Text = "q1"
    service_family: str = ""
    retrieval_query: str = ""
    reference_answer: str = ""
    reference_output: JsonValue = None
    answer_scoring_points: list[ScoringPoint] = []


class Services(_Part):
    items: list[Service] = []


class CompletionPack(_Part):
    keys: dict[str, Completion] = {}


class ServicePack(_Part):
    keys: dict[str, Services] = {}


class Checkpoint(_Part):
    checkpoint_id: Text
    as_of: Cut
    validated_snapshot_state: dict[str, dict[str, JsonValue]] = {}
    state_observability: dict[str, dict[str, Observed]] = {}
    state_completion_pack: CompletionPack = Field(default_factory=CompletionPack)
    rq3_apply_service_qa: ServicePack = Field(default_factory=ServicePack)


class Packs(_Part):
    user_id: Text = "user"
    task_contract_version: str = "taskabc_v2"
    research_frame_version: str = "rq_v2"
    checkpoints: list[Checkpoint] = Field(min_length=1)

    @model_validator(mode="after")
    def _are_in_order(self) -> Self:
        ids = [checkpoint.checkpoint_id for checkpoint in self.checkpoints]
        if repeated := next((id for id in ids if ids.count(id) > 1), None):
            raise ValueError(f"two checkpoints have the checkpoint_id {repeated!r}. Give each its own")
        self.checkpoints.sort(key=lambda checkpoint: checkpoint.as_of.log_index)
        return self


def read_packs(path: Path) -> Packs:
    data = read_json(path)
    if not isinstance(data, dict):
        raise InputError('expected an object with a list of "checkpoints".', path)
    try:
        # JSON can spell half of a surrogate pair, which no file or database will hold.
        return Packs.model_validate(json.loads(json.dumps(data, ensure_ascii=False).encode(errors="replace")))
    except ValidationError as error:
        location, cause = explain(error)
        place = f" It belongs in {'.'.join(map(str, location[:-1]))}." if len(location) > 1 else ""
        raise InputError(cause + place * cause.startswith("missing"), path) from None
