"""`mcp:URL_OR_COMMAND`: anybody's memory server."""

import os
import stat
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import cached_property, partial
from itertools import filterfalse
from typing import Any, TypeVar

import anyio
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, types
from mcp.client.stdio import stdio_client
from mcp.shared.exceptions import MCPError

from worldreplay.environments.errors import Halted, MemoryFault, ToolError
from worldreplay.environments.log.writer import as_json
from worldreplay.environments.view import digest
from worldreplay.memory.backend import Backend, Item, Setup, is_url
from worldreplay.memory.mapping import ToolMap, map_for
from worldreplay.programs import tree
from worldreplay.programs.naming import outline, scrubbed
from worldreplay.programs.output import Output
from worldreplay.programs.program import Program, variables_for
from worldreplay.timelines.errors import InputError
from worldreplay.timelines.times import iso

T = TypeVar("T")

_TIMEOUT_S = 600
_POLL_S = 0.05
_GONE = (types.CONNECTION_CLOSED, types.REQUEST_TIMEOUT)


class McpServer(Backend):
    """A command that names `{memory_dir}` is taken to keep all it has there, and is started anew for each session."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._opened, errors = ExitStack(), Output()
        try:
            self._opened.enter_context(errors)
            self._portal = self._opened.enter_context(start_blocking_portal())
            connected: Future[list[types.Tool]] = Future()
            self._closing = self._portal.call(anyio.Event)
            connection = self._portal.start_task_soon(self._stay_connected, _address(setup, errors), connected)
            self._opened.callback(
                lambda: (
                    self._portal.call(self._closing.set)
                    if connected.done() and not connected.cancelled()
                    else connection.cancel()
                )
            )
            self.tools = self._result(connected)
        except BaseException as error:
            self.close()
            if isinstance(error, Halted | InputError | OSError) or not isinstance(error, Exception):
                raise
            raise _outage(setup, errors.text.strip().rpartition("\n")[2] or _innermost(error)) from None

    @classmethod
    def check(cls, setup: Setup) -> None:
        if not setup.argument.strip():
            raise InputError("--memory mcp needs a server. Write mcp:URL, or mcp:COMMAND in quotes.")
        try:
            server = cls(setup)
        except Halted as error:
            raise InputError(f"{error}.") from None
        server.close()
        if not server.tools:
            raise InputError("--memory mcp: that server offers no tools.")
        if setup.automatic:
            _ = server.mapping

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return not is_url(setup.argument)

    @classmethod
    def is_isolated(cls, setup: Setup) -> bool:
        return not is_url(setup.argument) and "{memory_dir}" in setup.argument

    @classmethod
    def is_shared(cls, setup: Setup) -> bool:
        return not cls.is_isolated(setup) and "{run_id}" not in setup.argument

    def call(self, tool: str, arguments: dict[str, Any], now: datetime) -> list[str]:
        """The reply's blocks of text."""
        meta: Any = {"worldreplay/now": iso(now), "worldreplay/run_id": self.setup.run_id}
        try:
            result = self._result(
                self._portal.start_task_soon(partial(self._client.call_tool, tool, arguments, meta=meta))
            )
        except MCPError as error:
            if error.code == types.INVALID_PARAMS:
                raise ToolError(error.message) from None
            if error.code in _GONE or not self._answers():
                raise _outage(self.setup, error.message) from None
            raise MemoryFault(f"the memory server failed on {tool}: {_quoted(self.setup, error.message)}") from None
        except Exception as error:
            raise _outage(self.setup, _innermost(error)) from None
        texts = [block.text for block in result.content if isinstance(block, types.TextContent)]
        if result.is_error:
            raise ToolError("\n".join(texts) or "The memory server reported an error.")
        return texts or ([as_json(result.structured_content)] if result.structured_content else [])

    @cached_property
    def mapping(self) -> ToolMap:
        return map_for(self.tools, self.setup.mapping)

    def add(self, item: Item) -> None:
        assert item.at
        time, caller = iso(item.at), partial(self.call, now=item.at)
        id = digest(f"{time} {item.text}", 16)
        self.mapping.add.call(caller, text=item.text, time=time, id=id, run_id=self.setup.run_id)

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        return list(map(Item, self.mapping.search.find(partial(self.call, now=now), query, limit, self.setup.run_id)))

    def texts(self) -> dict[str, str] | None:
        """Its files, if they are all text."""
        if not self.is_isolated(self.setup):
            return None
        self.close()  # It may write only as it ends.
        texts = {}
        try:
            for name, status in sorted(tree.walk(self.setup.folder)):
                if stat.S_ISREG(status.st_mode):
                    with tree.open_file(self.setup.folder, name) as file:
                        texts[name] = file.read().decode()
        except UnicodeDecodeError:
            return None
        return None if any("\0" in text for text in texts.values()) else texts

    def close(self) -> None:
        try:
            self._opened.close()
        except* Exception:  # A connection that broke says so again as it is closed.
            pass

    def _result(self, future: Future[T]) -> T:
        while not wait([future], _POLL_S).done:
            if self.setup.halt.is_set():
                future.cancel()
                raise Halted("interrupted")
        return future.result()

    def _answers(self) -> bool:
        """A gateway before a server that is down gives the same error as one call's failure."""
        with suppress(Exception):
            return bool(self._result(self._portal.start_task_soon(self._all_tools)))
        return False

    async def _stay_connected(self, server: Any, connected: Future[list[types.Tool]]) -> None:
        try:
            async with Client(server, read_timeout_seconds=_TIMEOUT_S, validate_tool_results=False) as self._client:
                connected.set_result(await self._all_tools())
                await self._closing.wait()
        except Exception as error:
            if not connected.done():
                connected.set_exception(error)

    async def _all_tools(self) -> list[types.Tool]:
        page = await self._client.list_tools()
        tools = list(page.tools)
        while page.next_cursor:
            page = await self._client.list_tools(cursor=page.next_cursor)
            tools += page.tools
        return tools


def _address(setup: Setup, errors: Output) -> Any:
    if setup.workspace is None:
        return setup.argument.strip().replace("{run_id}", setup.run_id)
    values = {"memory_dir": str(setup.folder), "run_id": setup.run_id}
    metered = {name: url for name, url in setup.environment.items() if os.environ.get(name) != url}
    program, given = Program(setup.argument, "--memory mcp"), metered | variables_for(values)
    (command, *arguments), folder, variables, _ = setup.workspace.launch(
        program, values, given, setup.folder, start_in=setup.folder
    )
    return stdio_client(StdioServerParameters(command=command, args=arguments, env=variables, cwd=folder), errors.file)


def _outage(setup: Setup, reason: str) -> Halted:
    return Halted(f"the memory server {outline(setup.argument)!r} does not answer: {_quoted(setup, reason)}")


def _quoted(setup: Setup, reason: str) -> str:
    return scrubbed(reason, filterfalse(os.path.exists, setup.argument.split()))[:300].rstrip(".")


def _innermost(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) or type(error).__name__
