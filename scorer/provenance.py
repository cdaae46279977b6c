"""What a score is of: the release, the world, the memory and the model."""

import hashlib
from collections.abc import Sequence

from worldreplay.environments.log.folder import Manifest
from worldreplay.scorer.grading import GradedRun
from worldreplay.scorer.results import Provenance, Summary

_SETTINGS = ("memory_mode", "memory_model", "memory_map", "embedder", "context")


def provenance(manifest: Manifest, runs: Sequence[GradedRun], summary: Summary) -> Provenance:
    options = manifest.options
    models = sorted({row.model for run in runs for row in run.saved.usage if row.purpose in ("feed", "tasks")})
    return Provenance(
        release=manifest.release,
        suite=manifest.suite,
        world=joint_digest([run.saved.notes.get("world") for run in runs]),
        memory=options.get("memory"),
        memory_label=options.get("memory") and memory_label(options["memory"], options.get("memory_model")),
        memory_settings={name: options[name] for name in _SETTINGS if options.get(name) is not None},
        model=manifest.agent.removeprefix("llm ") if manifest.agent.startswith("llm ") else ", ".join(models) or None,
        memory_budget=summary.memory.budget if summary.memory else None,
    )


def joint_digest(worlds: Sequence[str | None]) -> str | None:
    """One for several worlds, in any order."""
    if not worlds or None in worlds:
        return None
    return hashlib.sha256(" ".join(sorted(set(filter(None, worlds)))).encode()).hexdigest()[:16]


def memory_label(memory: str, model: str | None) -> str:
    """Without a model Mem0 is only a vector store, and must not be taken for the whole system."""
    return "mem0 (no extraction)" if memory == "mem0" and model in (None, "none") else memory


def is_memory_unused(manifest: Manifest, runs: Sequence[GradedRun]) -> bool:
    if manifest.options.get("memory") in (None, "none", "files") or not any(run.exchanges for run in runs):
        return False
    return not any(call.app == "memory" and not call.writes for run in runs for call in run.calls)
