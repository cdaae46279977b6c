"""An agent that is a Python function, called once a session."""

import asyncio
import inspect
import threading
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from worldreplay.agents.visit import Ending, Session, Visit

AgentFunction = Callable[[Session], object]


@dataclass(frozen=True)
class FunctionAgent:
    function: AgentFunction
    scripted: bool = False

    @property
    def name(self) -> str:
        return getattr(self.function, "__name__", type(self.function).__name__)

    def attend(self, visit: Visit) -> Ending:
        return attend_in_thread(visit, lambda: self.function(visit.session))


def attend_in_thread(visit: Visit, work: Callable[[], object]) -> Ending:
    """A thread cannot be killed. One that overstays is cancelled if it is async, and else ends at its next call."""
    ended, failures = threading.Event(), []

    async def finish(awaitable: Awaitable[object]) -> None:
        task = asyncio.ensure_future(awaitable)
        while not (task.done() or visit.killed.is_set()) and visit.door.run.waking is visit.waking:
            await asyncio.wait([task], timeout=0.05)
        task.cancel()
        await task

    def attend() -> None:
        try:
            if inspect.isawaitable(result := work()):
                asyncio.run(finish(result))
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code):
                failures.append(traceback.format_exc())
        finally:
            ended.set()

    threading.Thread(target=attend, name="worldreplay-agent", daemon=True).start()
    if not visit.wait(ended.wait):
        return Ending(returned=False)
    return Ending(returned=True, crashed=bool(failures), detail=failures[0] if failures else None)
