"""Replay months of life in mock apps to any agent over MCP, and score its memory."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worldreplay.agents.protocol import Session
    from worldreplay.api.running import run
    from worldreplay.environments.errors import Halted, ToolError
    from worldreplay.scorer.results import Score
    from worldreplay.serving.replay import Replay, replay
    from worldreplay.timelines.errors import InputError

__all__ = ["Halted", "InputError", "Replay", "Score", "Session", "ToolError", "replay", "run"]

# Importing these takes over a second, which `worldreplay --help` should not pay.
_HOMES = {
    "Halted": "environments.errors",
    "InputError": "timelines.errors",
    "Replay": "serving.replay",
    "Score": "scorer.results",
    "Session": "agents.protocol",
    "ToolError": "environments.errors",
    "replay": "serving.replay",
    "run": "api.running",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'worldreplay' has no attribute {name!r}")
    return getattr(import_module(f"worldreplay.{_HOMES[name]}"), name)
