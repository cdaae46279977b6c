"""Making calls off the event loop, so that a slow one holds up no other run."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import anyio

from worldreplay.environments.run import Reply
from worldreplay.servers.gateway.door import Door

_PATIENCE_S = 0.005
_MOST_COMPUTING = 8
_MOST_WAITING = 256


class Workers:
    """The loop waits a moment for each call, and goes on without one that takes longer.

    So quick calls run one at a time, which costs less than waking the loop for each. Calls that only compute share a
    few threads, since many would spend their time vying for the GIL.
    """

    def __init__(self) -> None:
        self._computing = ThreadPoolExecutor(_MOST_COMPUTING, "worldreplay-computing")
        self._waiting = ThreadPoolExecutor(_MOST_WAITING, "worldreplay-waiting")

    async def call(self, door: Door, tool: str, arguments: Mapping[str, Any], app: str | None) -> Reply:
        threads = self._waiting if _may_wait(door, tool) else self._computing
        calling = threads.submit(door.call, tool, arguments, app)
        try:
            return calling.result(_PATIENCE_S)
        except TimeoutError:
            with anyio.CancelScope(shield=True):  # A call cannot be stopped halfway.
                await asyncio.wrap_future(calling)
            return calling.result()


def _may_wait(door: Door, tool: str) -> bool:
    """For whoever stands in the door, for the run's last call, or for a model behind a session or memory tool."""
    if door.intercept or not door.run.lock.acquire(blocking=False):
        return True
    door.run.lock.release()
    return any(tool in app.tools for app in door.run.tools.apps.values() if not app.in_world)
