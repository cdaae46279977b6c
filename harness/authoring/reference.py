"""The reference pages under docs/apps, written from the apps' code. `make docs` runs this module."""

import inspect
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from worldreplay.environments.app import App
from worldreplay.environments.records import Record
from worldreplay.environments.signatures import Signature
from worldreplay.servers.catalog import BUILT_IN, GROUND, InstalledApps

Schema = dict[str, Any]

_NOTICE = "<!-- Written from the code by `make docs`. Edit the docstrings, not this page. -->"
_INTRODUCTION = """\
Each page lists an app's tools, which an agent calls; its ops, which a timeline's events name; and its record kinds, \
which a task's `changes` name. An op refers to an earlier record by its public id, or by the `id` of the event that \
made it. To write an app of your own, see [Adding an app](../adding-an-app.md)."""
_TOOLS = "The scenario's URL and scenario files use the first name. The app's own URL uses the one in brackets, if any."
_RECORDS = """\
A task's `where` can name the graded fields. An incidental write never counts against an agent. \
Retention hides history and leaves standing state."""
_LARGEST_STATED_BOUND = 10**6


def pages() -> dict[str, str]:
    """The text of every page, by file name. Other packages' apps are left out, so that any machine writes the same."""
    catalog = InstalledApps()
    apps = [catalog.app(name) for name in (*BUILT_IN, *GROUND)]
    return {"README.md": _document(_index(apps))} | {f"{app.name}.md": page_of(app) for app in apps}


def page_of(app: App) -> str:
    return _document([f"# {app.name}", _prose(app.description), *_tools(app), *_ops(app), *_records(app)])


def write_pages(folder: Path) -> None:
    """Bring `folder` up to date. A page of an app that is gone is removed, and any other file is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    current = pages()
    for path in folder.glob("*.md"):
        if path.name not in current and path.read_bytes().startswith(_NOTICE.encode()):
            path.unlink()
    for name, text in current.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def _index(apps: Iterable[App]) -> list[str]:
    rows = [[f"[{app.name}]({app.name}.md)", _prose(app.description), len(app.tools), len(app.ops)] for app in apps]
    return ["# Apps", _INTRODUCTION, _table(["App", "What it holds", "Tools", "Ops"], rows)]


def _tools(app: App) -> Iterator[str]:
    if app.tools:
        yield "## Tools"
        yield _TOOLS
    for tool in app.tools.values():
        yield f"### `{tool.long_name}`" + (f" (`{tool.name}`)" if tool.name != tool.long_name else "")
        effect = "Writes." if tool.writes else "Reads."
        yield f"*{effect}* {_prose(tool.signature.description)}"
        yield from _parameters(tool.schema)


def _ops(app: App) -> Iterator[str]:
    if app.ops:
        yield "## Ops"
    for name, op in app.ops.items():
        yield f"### `{name}`"
        yield _prose(op.description)
        yield from _parameters(_full_schema(op))


def _full_schema(op: Signature) -> Schema:
    """An author, unlike a model, is shown every type that a parameter takes."""
    schema = op.model.model_json_schema()
    for name, text in op.argument_docs.items():
        schema["properties"][name]["description"] = text
    return schema


def _records(app: App) -> list[str]:
    rows = [
        [f"`{name}`", _grading(kind), "history" if kind.expires else "standing", _prose(_summary(kind))]
        for name, kind in app.records.items()
    ]
    return ["## Record kinds", _RECORDS, _table(["Kind", "Graded fields", "Kept as", "Notes"], rows)] if rows else []


def _grading(kind: type[Record]) -> str:
    if kind.incidental:
        return "incidental"
    return ", ".join(f"`{field}`" for field in kind.graded_by) or "only events write it"


def _summary(kind: type[Record]) -> str:
    return inspect.cleandoc(kind.__doc__ or "").partition("\n\n")[0]


def _parameters(schema: Schema) -> list[str]:
    rows = [
        [
            f"`{name}`",
            _type(node, schema.get("$defs", {})),
            "required" if name in schema.get("required", ()) else _default(node),
            _prose(node.get("description") or _options(node)[0].get("description", "")),
        ]
        for name, node in schema.get("properties", {}).items()
    ]
    return [_table(["Parameter", "Type", "Default", "Meaning"], rows)] if rows else []


def _default(node: Schema) -> str:
    return "" if node.get("default") in (None, "", [], {}) else _code(node["default"])


def _options(node: Schema) -> list[Schema]:
    return [option for option in node.get("anyOf", [node]) if option.get("type") != "null"]


def _type(node: Schema, definitions: Schema) -> str:
    if "anyOf" in node:
        return " or ".join(dict.fromkeys(_type(option, definitions) for option in _options(node)))
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        # A definition is spent once it is used, so one that contains itself ends.
        return _type(definitions.get(name, {}), {key: value for key, value in definitions.items() if key != name})
    if values := node.get("enum") or ("const" in node and [node["const"]]):
        return ", ".join(map(_code, values))
    if "items" in node:
        return f"list of {_type(node['items'], definitions)}"
    if node.get("properties"):
        fields = (
            f"`{name}{'' if name in node.get('required', ()) else '?'}`: {_type(field, definitions)}"
            for name, field in node["properties"].items()
        )
        return f"{{{'; '.join(fields)}}}"
    return f"{node.get('format') or node.get('type', 'any')}{_bounds(node)}"


def _bounds(node: Schema) -> str:
    words = {"minimum": "from", "exclusiveMinimum": "above", "maximum": "up to", "exclusiveMaximum": "below"}
    stated = {word: node[key] for key, word in words.items() if key in node}
    return "".join(f" {word} {value:g}" for word, value in stated.items() if abs(value) < _LARGEST_STATED_BOUND)


def _code(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _prose(text: str) -> str:
    """One line, in which `<name>` outside code is text and not a tag."""
    spans = " ".join(text.split()).split("`")
    return "`".join(span if index % 2 else span.replace("<", "&lt;") for index, span in enumerate(spans))


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines)


def _document(blocks: Iterable[str]) -> str:
    return "\n\n".join([_NOTICE, *blocks]) + "\n"


if __name__ == "__main__":
    write_pages(Path(sys.argv[1]))
