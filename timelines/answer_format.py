"""The sentence that tells an agent what shape of answer to give."""

import json

from worldreplay.timelines.values import FREQUENCIES, ValueType

_SHAPES = {
    "person": "one person's name, handle or email address",
    "text": "a word or short phrase",
    "date": "a date, as YYYY-MM-DD",
    "time": "a time of day, as HH:MM on the 24-hour clock",
    "boolean": "yes or no",
    "prose": "a short statement",
}


def answer_format(type: ValueType) -> str:
    """It depends on the type alone, so it gives away neither the value nor whether there is one."""
    return (
        f"Answer with {_shape(type)}. Give the value alone, with no alternatives; reasons go in `note`. "
        "If it cannot be known, set `abstain` to true."
    )


def _shape(type: ValueType) -> str:
    match type.type:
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
