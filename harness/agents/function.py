"""An agent that is a Python function, called once a session."""

import asyncio
import inspect
import threading
import traceback
from collections.abc import Awaitable, Callable

from worldreplay.agents.protocol import Agent, Ending, Session, SessionContext

AgentFunction = Callable[[Session], object]


class FunctionAgent(Agent):
    is_unconfined = True

    def __init__(self, function: AgentFunction) -> None:
        self.function = function
        self.name = getattr(function, "__name__", type(function).__name__)

    def is_metered(self, asked: bool) -> bool:
        """It shares our environment, so it cannot be given base URLs of its own."""
        return False

    def run_session(self, context: SessionContext) -> Ending:
        return run_in_thread(context, lambda: self.function(context.session))


def run_in_thread(context: SessionContext, work: Callable[[], object]) -> Ending:
    """A thread cannot be killed. One that overstays is cancelled if it is async, and else ends at its next call."""
    ended, failures = threading.Event(), []

    async def finish(awaitable: Awaitable[object]) -> None:
        task = asyncio.ensure_future(awaitable)
        while not (task.done() or context.killed.is_set()) and context.endpoint.run.live is context.live:
            await asyncio.wait([task], timeout=0.05)
        task.cancel()
        await task

    def main() -> None:
        try:
            if inspect.isawaitable(result := work()):
                asyncio.run(finish(result))
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code):
                failures.append(traceback.format_exc())
        finally:
            ended.set()

    threading.Thread(target=main, name="worldreplay-agent", daemon=True).start()
    if not context.wait(ended.wait):
        return Ending(returned=False)
    return Ending(returned=True, crashed=bool(failures), detail=failures[0] if failures else None)
