"""Replay months of life in mock apps to any agent over MCP, and score its memory."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worldreplay.agents.protocol import Session
    from worldreplay.api.benching import bench, estimate_bench
    from worldreplay.api.checking import check
    from worldreplay.api.generating import generate
    from worldreplay.api.probing import probe
    from worldreplay.api.results import compare, report, score
    from worldreplay.api.retrieving import retrieve
    from worldreplay.api.running import ablate, doctor, estimate, run
    from worldreplay.api.training import Environment
    from worldreplay.environments.errors import Halted, ToolError
    from worldreplay.scorer.results import Score
    from worldreplay.serving.replay import Replay, replay
    from worldreplay.timelines.errors import InputError

__all__ = [
    "Environment",
    "Halted",
    "InputError",
    "Replay",
    "Score",
    "Session",
    "ToolError",
    "ablate",
    "bench",
    "check",
    "compare",
    "doctor",
    "estimate",
    "estimate_bench",
    "generate",
    "probe",
    "replay",
    "report",
    "retrieve",
    "run",
    "score",
]

# Importing these takes over a second, which `worldreplay --help` should not pay.
_HOMES = {
    "Environment": "api.training",
    "Halted": "environments.errors",
    "InputError": "timelines.errors",
    "Replay": "serving.replay",
    "Score": "scorer.results",
    "Session": "agents.protocol",
    "ToolError": "environments.errors",
    "ablate": "api.running",
    "bench": "api.benching",
    "check": "api.checking",
    "compare": "api.results",
    "doctor": "api.running",
    "estimate": "api.running",
    "estimate_bench": "api.benching",
    "generate": "api.generating",
    "probe": "api.probing",
    "replay": "serving.replay",
    "report": "api.results",
    "retrieve": "api.retrieving",
    "run": "api.running",
    "score": "api.results",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'worldreplay' has no attribute {name!r}")
    return getattr(import_module(f"worldreplay.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
