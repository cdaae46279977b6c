"""One model call as it passes: what was asked for, and what the reply says of its usage or its failure."""

import json
import re
from contextlib import suppress
from typing import Any

from genai_prices import Usage
from genai_prices.data_snapshot import get_snapshot
from pydantic_core import from_json

_FORMATS = {
    "/chat/completions": ("openai", "chat"),
    "/completions": ("openai", "chat"),
    "/responses": ("openai", "responses"),
    "/responses/compact": ("openai", "responses"),
    "/embeddings": ("openai", "embeddings"),
    "/v1/messages": ("anthropic", "default"),
}
_PAID_BUT_UNREAD = re.compile(r"/(audio/\w+|images/\w+|videos|batches|runs)$")
OVERFLOW = re.compile(
    r"context[ _](length|window|size|limit)|prompt is too long|request_too_large|maximum model length", re.IGNORECASE
)
_EVENT_END = re.compile(rb"\r\n\r\n|\n\n|\r\r")
_LAST_EVENTS = ("message_stop", "response.completed", "response.incomplete", "response.failed")


def is_paid(method: str, path: str) -> bool:
    return method == "POST" and (path.endswith(tuple(_FORMATS)) or bool(_PAID_BUT_UNREAD.search(path)))


class ModelCall:
    def __init__(self, path: str, body: bytes) -> None:
        self.path = path
        self.body = body
        """What to forward."""
        self.error: dict[str, Any] | None = None
        self.ended = False
        """Whether a stream's last event has come."""
        self._format = next((known for end, known in _FORMATS.items() if path.endswith(end)), None)
        self._reply: dict[str, Any] = {}
        self._usage: dict[str, Any] = {}
        self._pending = b""
        request = _object(body)
        self.asked_for = str(request.get("model") or "")
        self._hides_usage = self._ask_for_usage(request)

    @property
    def is_readable(self) -> bool:
        return self._format is not None

    @property
    def needs_last_event(self) -> bool:
        """Many servers that speak Chat Completions leave theirs out."""
        return self._format not in (None, ("openai", "chat"))

    @property
    def model(self) -> str:
        return str(self._reply.get("model") or self.asked_for or self.path)[:200]

    @property
    def terms(self) -> dict[str, str]:
        said = {**self._reply, **self._usage}
        return {name: said[name] for name in ("service_tier", "speed") if isinstance(said.get(name), str)}

    @property
    def overflowed(self) -> bool:
        return bool(self.error and OVERFLOW.search(str(self.error)))

    @property
    def error_code(self) -> str | None:
        """Never the message, which may quote a key."""
        codes = (str((self.error or {}).get(name) or "") for name in ("code", "type"))
        return next((code for code in codes if re.fullmatch(r"[a-z_]{1,40}", code)), None)

    def usage(self) -> Usage | None:
        if self._format is None or not self._usage:
            return None
        maker, flavor = self._format
        try:
            extractor = get_snapshot().find_provider(None, maker, None)
            return extractor.extract_usage({"model": self.model, "usage": self._usage}, api_flavor=flavor)[1]
        except (ValueError, TypeError):
            return None

    def read_whole(self, status: int, body: bytes) -> None:
        reply, self.error = _object(body), None
        self._note(reply)
        if status >= 400 and self.error is None:
            self.error = reply or {"message": body[:2000].decode(errors="replace")}

    def read_stream(self, chunk: bytes) -> bytes:
        """The whole events that have now come, as the caller should get them. An empty chunk is the end."""
        data, start, events = self._pending + chunk, 0, []
        for end in _EVENT_END.finditer(data):
            events.append(data[start : end.end()])
            start = end.end()
        self._pending = data[start:]
        if not chunk:
            events.append(self._pending)
        return b"".join(event for event in events if self._read_event(event))

    def _ask_for_usage(self, request: dict[str, Any]) -> bool:
        """A stream of Chat Completions gives its usage only if asked."""
        options = request.get("stream_options") or {}
        if self._format != ("openai", "chat") or not request.get("stream") or not isinstance(options, dict):
            return False
        if options.get("include_usage"):
            return False
        self.body = json.dumps({**request, "stream_options": {**options, "include_usage": True}}).encode()
        return True

    def _read_event(self, event: bytes) -> bool:
        """Whether to pass it on. A caller that did not ask for usage may fail on a chunk with no choices."""
        data = b"\n".join(line[5:].strip() for line in event.splitlines() if line.startswith(b"data:"))
        said = _object(data)
        inner = said.get("response") or said.get("message")
        self._note(inner if isinstance(inner, dict) else said)
        if said.get("type") == "error" and self.error is None:
            self.error = said
        self.ended |= data == b"[DONE]" or said.get("type") in _LAST_EVENTS
        return not (self._hides_usage and said.get("usage") and not said.get("choices"))

    def _note(self, reply: dict[str, Any]) -> None:
        self._reply |= {name: reply[name] for name in ("model", "service_tier") if reply.get(name)}
        if isinstance(usage := reply.get("usage"), dict):  # Where it comes in parts, each is a running total.
            self._usage |= {name: count for name, count in usage.items() if count is not None}
        if error := reply.get("error"):
            self.error = error if isinstance(error, dict) else {"message": error}


def _object(text: bytes) -> dict[str, Any]:
    for parse in (from_json, json.loads):  # The first is quicker. The second takes half of a surrogate pair.
        with suppress(ValueError, RecursionError):
            return found if isinstance(found := parse(text), dict) else {}
    return {}
