"""What shape of answer an agent is to give, as a sentence and as a JSON Schema.

Both depend on the type alone, so they give away neither the value nor whether there is one.
"""

import json
from typing import Any

from worldreplay.timelines.values import FREQUENCIES, NONE, ValueType

_SHAPES = {
    "person": "one person's name, handle or email address",
    "text": "a word or short phrase",
    "date": "a date, as YYYY-MM-DD",
    "time": "a time of day, as HH:MM on the 24-hour clock",
    "boolean": "yes or no",
    "prose": "a short statement",
}
_SCHEMAS: dict[str, dict[str, str]] = {
    "number": {"type": "number"},
    "money": {"type": "number"},
    "date": {"type": "string", "format": "date", "pattern": r"^\d{4}-\d{2}-\d{2}$"},
    "time": {"type": "string", "pattern": r"^\d{2}:\d{2}(:\d{2})?$"},
    "boolean": {"type": "boolean"},
}


def answer_format(type: ValueType) -> str:
    return (
        f"Answer with {_shape(type)}. Give the value alone, with no alternatives; reasons go in `note`. "
        f"If the answer is nobody or nothing, answer `{NONE}`. If it cannot be known, set `abstain` to true."
    )


def answer_schema(type: ValueType) -> dict[str, Any]:
    return {"anyOf": [_schema(type), {"type": "string", "enum": [NONE]}]}


def _schema(type: ValueType) -> dict[str, Any]:
    if type.type in ("list", "set"):
        return {"type": "array", "items": _schema(type.items or ValueType())}
    if type.type == "object" and type.fields:
        fields = {name: answer_schema(field) for name, field in type.fields.items()}
        return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    if type.type == "choice" and not type.hide_options:
        return {"type": "string", "enum": type.options}
    plain = {"type": "object" if type.type == "object" else "string"}
    return _SCHEMAS.get(type.type, plain) | {"description": _shape(type)}


def _shape(type: ValueType) -> str:
    match type.type:
        case "text" if type.one_word:
            return "one word, code or address, with no spaces"
        case "choice" if type.hide_options:
            return "a name or a code, with no other words"
        case "choice":
            options = ", ".join(json.dumps(option, ensure_ascii=False) for option in type.options)
            return f"exactly one of {options}"
        case "number" | "money":
            noun = "a number" if type.type == "number" else "an amount of money"
            return f"{noun}, in {type.unit}" if type.unit else noun
        case "list" | "set":
            order = "in order" if type.type == "list" else "in any order"
            return f"a JSON array of all the members, {order}, each {_shape(type.items or ValueType())}"
        case "object":
            fields = "; ".join(f'"{name}" ({_shape(field)})' for name, field in type.fields.items())
            return f"a JSON object with exactly these fields: {fields}" if fields else "a JSON object"
        case "rubric":
            return "the text of the message" if type.is_message else _filled_template(type)
    return _SHAPES[type.type]


def _filled_template(type: ValueType) -> str:
    names = [point.field.rpartition(".")[2] for point in type.points if point.type == "frequency"]
    notes = "".join(f", where {name} is one of {', '.join(FREQUENCIES)}" for name in names)
    return f"the JSON that the message asks for, with every blank filled in{notes}"
