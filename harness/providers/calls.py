"""One model call as it passes: what was asked for, and what the reply says of its usage or its failure."""

import json
import re
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from worldreplay.providers.failures import OVERFLOW
from worldreplay.providers.usage import Bill, Shape, read_bill, shape_of

_SHAPES: dict[str, Shape] = {
    "/completions": "chat",
    "/responses": "responses",
    "/responses/compact": "responses",
    "/embeddings": "embeddings",
    "/v1/messages": "messages",
}
_FREE = re.compile(
    r"(/count_tokens|:countTokens|/input_tokens|/moderations|/(de)?tokenize|/cancel|/v1/files"
    r"|/v1/uploads(/.*)?|/conversations(/.*)?|/api/event_logging/.*)$"
)
_NOT_BY_THE_TOKEN = re.compile(r"/(audio/\w+|images/\w+|videos|batches|runs)$")
_EVENT_END = re.compile(rb"\r\n\r\n|\n\n|\r\r")
_LAST_EVENTS = ("message_stop", "response.completed", "response.incomplete", "response.failed")


def may_cost(method: str, path: str) -> bool:
    """A route is free only if it is known to be."""
    return method == "POST" and not _FREE.search(path)


class ModelCall:
    def __init__(self, path: str, body: bytes) -> None:
        self.path = path
        self.body = body
        """What to forward."""
        self.error: dict[str, Any] | None = None
        self.ended = False
        """Whether a stream's last event has come."""
        self._shape = next((shape for end, shape in _SHAPES.items() if path.endswith(end)), None)
        self._status = 200
        self._reply: dict[str, Any] = {}
        self._usage: dict[str, Any] = {}
        self._items: list[Any] = []
        self._pending = b""
        request = _object(body)
        self.asked_for = str(request.get("model") or "")
        self._hides_usage = self._ask_for_usage(request)

    @property
    def is_to_a_model(self) -> bool:
        return bool(self._shape or self.asked_for)

    @property
    def can_be_priced(self) -> bool:
        """False for the routes whose replies are known not to say what they cost."""
        return not _NOT_BY_THE_TOKEN.search(self.path)

    @property
    def needs_last_event(self) -> bool:
        """Many servers that speak Chat Completions leave theirs out."""
        return self._shape not in (None, "chat")

    @property
    def model(self) -> str:
        return str(self._reply.get("model") or self.asked_for or self.path)[:200]

    @property
    def terms(self) -> dict[str, str]:
        said = {**self._reply, **self._usage}
        return {name: said[name] for name in ("service_tier", "speed") if isinstance(said.get(name), str)}

    @property
    def overflowed(self) -> bool:
        if self._reply.get("stop_reason") == "model_context_window_exceeded":
            return True
        return bool(self.error and self._status not in (402, 429) and OVERFLOW.search(str(self.error)))

    @property
    def error_code(self) -> str | None:
        """Never the message, which may quote a key."""
        codes = (str((self.error or {}).get(name) or "") for name in ("code", "type"))
        return next((code for code in codes if re.fullmatch(r"[a-z_]{1,40}", code)), None)

    def bill(self) -> Bill:
        shape = self._shape or shape_of(self._usage)
        return read_bill(self._usage, self._items, shape if self._usage and self.can_be_priced else None)

    def read_whole(self, status: int, body: bytes) -> None:
        reply, self.error, self._status = _object(body), None, status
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
        if self._shape != "chat" or not request.get("stream") or not isinstance(options, dict):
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
        if said.get("type") == "response.output_item.done":
            self._items.append(said.get("item"))
        elif said.get("type") == "message_delta" and isinstance(said.get("delta"), dict):
            self._note(said["delta"])
        elif said.get("type") == "error" and self.error is None:
            self.error = said
        self.ended |= data == b"[DONE]" or said.get("type") in _LAST_EVENTS
        return not (self._hides_usage and said.get("usage") and not said.get("choices"))

    def _note(self, reply: dict[str, Any]) -> None:
        self._reply |= {name: reply[name] for name in ("model", "service_tier", "stop_reason") if reply.get(name)}
        if isinstance(output := reply.get("output"), list) and output:
            self._items = output
        usage = reply.get("usage") or reply.get("usageMetadata")
        if isinstance(usage, dict):  # Where it comes in parts, each is a running total.
            self._usage |= {name: count for name, count in usage.items() if count is not None}
        if error := reply.get("error"):
            self.error = error if isinstance(error, dict) else {"message": error}


def _object(text: bytes) -> dict[str, Any]:
    for parse in (from_json, json.loads):  # The first is quicker. The second takes half of a surrogate pair.
        with suppress(ValueError, RecursionError):
            return found if isinstance(found := parse(text), dict) else {}
    return {}
