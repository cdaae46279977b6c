"""One question to a model at an OpenAI-compatible endpoint."""

import os
from collections.abc import Sequence

import httpx
from pydantic import BaseModel
from tenacity import Retrying, retry_if_result, stop_after_attempt, wait_chain, wait_fixed

from worldreplay.timelines.errors import InputError

_TIMEOUT_S = 120


class ChatFailed(Exception):
    """The model could not be reached, or what came back was no chat completion."""


class Completion(BaseModel):
    reply: str
    input_tokens: int
    output_tokens: int
    cost_usd: float | None
    """As the endpoint gives it, which few do."""


class Chat:
    def __init__(self, model: str, url: str | None, who: str, url_from: str = "OPENAI_BASE_URL") -> None:
        """Errors speak of it as `who`, and name `url_from` as the way to give a URL."""
        key, url = os.environ.get("OPENAI_API_KEY"), url or os.environ.get("OPENAI_BASE_URL")
        if not (url or key):
            raise InputError(f"{who} needs OPENAI_API_KEY, or {url_from} for an endpoint that takes no key.")
        self.model = model
        self.url = (url or "https://api.openai.com/v1").rstrip("/")
        self._who = who
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}

    def ask(self, instructions: str, data: str, waits_s: Sequence[float] = ()) -> Completion:
        """An endpoint that is busy or failing is asked again after each of `waits_s`."""
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        response = self._post({"model": self.model, "messages": messages}, waits_s)
        try:
            body = response.json()
            usage = body.get("usage") or {}
            return Completion(
                reply=body["choices"][0]["message"]["content"] or "",
                input_tokens=usage.get("prompt_tokens") or 0,
                output_tokens=usage.get("completion_tokens") or 0,
                cost_usd=cost if isinstance(cost := usage.get("cost"), int | float) else None,
            )
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ChatFailed(f"{self._who}'s reply is no chat completion: {response.text[:200]!r}") from None

    def _post(self, request: dict[str, object], waits_s: Sequence[float]) -> httpx.Response:
        retrying = Retrying(
            retry=retry_if_result(lambda response: response.status_code == 429 or response.is_server_error),
            stop=stop_after_attempt(len(waits_s) + 1),
            wait=wait_chain(*map(wait_fixed, [*waits_s, 0])),
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )
        url = f"{self.url}/chat/completions"
        try:
            response = retrying(httpx.post, url, json=request, headers=self._headers, timeout=_TIMEOUT_S)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ChatFailed(f"cannot reach {self._who}: {error}") from None
        if not response.is_success:
            raise ChatFailed(f"{self._who} answered HTTP {response.status_code}: {response.text[:200]!r}")
        return response
