"""A module for each system, whose `Memory` calls its authors' code."""

import os
import sys
from collections.abc import Callable
from datetime import datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol

from worldreplay_memories.failures import raise_model_failures

Found = tuple[str, datetime | None]

SYSTEMS = {"hipporag": "hippo_rag", "a-mem": "a_mem", "memoryos": "memory_os", "simplemem": "simple_mem"}

_CLONES = {
    "a-mem": ("github.com/agiresearch/A-mem", "agentic_memory/memory_system.py"),
    "memoryos": ("github.com/BAI-LAB/MemoryOS", "memoryos-pypi/memoryos.py"),
}
_QUIET = {
    "ANONYMIZED_TELEMETRY": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_MODE": "PRODUCTION",  # Or else it reads any `.env` that it finds.
    "TOKENIZERS_PARALLELISM": "false",
    "TQDM_DISABLE": "1",
}


class System(Protocol):
    """After each call all that it holds is in its folder, and after a failed one the call can be made again."""

    def add(self, text: str, at: datetime) -> None: ...

    def search(self, query: str, limit: int, now: datetime) -> list[Found]: ...


class Settings(NamedTuple):
    system: str
    model: str
    embedder: str

    def __str__(self) -> str:
        return f"{self.system} with {self.model} and {self.embedder}"


def load(settings: Settings, clone: Path | None) -> Callable[[Path], System]:
    """What opens a folder. It changes the libraries' globals, so a process can load only one. Raises `ValueError`."""
    _find_clone(settings.system, clone)
    os.environ.update(_QUIET)
    from worldreplay_memories.embedders import use_embedder

    raise_model_failures()
    use_embedder(settings.embedder)
    return partial(import_module(f"{__name__}.{SYSTEMS[settings.system]}").Memory, model=settings.model)


def _find_clone(system: str, clone: Path | None) -> None:
    if system not in _CLONES:
        if clone:
            raise ValueError(f"{system} is installed from its authors' package, and takes no --clone.")
        return
    repository, file = _CLONES[system]
    if not (clone and (clone / file).is_file()):
        cause = f"{clone} has no {file}" if clone else f"{system} runs from its authors' repository"
        raise ValueError(f"{cause}. Clone {repository}, and give --clone FOLDER.")
    sys.path.append(str(clone.resolve()))
    sys.dont_write_bytecode = True
