"""Making calls off the event loop, so that a slow one holds up no other run."""

import asyncio
import threading
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

import anyio

from worldreplay.environments.run import Reply
from worldreplay.servers.gateway.endpoint import Endpoint

_PATIENCE_S = 0.005
_MOST_COMPUTING = 8
_MOST_WAITING = 256

Job = Callable[[], Reply]


class Workers:
    """The loop waits a moment for each call, and goes on without one that takes longer.

    So quick calls run one at a time, which costs less than waking the loop for each. They go to one thread by a bare
    queue, since an executor's futures would add a fifth to their cost. While that thread is held up, calls that only
    compute share a few others, since many would spend their time vying for the GIL.
    """

    def __init__(self) -> None:
        self._computing = ThreadPoolExecutor(_MOST_COMPUTING, "worldreplay-computing")
        self._waiting = ThreadPoolExecutor(_MOST_WAITING, "worldreplay-waiting")
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._ends: SimpleQueue[Reply | BaseException] = SimpleQueue()
        self._held_up = False
        threading.Thread(target=_work, args=(self._jobs, self._ends), name="worldreplay-quick", daemon=True).start()
        weakref.finalize(self, self._jobs.put, None)

    async def call(self, endpoint: Endpoint, tool: str, arguments: Mapping[str, Any], app: str | None) -> Reply:
        job = partial(endpoint.call, tool, arguments, app)
        if may_wait(endpoint, tool):
            return await _pooled(self._waiting, job)
        if self._held_up:
            return await _pooled(self._computing, job)
        self._jobs.put(job)
        try:
            return _reply(self._ends.get(timeout=_PATIENCE_S))
        except Empty:
            self._held_up = True
        return await _pooled(self._computing, self._late_reply, patience=0)

    def _late_reply(self) -> Reply:
        end = self._ends.get()
        self._held_up = False
        return _reply(end)


async def _pooled(threads: ThreadPoolExecutor, job: Job, patience: float = _PATIENCE_S) -> Reply:
    calling = threads.submit(job)
    try:
        return calling.result(patience)
    except TimeoutError:
        with anyio.CancelScope(shield=True):  # A call cannot be stopped halfway.
            await asyncio.wrap_future(calling)
        return calling.result()


def _work(jobs: SimpleQueue[Job | None], ends: SimpleQueue[Reply | BaseException]) -> None:
    while job := jobs.get():
        try:
            ends.put(job())
        except BaseException as error:
            ends.put(error)
        del job  # Or the last run to be called would outlive its endpoint.


def _reply(end: Reply | BaseException) -> Reply:
    if isinstance(end, BaseException):
        raise end
    return end


def may_wait(endpoint: Endpoint, tool: str) -> bool:
    """For the endpoint's intercept, for the run's last call, or for a model behind a session or memory tool."""
    if endpoint.intercept or not endpoint.run.lock.acquire(blocking=False):
        return True
    endpoint.run.lock.release()
    return any(tool in app.tools for app in endpoint.run.tools.apps.values() if not app.in_world)
