"""A pass-through on loopback between agents and their providers, which records what each model call used."""

import math
import re
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from urllib.parse import unquote_to_bytes

import httpx
import uvicorn
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from worldreplay.environments.run import Run
from worldreplay.metering.relay import Relay, Upstream, refusal
from worldreplay.metering.tap import Budget, Tap
from worldreplay.providers.apis import PROVIDERS
from worldreplay.providers.prices import Prices
from worldreplay.timelines.errors import InputError

__all__ = ["Meter", "Tap"]

_PATH = re.compile(rb"/(\w+)(/openai/v1|/anthropic)(/[\x21\x22\x24-\x7e]*|)")
_TIMEOUT = httpx.Timeout(900, connect=10)


class Meter:
    """It has a thread of its own, since the gateway's may be in a memory call that is waiting for a model."""

    def __init__(self, prices: Path | None = None, budget_usd: float | None = None, spent_usd: float = 0) -> None:
        if budget_usd is not None and not 0 < budget_usd < math.inf:
            raise InputError(f"--budget-usd must be more than 0, not {budget_usd:g}.")
        self._prices = Prices(prices)
        self._budget = Budget(budget_usd, spent_usd)
        self._taps: dict[bytes, Tap] = {}
        self._upstreams: dict[bytes, Upstream] = {}
        for provider in PROVIDERS:
            url = provider.configured_url()
            upstream = Upstream(httpx.URL(url), self._prices.seller(url, provider.name))
            self._upstreams[f"/{provider.name}{provider.suffix}".encode()] = upstream

    def __enter__(self) -> Self:
        self._client = httpx.AsyncClient(timeout=_TIMEOUT, limits=httpx.Limits(max_connections=None))
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=2048)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(
            self._serve,
            interface="asgi3",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            date_header=False,
            proxy_headers=False,
            timeout_keep_alive=620,  # Longer than any client keeps an idle connection, so that none is closed in use.
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()

    @contextmanager
    def tap(self, run: Run, memory: bool = False) -> Iterator[Tap]:
        """Base URLs whose calls are charged to `run`, and to its memory rather than its agent if `memory`."""
        token = secrets.token_hex(16)
        root = f"http://127.0.0.1:{self._socket.getsockname()[1]}/{token}"
        environment = {name: url for provider in PROVIDERS for name, url in provider.environment(root).items()}
        tap = self._taps[token.encode()] = Tap(run, memory, environment, self._prices, self._budget)
        try:
            yield tap
        finally:
            del self._taps[token.encode()]
            tap.close()

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        path = _PATH.fullmatch(scope["raw_path"])
        if path is None or (tap := self._taps.get(path[1])) is None or b".." in unquote_to_bytes(path[3]):
            await refusal("no run has this URL", 404)(scope, receive, send)
            return
        upstream = self._upstreams[path[2]]
        with suppress(ClientDisconnect):
            body = await Request(scope, receive).body()
            url = upstream.at(path[3].rstrip(b"/") or b"/", scope["query_string"])
            await Relay(self._client, upstream, tap, scope, receive, send).forward(url, body)

    async def _live(self, receive: Receive, send: Send) -> None:
        async with self._client:
            await receive()
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})
