"""Replay months of life in mock apps to any agent over MCP, and score its memory."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worldreplay.environments.errors import ToolError
    from worldreplay.replaying import Replay, replay
    from worldreplay.timelines.errors import InputError

__all__ = ["InputError", "Replay", "ToolError", "replay"]

# Importing these takes over a second, which `worldreplay --help` should not pay.
_HOMES = {
    "InputError": "timelines.errors",
    "Replay": "replaying",
    "ToolError": "environments.errors",
    "replay": "replaying",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'worldreplay' has no attribute {name!r}")
    return getattr(import_module(f"worldreplay.{_HOMES[name]}"), name)
