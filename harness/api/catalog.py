"""What is installed, as `worldreplay list` shows it."""

import json
from collections.abc import Iterable
from typing import Any

from worldreplay.agents.choosing import LLM
from worldreplay.agents.scripted.catalog import AGENTS
from worldreplay.compiled import CATALOG
from worldreplay.environments.app import App
from worldreplay.environments.session_tools import session
from worldreplay.timelines.generators.suites import SUITES
from worldreplay.timelines.loading import load_scenario, shipped


def catalog() -> dict[str, list[dict[str, Any]]]:
    """Rows for the shipped `scenarios`, the named `suites`, the `apps` and the built-in `agents`."""
    apps = map(CATALOG.app, CATALOG.served())
    return {
        "scenarios": [_scenario(name) for name in shipped()],
        "suites": [{"name": name, "description": suite.description} for name, suite in SUITES.items()],
        "apps": [{"name": app.name, **_tool_cost([app]), "description": app.description} for app in apps],
        "agents": [{**LLM}, *({"name": a.name, "role": a.role, "description": a.description} for a in AGENTS.values())],
    }


def _scenario(name: str) -> dict[str, Any]:
    scenario = load_scenario(shipped()[name]).scenario
    return {
        "name": name,
        "apps": scenario.apps,
        "sessions": len(scenario.sessions),
        "tasks": len(list(scenario.tasks())),
        **_tool_cost([session, *map(CATALOG.app, scenario.apps)]),
        "description": scenario.description.strip(),
    }


def _tool_cost(apps: Iterable[App]) -> dict[str, int]:
    """What the tools take up in a model's context."""
    tools = [tool for app in apps for tool in app.tools.values()]
    described = ([tool.long_name, tool.signature.description, tool.schema] for tool in tools)
    return {"tools": len(tools), "schema_bytes": sum(len(json.dumps(d, separators=(",", ":"))) for d in described)}
