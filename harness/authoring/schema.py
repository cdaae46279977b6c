"""The JSON Schema of `scenario.yaml`, for editors. It knows the ops of every installed app."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from worldreplay.compiled import CATALOG
from worldreplay.timelines.arms import Arm
from worldreplay.timelines.events import Event
from worldreplay.timelines.scenario import Scenario


class _AsWritten(GenerateJsonSchema):
    """What a file may hold is more than what it is read into: a bare date, one name for a list, a number for text."""

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        return {"anyOf": [inner, inner.get("items", {"type": ["string", "number"]})]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        """pydantic closes the outermost schema of a model, which here may be the choice between its two forms."""
        described = super().model_schema(schema)
        if "anyOf" in described:
            described.pop("additionalProperties", None)
        return described

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["string", "number"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def scenario_schema() -> dict[str, Any]:
    schema = Scenario.model_json_schema(schema_generator=_AsWritten)
    keys = schema["properties"]
    keys["apps"]["items"] = {"enum": [*CATALOG.served(), "people"]}
    keys["timeline"] = {
        "description": "A JSONL file beside this one, or the events themselves.",
        "anyOf": [{"type": "string"}, {"type": "array", "items": {"$ref": "#/$defs/Event"}}],
    }
    keys["arms"] = {"type": "object", "additionalProperties": _arm_schema(keys)}
    schema["$defs"]["Event"] = _event_schema()
    return {"$schema": _AsWritten.schema_dialect, **schema}


def _arm_schema(keys: dict[str, Any]) -> dict[str, Any]:
    """An arm's keys hold what the scenario's keys of the same names do."""
    own = {name: keys.get(name, {"type": "object"}) for name in Arm.model_fields}
    return {"type": ["object", "null"], "properties": own, "additionalProperties": False}


def _event_schema() -> dict[str, Any]:
    schema = Event.model_json_schema(schema_generator=_AsWritten)
    ops = {(app, name): op for app in CATALOG.names() for name, op in CATALOG.app(app).ops.items()}
    schema["required"].remove("app")
    schema["properties"]["app"] = {"enum": CATALOG.names()}
    schema["properties"]["op"] = {"enum": [*(f"{app}.{name}" for app, name in ops), *sorted({name for _, name in ops})]}
    schema["allOf"] = [
        {
            "if": {"anyOf": [_has(op=f"{app}.{name}"), _has(app=app, op=name)]},
            "then": {"properties": {"op": {"description": op.description}, "args": _arguments(op.model)}},
        }
        for (app, name), op in ops.items()
    ]
    return schema


def _has(**values: str) -> dict[str, Any]:
    return {"properties": {name: {"const": value} for name, value in values.items()}, "required": list(values)}


def _arguments(model: Any) -> dict[str, Any]:
    """Their names only. Ops take many spellings of a value, which `check` knows and a schema would flag."""
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    return {
        "properties": {name: {"description": f.description} if f.description else {} for name, f in fields.items()},
        "required": [name for name, field in fields.items() if field.is_required()],
        "additionalProperties": False,
    }
