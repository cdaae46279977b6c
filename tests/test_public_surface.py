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

PAGE = (Path(__file__).parents[1] / "docs" / "public-surface.md").read_text(encoding="utf-8")


def table(heading):
    """Each row under a heading, as the code in its first cell and the code in its second."""
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = [
        [re.findall(r"`(.+?)`", cell) for cell in line.split("|")[1:3]]
        for line in section.splitlines()
        if line.startswith("| `")
    ]
    assert rows
    return {first[0]: second for first, second in rows}


def commands(group, path=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield " ".join([*path, name]), command.params


def test_the_page_lists_every_command_and_flag():
    shared = table("Shared options")
    listed = {re.match(r"[a-z ]*[a-z]", usage)[0]: flags for usage, flags in table("Commands").items()}
    for _ in shared:
        listed = {name: [each for flag in flags for each in shared.get(flag, [flag])] for name, flags in listed.items()}
    actual = {
        name: {p.opts[0] for p in params if p.opts[0].startswith("--")}
        for name, params in commands(typer.main.get_command(app))
    }
    assert {name: set(flags) for name, flags in listed.items()} == actual
    assert [len(flags) for flags in shared.values()] == [
        len(fields(AgentArguments)),
        len(fields(RunArguments)) - len(fields(AgentArguments)) + 1,
        len(fields(ExportArguments)),
        len(fields(MemoryArguments)),
    ]


def test_the_page_lists_every_python_name_with_its_parameters_or_members():
    listed = table("Python")
    groups = {"AGENT": [f.name for f in fields(AgentArguments)], "RUNNING": [f.name for f in fields(RunArguments)]}
    groups["MEMORY"] = [f.name for f in fields(MemoryArguments)]
    groups["EXPORT"] = [f.name for f in fields(ExportArguments)]
    assert sorted(listed) == worldreplay.__all__
    for name, parts in listed.items():
        thing = getattr(worldreplay, name)
        if inspect.isfunction(thing):
            keywords = {keyword for part in parts for keyword in groups.get(part, [part])}
            assert keywords == set(inspect.signature(thing).parameters), name
        elif not issubclass(thing, Exception):
            own = getattr(thing, "model_fields", None) or {**vars(thing), **getattr(thing, "__annotations__", {})}
            assert set(parts) == {member for member in own if not member.startswith("_")}, name


def test_what_extensions_import_is_there():
    for module, names in table("Extending").items():
        assert [name for name in names if not hasattr(import_module(module), name)] == [], module


def test_the_page_lists_every_route():
    paths = control_api(None, None, "").openapi()["paths"]
    assert set(table("Routes")) == {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}


def tools_and_ops():
    for each in [session, *map(CATALOG.app, CATALOG.names())]:
        for tool in each.tools.values():
            yield f"tool {tool.long_name}({', '.join(sorted(tool.schema['properties']))})"
        for name, op in each.ops.items():
            names = (field.alias or name for name, field in op.model.model_fields.items())
            yield f"op {each.name}.{name}({', '.join(sorted(names))})"


def test_every_tool_and_op_is_pinned_with_its_parameters():
    assert sorted(tools_and_ops()) == Path(__file__).with_name("tools_and_ops.txt").read_text().splitlines()
