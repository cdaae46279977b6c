"""An agent that is a running service, woken by a POST."""

import asyncio

import httpx

from worldreplay.agents.function import run_in_thread
from worldreplay.agents.protocol import Agent, Ending, SessionContext
from worldreplay.environments.errors import Halted
from worldreplay.programs.naming import name_of
from worldreplay.timelines.errors import InputError

_CONNECT_S = 10
_NOT_TAKEN = (401, 403, 404, 405, 429, 502, 503, 504)
"""The agent was never woken, so these say nothing of it."""


class ServiceAgent(Agent):
    """It replies once the session is over, or at once with 202, and then works until it is told so."""

    is_service = True
    is_unconfined = True

    def __init__(self, url: str) -> None:
        try:
            parsed = httpx.URL(url)
        except httpx.InvalidURL:
            parsed = httpx.URL()
        if parsed.scheme not in ("http", "https") or not parsed.host:
            raise InputError("--agent-url takes an HTTP address, such as http://127.0.0.1:8000/wake.")
        self.name = name_of(url)
        self._url = url

    def run_session(self, context: SessionContext) -> Ending:
        replies: list[httpx.Response | httpx.TransportError] = []

        async def wake(body: dict[str, object]) -> None:
            async with httpx.AsyncClient(timeout=httpx.Timeout(None, connect=_CONNECT_S), trust_env=False) as client:
                try:
                    replies.append(reply := await client.post(self._url, json=body))
                except httpx.TransportError as error:
                    replies.append(error)
                    return
            while reply.status_code == httpx.codes.ACCEPTED and context.endpoint.dismissed is not context.live:
                await asyncio.sleep(0.02)

        with context.values() as values:
            metered = {"environment": dict(context.environment)} if context.environment else {}
            ending = run_in_thread(context, lambda: wake({**values, **metered}))
        return self._ending(replies[0]) if ending.returned and replies else ending

    def _ending(self, reply: httpx.Response | httpx.TransportError) -> Ending:
        if isinstance(reply, httpx.ConnectError | httpx.ConnectTimeout):
            raise Halted(f"nothing answers at {self.name}. Start the service")
        if isinstance(reply, httpx.TransportError):
            return Ending(returned=True, crashed=True, detail=f"The service dropped the connection: {reply!r}")
        if reply.is_success:
            return Ending(returned=True)
        if reply.is_redirect or reply.status_code in _NOT_TAKEN:
            raise Halted(f"{self.name} answered the POST with HTTP {reply.status_code}. Check the URL and the service")
        return Ending(returned=True, crashed=True, detail=f"HTTP {reply.status_code}: {reply.text[:2000]}")
