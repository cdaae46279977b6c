"""The page on the public surface is complete. A name may be added to these lists on purpose, and none may go."""

import inspect
import re
from dataclasses import fields
from importlib import import_module
from pathlib import Path

import typer

import worldreplay
from worldreplay.api.arguments import AgentArguments, ExportArguments, MemoryArguments, RunArguments
from worldreplay.cli import app
from worldreplay.compiled import CATALOG
from worldreplay.environments.session_tools import session
from worldreplay.servers.gateway.control import control_api

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "public-surface.md").read_text(encoding="utf-8")
ONLY_ON_THE_COMMAND_LINE = {"--json", "--estimate", "--min-correctness", "--fail-on-regression", "--stdio"}
COMMAND_OF = {"estimate": "run", "catalog": "list", "import_conversations": "import locomo"}


def section(heading):
    return PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def table(heading):
    """Each piece of code before the colon of an item under a heading, with the code after it."""
    items = re.findall(r"(?m)^- (.*(?:\n  .*)*)", section(heading))
    rows = [[re.findall(r"`(.+?)`", part) for part in item.partition(": ")[::2]] for item in items]
    assert rows
    return {name: second for first, second in rows for name in first}


def commands(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield " ".join([*path, name]), command.params


def listed_flags():
    shared = table("Shared options")
    listed = {re.match(r"[a-z ]*[a-z]", usage)[0]: flags for usage, flags in table("Commands").items()}
    for _ in shared:
        listed = {name: [each for flag in flags for each in shared.get(flag, [flag])] for name, flags in listed.items()}
    return {name: set(flags) for name, flags in listed.items()}


def test_the_page_lists_every_command_and_flag():
    actual = {
        name: {p.opts[0] for p in params if p.opts[0].startswith("--")}
        for name, params in commands(typer.main.get_command(app))
    }
    assert listed_flags() == actual
    assert [len(flags) for flags in table("Shared options").values()] == [
        len(fields(AgentArguments)),
        len(fields(RunArguments)) - len(fields(AgentArguments)) + 1,
        len(fields(ExportArguments)),
        len(fields(MemoryArguments)),
    ]


def test_every_function_takes_its_listed_parameters_and_the_flags_of_its_command():
    listed = dict(re.findall(r"`(\w+)\((.*?)\)`", (DOCS / "python.md").read_text(encoding="utf-8")))
    assert sorted(listed) == [name for name in worldreplay.__all__ if name.islower()]
    flags = listed_flags() | {"replay": set()}
    for name, parameters in listed.items():
        command = COMMAND_OF.get(name, name.removeprefix("estimate_").replace("_", " "))
        options = (flag.replace("--from", "--start-from") for flag in flags[command] - ONLY_ON_THE_COMMAND_LINE)
        keywords = {*re.findall(r"\w+", parameters), *(flag[2:].replace("-", "_") for flag in options)}
        assert keywords == set(inspect.signature(getattr(worldreplay, name)).parameters), name


def test_the_page_lists_every_class_with_its_members():
    listed = table("Python")
    for name in (name for name in worldreplay.__all__ if not name.islower()):
        assert f"`{name}`" in section("Python")
        if not issubclass(thing := getattr(worldreplay, name), Exception):
            own = getattr(thing, "model_fields", None) or {**vars(thing), **getattr(thing, "__annotations__", {})}
            assert set(listed.pop(name)) == {member for member in own if not member.startswith("_")}, name
    assert listed == {}


def test_what_extensions_import_is_there():
    for module, names in table("Extending").items():
        assert [name for name in names if not hasattr(import_module(module), name)] == [], module


def test_the_page_lists_every_route():
    paths = control_api(None, None, "").openapi()["paths"]
    listed = set(re.findall(r"`([A-Z]+ /.*?)`", section("Routes")))
    assert listed == {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}


def tools_and_ops():
    for each in [session, *map(CATALOG.app, CATALOG.names())]:
        for tool in each.tools.values():
            yield f"tool {tool.long_name}({', '.join(sorted(tool.schema['properties']))})"
        for name, op in each.ops.items():
            names = (field.alias or name for name, field in op.model.model_fields.items())
            yield f"op {each.name}.{name}({', '.join(sorted(names))})"


def test_every_tool_and_op_is_pinned_with_its_parameters():
    assert sorted(tools_and_ops()) == Path(__file__).with_name("tools_and_ops.txt").read_text().splitlines()
