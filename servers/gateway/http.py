"""The HTTP server: streamable MCP for each open endpoint, under a URL that cannot be guessed."""

import asyncio
import re
import secrets
import threading
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.place import Place
from worldreplay.servers.gateway.shortcut import JSON, plain_call
from worldreplay.servers.gateway.workers import Workers

if TYPE_CHECKING:
    from fastapi import FastAPI

MAX_BODY_BYTES = 1 << 20

_MCP_PATH = re.compile(r"/runs/([\w-]+)(?:/(\w+))?/mcp/?")
_GONE = "There is no such run or app here. A session's URL ends with that session."
# httpx reuses an idle connection for 5 s, and uvicorn's default closes it at 5 s: calls would fail in between.
_KEEP_ALIVE_S = 75


class Address(NamedTuple):
    token: str
    mcp_url: str
    app_urls: dict[str, str]


class Gateway:
    """Serves from a thread of its own for as long as its `with` block lasts. Mount further routes on `api`.

    FastAPI and the MCP SDK take a second to import, and many commands need neither. Each is imported at first use.
    """

    def __init__(self, port: int = 0, host: str = "127.0.0.1", public_url: str | None = None) -> None:
        """`public_url` is how agents reach it, where that is not by `host`."""
        self._endpoints: dict[str, Endpoint] = {}
        self._place = Place(port, host, public_url)
        self.url, self.port = self._place.url, self._place.port
        self._workers = Workers()
        self._sdk: asyncio.Future[ASGIApp] | None = None
        # The access log is off because a URL holds its run's token.
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            ws="none",
            access_log=False,
            log_config=None,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_S,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._place.socket],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()  # The socket already listens, so an early client just waits.
        return self

    def __exit__(self, *_: object) -> None:
        self._server.should_exit = True
        self._thread.join()
        self._place.socket.close()

    @cached_property
    def api(self) -> "FastAPI":
        from fastapi import FastAPI

        return FastAPI(openapi_url=None, max_body_size=MAX_BODY_BYTES)

    def open(self, endpoint: Endpoint) -> Address:
        token = secrets.token_hex(16)
        self._endpoints[token] = endpoint
        base = f"{self.url}/runs/{token}"
        return Address(token, f"{base}/mcp", {app: f"{base}/{app}/mcp" for app in endpoint.run.tools.world_apps()})

    def close(self, address: Address) -> None:
        self._endpoints.pop(address.token, None)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        """MCP goes round FastAPI, whose routing would cost a third of a call."""
        if scope["type"] == "http" and (refusal := self._place.refusal(Headers(scope=scope))):
            await refusal(scope, receive, send)
            return
        path = _MCP_PATH.fullmatch(scope.get("path", ""))
        if path is None:
            await self.api(scope, receive, send)
            return
        endpoint, app = self._endpoints.get(path[1]), path[2]
        if endpoint is None or (app and app not in endpoint.run.tools.world_apps()):
            gone = {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": _GONE}}
            await JSONResponse(gone, 404)(scope, receive, send)
            return
        await self._mcp(endpoint, app, scope, receive, send)

    async def _mcp(self, endpoint: Endpoint, app: str | None, scope: Scope, receive: Receive, send: Send) -> None:
        """A body that is too long, or that comes in parts, is left to the SDK and its limit."""
        length = dict(scope["headers"]).get(b"content-length", b"")
        unread = [await receive()] if length.isdigit() and int(length) <= MAX_BODY_BYTES else []
        whole = unread and unread[0]["type"] == "http.request" and not unread[0]["more_body"]
        if whole and (call := plain_call(scope, unread[0]["body"])):
            reply = await self._workers.call(endpoint, call.tool, call.arguments, app)
            body = call.response(reply)
            headers = [(b"content-length", b"%d" % len(body)), (b"content-type", JSON.encode())]
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": body})
            return

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        if self._sdk is None:
            self._sdk = asyncio.Future()
            self._sdk_task = asyncio.create_task(self._run_sdk(self._sdk))
        sdk = await asyncio.shield(self._sdk)
        await sdk({**scope, "worldreplay": (endpoint, app)}, again, send)

    async def _run_sdk(self, started: "asyncio.Future[ASGIApp]") -> None:
        """Until the server's loop ends, which cancels it."""
        try:
            from worldreplay.servers.gateway.protocol import http_transport

            transport = http_transport(self._workers, MAX_BODY_BYTES)
        except Exception as error:
            started.set_exception(error)
            return
        async with transport.run():
            started.set_result(transport.handle_request)
            await asyncio.Future()
