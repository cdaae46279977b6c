"""Replay months of life in mock apps to any agent over MCP, and score its memory."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from worldreplay.agents.protocol import Session
    from worldreplay.api.bench import bench, estimate_bench
    from worldreplay.api.catalog import catalog
    from worldreplay.api.check import check
    from worldreplay.api.environment import Environment
    from worldreplay.api.generate import generate
    from worldreplay.api.importing import (
        import_conversations,
        import_dynamicmem,
        import_git,
        import_linear,
        import_memtrack,
        import_slack,
    )
    from worldreplay.api.memory import memory_diff, memory_log, memory_rollback
    from worldreplay.api.new import new, schema
    from worldreplay.api.probe import estimate_probe, probe
    from worldreplay.api.results import compare, export, report, score, why
    from worldreplay.api.run import ablate, doctor, estimate, retrieve, run
    from worldreplay.api.serve import serve
    from worldreplay.environments.errors import Halted, ToolError
    from worldreplay.scorer.results import Score
    from worldreplay.serving.replay import Replay, replay
    from worldreplay.timelines.errors import InputError

__all__ = [
    "Environment", "Halted", "InputError", "Replay", "Score", "Session", "ToolError", "ablate", "bench", "catalog",
    "check", "compare", "doctor", "estimate", "estimate_bench", "estimate_probe", "export", "generate",
    "import_conversations", "import_dynamicmem", "import_git", "import_linear", "import_memtrack", "import_slack",
    "memory_diff", "memory_log", "memory_rollback", "new", "probe", "replay", "report", "retrieve", "run", "schema",
    "score", "serve", "why",
]  # fmt: skip

# Importing these takes over a second, which `worldreplay --help` should not pay.
_HOMES = {
    "agents.protocol": "Session",
    "api.bench": "bench estimate_bench",
    "api.catalog": "catalog",
    "api.check": "check",
    "api.environment": "Environment",
    "api.generate": "generate",
    "api.importing": "import_conversations import_dynamicmem import_git import_linear import_memtrack import_slack",
    "api.memory": "memory_diff memory_log memory_rollback",
    "api.new": "new schema",
    "api.probe": "estimate_probe probe",
    "api.results": "compare export report score why",
    "api.run": "ablate doctor estimate retrieve run",
    "api.serve": "serve",
    "environments.errors": "Halted ToolError",
    "scorer.results": "Score",
    "serving.replay": "Replay replay",
    "timelines.errors": "InputError",
}


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"worldreplay.{home}"), name)
    raise AttributeError(f"module 'worldreplay' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
