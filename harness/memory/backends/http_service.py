"""`http:URL`: a service that speaks the add and search protocol of the Agent Memory Leaderboard."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

from worldreplay.environments.errors import Halted, MemoryFault
from worldreplay.memory.backend import Backend, Item, Setup, is_url
from worldreplay.programs.naming import outline, scrubbed
from worldreplay.providers import backoff
from worldreplay.timelines.errors import InputError, explain

KEY_VARIABLE = "WORLDREPLAY_MEMORY_KEY"

_TIMEOUT = httpx.Timeout(1800, connect=10)
_PASSING = {408, 409, 425, 429, 500, 502, 503, 504, 524}
_MENDS = {401: f" Set {KEY_VARIABLE}", 403: f" Check {KEY_VARIABLE}", 404: " Give the URL that comes before /add"}
_TIME = TypeAdapter(datetime)


class _Hit(BaseModel):
    content: str
    created_at: Any = None


class _Hits(BaseModel):
    data: list[_Hit]


class _Passing(Exception):
    """A failure that asking again may mend."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class HttpService(Backend):
    """Each run is a `user_id` of its own. The protocol has no way to delete, so no write can be undone."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._name = f"the memory at {outline(setup.argument)}"
        self._client = httpx.Client(base_url=setup.argument.strip(), headers=_headers(setup), timeout=_TIMEOUT)

    @classmethod
    def check(cls, setup: Setup) -> None:
        if not is_url(setup.argument):
            raise InputError("--memory http needs the service's URL, as in http:http://127.0.0.1:8000.")
        if not (key := setup.environment.get(KEY_VARIABLE, "").strip()).isascii() or not key.isprintable():
            raise InputError(f"{KEY_VARIABLE} holds a character that a header cannot.")
        try:
            service = cls(setup)
            with service._client as client:
                client.get("health", timeout=10)  # Any reply shows that it is there.
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise InputError(f"--memory http: {outline(setup.argument)} does not answer: {error}.") from None

    @classmethod
    def calls_models(cls, setup: Setup) -> bool:
        return False

    @classmethod
    def is_isolated(cls, setup: Setup) -> bool:
        return False

    def add(self, item: Item) -> None:
        """A text has the same `request_id` whenever it is sent, so neither a retry nor a resume stores it twice."""
        assert item.at
        whose, at = self.setup.run_id, int(item.at.timestamp() * 1000)
        request = hashlib.sha256(f"{whose} {at} {item.text}".encode(errors="replace")).hexdigest()[:32]
        ids = {"request_id": request, "user_id": whose, "session_id": f"{whose}-{item.at.date()}"}
        reply = self._post("add", {**ids, "messages": [{"role": "user", "content": item.text, "timestamp": at}]})
        if isinstance(reply, dict) and reply.get("success") is False:
            raise MemoryFault(f"{self._name} replied to /add with success: false")

    def search(self, query: str, limit: int, now: datetime) -> list[Item]:
        reply = self._post("search", {"query": query, "user_id": self.setup.run_id, "top_k": limit})
        try:
            hits = _Hits.model_validate(reply).data[:limit]
        except ValidationError as error:
            form = '{"data": [{"id": ..., "content": ...}]}'
            raise Halted(f"{self._name} must reply to /search with {form}: {explain(error)[1]}") from None
        return [Item(hit.content, _time(hit.created_at)) for hit in hits]

    def close(self) -> None:
        self._client.close()

    def _post(self, route: str, body: dict[str, Any]) -> Any:
        retrying = Retrying(
            retry=retry_if_exception_type(_Passing),
            stop=stop_after_attempt(backoff.RETRIES + 1),
            wait=backoff.wait,
            sleep=self._sleep,
            reraise=True,
        )
        try:
            reply = retrying(self._send, route, body)
        except _Passing as failure:
            raise Halted(f"{self._name} keeps failing on /{route}: {failure}") from None
        if reply.status_code in (400, 413, 422):
            raise MemoryFault(f"{self._name} refused /{route} with {self._status(reply)}")
        if not reply.is_success:
            mend = _MENDS.get(reply.status_code, "")
            raise Halted(f"{self._name} replied to /{route} with {self._status(reply)}.{mend}".rstrip("."))
        with suppress(ValueError):
            return reply.json()
        return None

    def _send(self, route: str, body: dict[str, Any]) -> httpx.Response:
        try:
            reply = self._client.post(route, json=body)
        except httpx.TransportError as error:
            raise _Passing(str(error) or type(error).__name__) from None
        if reply.status_code in _PASSING:
            asked = reply.headers.get("retry-after", "")
            raise _Passing(self._status(reply), float(asked) if asked.isdecimal() else None)
        return reply

    def _status(self, reply: httpx.Response) -> str:
        """With the service's own words, less any key that they quote."""
        if reply.status_code in _MENDS:
            return f"HTTP {reply.status_code}"
        words = reply.text
        with suppress(ValueError, LookupError, TypeError):
            words = str(reply.json()["detail"])
        words = scrubbed(words, [self.setup.argument])
        if key := self.setup.environment.get(KEY_VARIABLE, "").split():
            words = words.replace(key[-1], "***")
        return f"HTTP {reply.status_code}: {' '.join(words.split())[:200]}".rstrip(":. ")

    def _sleep(self, seconds: float) -> None:
        if self.setup.halt.wait(seconds):
            raise Halted("interrupted")


def _headers(setup: Setup) -> dict[str, str]:
    """A service chooses among three headers. A key that is written with its scheme is sent as it is."""
    if not (key := setup.environment.get(KEY_VARIABLE, "").strip()):
        return {}
    return {"Authorization": key} if " " in key else {"Authorization": f"Bearer {key}", "X-Api-Key": key}


def _time(given: object) -> datetime | None:
    try:
        at = _TIME.validate_python(given)
    except ValidationError:
        return None
    return at if at.tzinfo else at.replace(tzinfo=UTC)
