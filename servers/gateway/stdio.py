"""MCP on standard input and output."""

import os
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

import anyio
from mcp.server import Server
from mcp.server.stdio import stdio_server
from pydantic_core import from_json

from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.protocol import Context, mcp_server
from worldreplay.servers.gateway.shortcut import plain_line
from worldreplay.servers.gateway.workers import Workers, may_wait


def serve_stdio(endpoint: Endpoint) -> None:
    """Serve one run until the client closes its end."""
    wire = _Wire(endpoint)
    run_on_stdio(mcp_server(wire.enter, Workers()), wire)


def run_on_stdio(server: Server[Any], wire: Any = None) -> None:
    """In a thread that is left behind on a signal, since a read of the input cannot be cancelled."""
    ended: Future[None] = Future()

    async def serve() -> None:
        async with stdio_server(wire, wire) as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    def work() -> None:
        try:
            ended.set_result(anyio.run(serve))
        except BaseException as error:
            ended.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    ended.result()


class _Wire:
    """The SDK's input and output. The thread that reads a plain call answers it, and the SDK gets all the rest."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._input = os.fdopen(os.dup(sys.stdin.fileno()), "rb", closefd=False)
        self._output = os.fdopen(os.dup(sys.stdout.fileno()), "wb", closefd=False)
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # So that an app's stray print cannot break a reply.
        self._writing = threading.Lock()
        self._version: str | None = None
        self._unanswered: set[int | str | None] = set()
        """The requests that the SDK has. No call may overtake one."""

    def enter(self, context: Context) -> tuple[Endpoint, None]:
        self._version = context.protocol_version
        return self._endpoint, None

    async def __aiter__(self) -> AsyncIterator[str]:
        while line := await anyio.to_thread.run_sync(self._answer_plain_calls):
            if (id := _id_in(line, "method")) is not None:
                self._unanswered.add(id)
            yield line.decode(errors="replace")

    async def write(self, text: str) -> None:
        self._unanswered -= {_id_in(text, "result"), _id_in(text, "error")}
        await anyio.to_thread.run_sync(self._send, text.encode())

    async def flush(self) -> None:
        """`write` leaves nothing to flush."""

    def _answer_plain_calls(self) -> bytes:
        """Returns the first line that is something else, or nothing at the end of the input."""
        for line in self._input:
            call = plain_line(line, self._version) if self._version and not self._unanswered else None
            if call is None or may_wait(self._endpoint, call.tool):
                return line
            self._send(call.response(self._endpoint.call(call.tool, call.arguments)) + b"\n")
        return b""

    def _send(self, line: bytes) -> None:
        with self._writing:
            self._output.write(line)
            self._output.flush()


def _id_in(line: str | bytes, having: str) -> int | str | None:
    with suppress(ValueError):
        match from_json(line):
            case {"id": int() | str() as id, **rest} if having in rest:
                return id
    return None
