"""The environments that `worldreplay serve` keeps open."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from worldreplay.servers.gateway.training import NewEnvironment
from worldreplay.timelines.errors import InputError

if TYPE_CHECKING:
    from worldreplay.api.training import Environment

MAX_OPEN_ENVIRONMENTS = 256
"""Each holds a few files open."""


class ServedEnvironments:
    def __init__(self, permitted: Callable[[str], Path]) -> None:
        """`permitted` finds a scenario that the server may read."""
        self._permitted = permitted
        self._open: dict[str, Environment] = {}

    def get(self, id: str) -> "Environment | None":
        return self._open.get(id)

    def open(self, asked: NewEnvironment) -> str:
        # A server that trains nothing does not load the generators.
        from worldreplay.api.training import Environment
        from worldreplay.training.worlds import is_kind

        world = asked.world if is_kind(asked.world) else self._permitted(asked.world)
        return self._add(lambda: Environment(world, **asked.model_dump(exclude={"world"}, exclude_none=True)))

    def fork(self, id: str) -> str:
        return self._add(self._open[id].fork)

    def close(self, id: str) -> None:
        if environment := self._open.pop(id, None):
            environment.close()

    def _add(self, make: Callable[[], "Environment"]) -> str:
        if len(self._open) >= MAX_OPEN_ENVIRONMENTS:
            raise InputError(f"{MAX_OPEN_ENVIRONMENTS} environments are open, which is the limit. Delete one first.")
        id = secrets.token_hex(8)
        self._open[id] = make()
        return id
