"""`Environment`."""

import copy
import threading
from collections.abc import Mapping
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ValidationError

from worldreplay import defaults
from worldreplay.api.arguments import Files, as_paths
from worldreplay.api.generate import request_for
from worldreplay.compiled import CompiledScenario
from worldreplay.environments.log.folder import Manifest
from worldreplay.running.options import Options
from worldreplay.running.suite import prepare
from worldreplay.scorer.results import Score
from worldreplay.servers.gateway.steps import Call, Step
from worldreplay.timelines.errors import InputError, explain
from worldreplay.timelines.generators.request import Size
from worldreplay.timelines.loading import shipped
from worldreplay.training.episode import Episode
from worldreplay.training.worlds import certified_world, is_kind

_STEPPED = Manifest(agent="stepped", fresh_contexts=False, runs=[])
"""Only the trainer knows whether it emptied the contexts."""


class Environment:
    """A world in which a trainer makes each call for its agent, and is paid for each task.

    `world` is a kind that `generate` makes, or a scenario or suite. The other options are those of `run`.
    """

    def __init__(
        self,
        world: str | Path = "work",
        *,
        size: Size = "small",
        memory: str = "files",
        memory_mode: Literal["tools", "auto", "feed"] = "tools",
        memory_budget: int | str | None = None,
        max_calls: int = defaults.MAX_CALLS,
        check: Files = None,
    ) -> None:
        self._request = request_for(world, None, size) if isinstance(world, str) and is_kind(world) else None
        self._fixed = [] if self._request else prepare(world)
        self._options = Options.of(
            memory=memory, memory_mode=memory_mode, memory_budget=memory_budget, max_calls=max_calls
        )
        self._checks = as_paths(check)
        self._episode: Episode | None = None
        self._lock = threading.RLock()

    def reset(self, seed: int | None = None) -> Step:
        """Begin an episode. A seed makes a certified world of the kind, or picks one of a suite's scenarios."""
        scenarios = self._scenarios(seed)
        episode = Episode(scenarios[(seed or 0) % len(scenarios)], self._options, self._checks)
        with self._lock:
            self.close()
            self._episode = episode
        return episode.first

    def step(self, call: Mapping[str, Any] | Call | None) -> Step:
        """Make a call, given as `{"tool": NAME, "arguments": ...}`. None says that the agent has stopped."""
        try:
            given = None if call is None else Call.model_validate(call)
        except ValidationError as error:
            cause = explain(error, Call.model_fields)[1]
            raise InputError(f'a call is {{"tool": NAME, "arguments": ...}}: {cause}') from None
        with self._lock:
            return self._begun().step(given)

    def fork(self) -> Self:
        """An environment that goes on from this very call, with its own apps, memory and rewards."""
        with self._lock:
            twin = copy.copy(self)
            twin._episode, twin._lock = self._begun().fork(), threading.RLock()
        return twin

    def score(self) -> Score:
        with self._lock:
            return self._begun().score(_STEPPED)

    def save(self, out: str | Path) -> None:
        """Write the episode as a run, for `why`, `report` or a judge."""
        with self._lock:
            self._begun().save(Path(out), _STEPPED)

    def close(self) -> None:
        with self._lock:
            if self._episode:
                self._episode.close()
            self._episode = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _begun(self) -> Episode:
        if self._episode is None:
            raise InputError("no episode is under way. Call reset first.")
        return self._episode

    def _scenarios(self, seed: int | None) -> list[CompiledScenario]:
        if seed is not None and not (isinstance(seed, Integral) and 0 <= seed < 1 << 64):
            raise InputError(f"a seed is a whole number from 0 to 2**64 - 1, not {seed!r}.")
        if self._request and seed is not None:
            return certified_world(replace(self._request, seed=int(seed)))
        if self._request and not self._fixed:
            if self._request.kind not in shipped() or self._request.size != "small":
                raise InputError(f"no {self._request.size} {self._request.kind} world is shipped. Give reset a seed.")
            self._fixed = prepare(shipped()[self._request.kind])
        return self._fixed
