"""Making calls off the event loop, so that a slow one holds up no other run."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import anyio

from worldreplay.environments.run import Reply
from worldreplay.servers.gateway.door import Door

_PATIENCE_S = 0.005
_MOST_SLOW_CALLS = 256


class Workers:
    """The loop waits a moment for each call, and goes on without one that takes longer.

    So quick calls run one at a time. That costs less than waking the loop for each, or having them vie for the GIL.
    """

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_MOST_SLOW_CALLS, "worldreplay-call")

    async def call(self, door: Door, tool: str, arguments: Mapping[str, Any], app: str | None) -> Reply:
        calling = self._threads.submit(door.call, tool, arguments, app)
        try:
            return calling.result(_PATIENCE_S)
        except TimeoutError:
            with anyio.CancelScope(shield=True):  # A call cannot be stopped halfway.
                return await asyncio.wrap_future(calling)
