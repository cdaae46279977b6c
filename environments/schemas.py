"""Tool schemas in the plain subset of JSON Schema that every model provider accepts."""

from typing import Any

from worldreplay.environments.signatures import Signature

_KEPT = frozenset(
    {
        "type",
        "description",
        "default",
        "enum",
        "minimum",
        "maximum",
        "minItems",
        "maxItems",
        "minLength",
        "maxLength",
    }
)
_BULK = frozenset({"additionalProperties", "minimum", "minLength", "minItems"})
_INCLUSIVE = {"exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"}


def flat_schema(signature: Signature) -> dict[str, Any]:
    """No references or titles. Of a union it offers the first type, and null only where that clears a field."""
    full = signature.model.model_json_schema()
    schema = _flatten(full, full.get("$defs", {}))
    schema.pop("description", None)
    for name, text in signature.argument_docs.items():
        schema["properties"][signature.model.model_fields[name].alias or name]["description"] = text
    return schema


def lean(schema: dict[str, Any]) -> dict[str, Any]:
    """Without the bounds that a model seldom nears. A call that breaks one is still refused, and told why."""
    kept = {
        key: value for key, value in schema.items() if key not in _BULK and not (key == "default" and value is False)
    }
    if "items" in schema and isinstance(schema["items"], dict):
        kept["items"] = lean(schema["items"])
    if "properties" in schema:
        kept["properties"] = {name: lean(value) for name, value in schema["properties"].items()}
    return kept


def _flatten(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    if "anyOf" in node:
        node = {**next(option for option in node["anyOf"] if option.get("type") != "null"), **node}
    if "$ref" in node:
        node = {**definitions[node["$ref"].rpartition("/")[2]], **node}
    flat = {_INCLUSIVE.get(key, key): value for key, value in node.items() if key in _KEPT or key in _INCLUSIVE}
    if flat.get("default", 0) in (None, "", [], {}):
        del flat["default"]
    if node.get("nullable"):
        flat["type"] = [flat["type"], "null"]
    if "const" in node:
        flat["enum"] = [node["const"]]
    if "items" in node:
        flat["items"] = _flatten(node["items"], definitions)
    if "properties" in node:
        flat["properties"] = {name: _flatten(value, definitions) for name, value in node["properties"].items()}
        flat |= {"required": node["required"]} if "required" in node else {}
        flat["additionalProperties"] = False
    return flat
