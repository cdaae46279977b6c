"""The memory that the user chose: its kind, and the options that go with it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from worldreplay.memory.backend import Backend, Setup, is_url
from worldreplay.memory.kinds import EMPTY, Kind, kind_of, split_memory
from worldreplay.memory.models import embedder_name
from worldreplay.programs.folder import scratch_folder
from worldreplay.programs.program import Program
from worldreplay.programs.sandbox import Sandbox
from worldreplay.programs.workspace import Workspace
from worldreplay.timelines.errors import InputError


@dataclass(frozen=True)
class MemoryChoice:
    given: str = "files"
    """As `--memory` takes it."""
    mode: Literal["tools", "auto", "feed"] = "tools"
    model: str | None = None
    embedder: str | None = None
    file_tools: bool = False
    """Whether the agent has no other way to its folder than tools."""
    sandbox: Sandbox = field(default_factory=Sandbox)
    mapping: str | None = None
    context: int | None = None
    """Under `retrieve`, the bytes of each search that are kept."""

    @cached_property
    def kind(self) -> Kind:
        if self.context and self.given == "none":
            return EMPTY
        kind = kind_of(self.given)
        return replace(kind, shown_whole=False) if self.context and kind.shown_whole else kind

    @property
    def automatic(self) -> bool:
        """Whether it is fed for the agent."""
        return self.mode != "tools"

    @property
    def is_searched_for_agent(self) -> bool:
        return self.mode == "auto"

    @property
    def is_filled_for_agent(self) -> bool:
        return self.automatic or self.kind.raw_log

    @property
    def calls_models(self) -> bool:
        return self.kind.backend is not None and self.kind.backend.calls_models(self.setup(Path(), "", {}))

    @property
    def is_isolated(self) -> bool:
        """Whether all of it lies in the run's own folders."""
        return self.kind.backend is None or self.kind.backend.is_isolated(self.setup(Path(), "", {}))

    @property
    def programs(self) -> list[Program]:
        """The memory server, if it is one that we start."""
        command = self.given.partition(":")[2].strip()
        return [Program(command, "--memory mcp")] if self.kind.server and command and not is_url(command) else []

    @property
    def made_by(self) -> str:
        """A snapshot can be restored only by a memory for which this is the same."""
        return f"{self.kind.name} with {embedder_name(self.embedder)}" if self.kind.vectors else self.kind.name

    def check(self) -> None:
        kind = self.kind
        if self.embedder and not (kind.vectors or kind.takes_embedder):
            raise InputError(f"--memory {kind.name} uses no --embedder. It is for rag, mem0 and zep.")
        if self.mapping and not (kind.server and self.automatic):
            raise InputError("--memory-map is for --memory mcp:, where the memory is fed for the agent.")
        if kind.backend:
            with self.temporary_setup("check", {}) as setup:
                kind.backend.check(setup)
        elif self.automatic:
            what = "retrieve" if self.context else f"--memory-mode {self.mode}"
            raise InputError(f"{what} has nothing to fill with --memory {kind.name}. Try --memory search.")

    def check_can_be_budgeted(self) -> None:
        """What the harness fills must be trimmed to fit. What the agent fills must be measured, and may be undone."""
        if (backend := self.kind.backend) is None:
            return
        lists = backend.items is not Backend.items
        isolated = self.is_isolated or backend.snapshot is not Backend.snapshot
        measures = lists or backend.texts is not Backend.texts
        trims = (lists and backend.forget is not Backend.forget) or (measures and backend.trim is not Backend.trim)
        if self.is_filled_for_agent and not trims:
            cause = "cannot be made to forget its oldest items, which automatic mode needs"
        elif not measures:
            cause = "cannot list what it holds"
        elif not (isolated or self.is_filled_for_agent):
            cause = "keeps what it holds outside the run's folder, where it cannot be measured or undone"
        else:
            return
        raise InputError(f"--memory-budget cannot be kept: --memory {self.kind.name} {cause}.")

    def setup(self, folder: Path, run_id: str, environment: Mapping[str, str]) -> Setup:
        argument, model = split_memory(self.given)[1], None if self.model == "none" else self.model
        variables = {**os.environ, **environment}
        return Setup(folder, run_id, argument, model, self.embedder, variables, self.automatic, mapping=self.mapping)

    @contextmanager
    def temporary_setup(self, run_id: str, environment: Mapping[str, str]) -> Iterator[Setup]:
        """With folders that last as long as the block."""
        with scratch_folder() as scratch:
            (scratch / "store").mkdir()
            workspace = Workspace(self.sandbox, programs, scratch, "server") if (programs := self.programs) else None
            yield replace(self.setup(scratch / "store", run_id, environment), workspace=workspace)

    def advice(self, folder: Path) -> str:
        """What the prompt says of it."""
        if self.mode == "feed" and not self.kind.shown_whole:
            tools = "the memory tools" if self.kind.server else "memory_search"
            return f"Your memory records what happens for you. Search it with {tools} before you answer."
        if self.automatic and not self.kind.shown_whole:
            return (
                'Your memory records what happens for you, and each message comes with what it found, under "memories".'
            )
        if self.kind.backend:
            return self.kind.advice
        if self.file_tools and not self.kind.remembers:
            return "You keep nothing from one session to the next."
        where = "with the memory tools" if self.file_tools else f"in {folder}"
        return f"Whatever you want to remember, keep in files {where}, and read them first."
