"""Passing one request on to the provider and its reply back, with retries. Headers, and so keys, are kept nowhere."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import NamedTuple

import httpx
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from worldreplay.metering.tap import Tap
from worldreplay.providers import backoff
from worldreplay.providers.calls import ModelCall, may_cost
from worldreplay.providers.failures import ACCOUNT_FAULTS, SPENDING_LIMIT

_OF_ONE_HOP = frozenset(
    b"host connection keep-alive te trailer upgrade expect transfer-encoding content-length proxy-authorization".split()
)
_POLL_S = 0.1
_TAIL_S = 1


class Upstream(NamedTuple):
    url: httpx.URL
    seller: str

    def at(self, path: bytes, query: bytes) -> httpx.URL:
        """Only the path and the query are the caller's, so no request can name another host."""
        base, _, own_query = self.url.raw_path.partition(b"?")
        queries = b"&".join(filter(None, [own_query, query]))
        return self.url.copy_with(raw_path=base.rstrip(b"/") + path + (b"?" + queries if queries else b""))


class _Outage(Exception):
    """The provider failed before any of its reply was passed on, and may not if asked again."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        self.cause, self.retry_after = cause, retry_after


@dataclass
class Relay:
    client: httpx.AsyncClient
    upstream: Upstream
    tap: Tap
    scope: Scope
    receive: Receive
    send: Send

    async def forward(self, url: httpx.URL, body: bytes) -> None:
        if not may_cost(self.scope["method"], url.path):
            await self._pass_on(url, body)
            return
        call = ModelCall(url.path, body)
        if not self.tap.admits(call, self.upstream.seller):
            await self._refuse()
            return
        with self.tap.following(call):
            await self._persist(url, call)

    async def _pass_on(self, url: httpx.URL, body: bytes) -> None:
        try:
            response = await self.client.send(self._request(url, body))
        except httpx.HTTPError as error:
            await refusal(self._unreachable(error), 502)(self.scope, self.receive, self.send)
        else:
            await self._reply(response)

    async def _persist(self, url: httpx.URL, call: ModelCall) -> None:
        def is_outage(error: BaseException) -> bool:
            if isinstance(error, _Outage):
                self.tap.outages[call] = error.cause
            return isinstance(error, _Outage) and not self.tap.halted

        async def wait(seconds: float) -> None:
            if await self._caller_leaves_within(seconds):
                self.tap.halt(f"{self.tap.outages[call]}, and the agent gave up waiting")
            if self.tap.halted:
                raise _Outage(self.tap.outages[call])

        try:
            await backoff.retrying(is_outage, sleep=wait)(self._attempt, url, call)
            return
        except _Outage as outage:
            self.tap.halt(f"{outage.cause}, {backoff.RETRIES + 1} times in a row")
        await self._refuse()

    async def _attempt(self, url: httpx.URL, call: ModelCall) -> None:
        try:
            async with aclosing(await self.client.send(self._request(url, call.body), stream=True)) as response:
                if response.is_success and "text/event-stream" in response.headers.get("content-type", ""):
                    await self._stream(response, call)
                    return
                call.read_whole(response.status_code, await response.aread())
        except httpx.HTTPError as error:
            raise _Outage(self._unreachable(error)) from None
        try:
            if call.overflowed:
                self.tap.overflowed += 1
            elif call.error and call.is_to_a_model:
                self._judge_failure(response, call)
            self.tap.outages.pop(call, None)
            await self._reply(response)
        finally:  # Pricing takes a millisecond, which the caller need not wait for.
            self.tap.record(call, self.upstream.seller, succeeded=response.is_success and not call.error)

    def _judge_failure(self, response: httpx.Response, call: ModelCall) -> None:
        """Any failure but these is the agent's own, and it is told."""
        status = response.status_code
        cause = f"{self.upstream.url.host} answered HTTP {status}{_bracketed(call.error_code)}"
        if SPENDING_LIMIT.search(str(call.error)):
            status = 402
        if status in ACCOUNT_FAULTS:
            self.tap.halt(f"{cause}. {ACCOUNT_FAULTS[status]}")
        elif backoff.is_retried(status) or response.is_success:  # Some gateways report a failure with 200.
            raise _Outage(cause, backoff.asked_wait(response.headers))

    async def _stream(self, response: httpx.Response, call: ModelCall) -> None:
        """It is read to its end even if the caller leaves, since the usage comes last. It cannot be tried again."""
        call.error, chunks, last = None, response.aiter_bytes(), b""
        self.tap.outages.pop(call, None)
        await self._start(response)
        try:
            async for chunk in chunks:
                events = call.read_stream(chunk)
                if call.ended or call.error:
                    last = events
                    break
                await self.send({"type": "http.response.body", "body": events, "more_body": True})
            last += call.read_stream(b"")
            failed = bool(call.error) or (call.needs_last_event and not call.ended)
        except httpx.HTTPError:
            failed = True
        if call.overflowed:
            self.tap.overflowed += 1
        elif failed:
            self.tap.halt(f"{self.upstream.url.host} broke off a streamed reply{_bracketed(call.error_code)}")
        await self.send({"type": "http.response.body", "body": last})
        self.tap.record(call, self.upstream.seller, succeeded=not failed)
        with suppress(httpx.HTTPError, TimeoutError):
            async with asyncio.timeout(_TAIL_S):  # A connection serves again only if its reply was read to the end.
                async for _ in chunks:
                    pass

    def _request(self, url: httpx.URL, body: bytes) -> httpx.Request:
        headers = [*_passed(self.scope["headers"], b"accept-encoding"), (b"accept-encoding", b"gzip")]
        return httpx.Request(self.scope["method"], url, headers=headers, content=body)

    async def _start(self, response: httpx.Response, *extra: tuple[bytes, bytes]) -> None:
        headers = [*_passed(response.headers.raw, b"content-encoding"), *extra]
        await self.send({"type": "http.response.start", "status": response.status_code, "headers": headers})

    async def _reply(self, response: httpx.Response) -> None:
        await self._start(response, (b"content-length", b"%d" % len(response.content)))
        await self.send({"type": "http.response.body", "body": response.content})

    async def _refuse(self) -> None:
        await refusal(f"this run is halted: {self.tap.halted}", 503)(self.scope, self.receive, self.send)

    async def _caller_leaves_within(self, seconds: float) -> bool:
        """A halt cuts the wait short."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0 and not self.tap.halted:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, _POLL_S)):
                    return bool((await self.receive())["type"] == "http.disconnect")
        return False

    def _unreachable(self, error: httpx.HTTPError) -> str:
        return f"{self.upstream.url.host} gave no reply ({type(error).__name__})"


def refusal(cause: str, status: int) -> JSONResponse:
    """In a shape that both providers' clients read, with the header that stops their own retries."""
    error = {"type": "error", "error": {"type": "api_error", "message": f"worldreplay's meter: {cause}."}}
    return JSONResponse(error, status, {"x-should-retry": "false"})


def _passed(headers: Iterable[tuple[bytes, bytes]], dropped: bytes) -> list[tuple[bytes, bytes]]:
    return [(name, value) for name, value in headers if name.lower() not in _OF_ONE_HOP and name.lower() != dropped]


def _bracketed(code: str | None) -> str:
    return f" ({code})" if code else ""
