"""Replay months of life in mock apps to any agent over MCP, and score its memory."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worldreplay.agents.visit import Session
    from worldreplay.environments.errors import Halted, ToolError
    from worldreplay.replaying import Replay, replay
    from worldreplay.running.api import run
    from worldreplay.scorer.results import Score
    from worldreplay.timelines.errors import InputError

__all__ = ["Halted", "InputError", "Replay", "Score", "Session", "ToolError", "replay", "run"]

# Importing these takes over a second, which `worldreplay --help` should not pay.
_HOMES = {
    "Halted": "environments.errors",
    "InputError": "timelines.errors",
    "Replay": "replaying",
    "Score": "scorer.results",
    "Session": "agents.visit",
    "ToolError": "environments.errors",
    "replay": "replaying",
    "run": "running.api",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'worldreplay' has no attribute {name!r}")
    return getattr(import_module(f"worldreplay.{_HOMES[name]}"), name)
