"""The server, its ledger, and the faults it can be told to have."""

import gzip
import hashlib
import json
import threading
import time
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tests.scripted_model import formats
from tests.scripted_model.conversation import Say, conversation_of

KEY = "sk-scripted-0123456789abcdef"
COUNTS = ("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "reasoning_tokens")
_APIS = {
    "/v1/chat/completions": formats.chat,
    "/v1/responses": formats.responses,
    "/v1/embeddings": formats.embeddings,
    "/v1/messages": formats.messages,
}


class Charge(NamedTuple):
    """One call that was charged for. The input includes the cached tokens, and the output the reasoning."""

    number: int
    model: str
    input_tokens: int
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    reasoning_tokens: int = 0


class Failure(NamedTuple):
    status: int
    code: str = "server_error"
    message: str = "The server had an error."
    retry_after_ms: int | None = 1


class Verbatim(NamedTuple):
    """A reply sent as it is, with nothing charged. A list is a stream, in which a function is called, not sent."""

    body: dict | list
    cut: bool = False


class ScriptedModel:
    """`script` takes a `Conversation` and returns a `Say`, a `Use` or a `Failure`. `upcoming` goes before it.

    `with ScriptedModel(script) as model` serves it. With `model.environment` set, no client looks for a real provider.
    """

    def __init__(self, script=lambda conversation: Say("Hello."), delay_s=0.0, cache=None):
        self.cache = cache
        self.script = script
        self.delay_s = delay_s
        self.upcoming = deque()
        self.ledger: list[Charge] = []
        self.received: list[tuple[str, dict, dict]] = []
        """The path, headers and body of every request."""
        self._lock = threading.Lock()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.request_queue_size, self._server.model = 128, self
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.environment = {
            **dict.fromkeys(["OPENAI_BASE_URL", "OPENAI_API_BASE"], f"{self.url}/v1"),
            **dict.fromkeys(["ANTHROPIC_BASE_URL", "ANTHROPIC_API_URL"], self.url),
            **dict.fromkeys(["OPENAI_API_KEY", "ANTHROPIC_API_KEY"], KEY),
            "OPENAI_AGENTS_DISABLE_TRACING": "1",
            "LANGSMITH_TRACING": "false",
        }

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def totals(self):
        return totals(self.ledger)

    def charge(self, api, request, size, reply):
        tokens = size // 4
        counts = {"input_tokens": tokens}
        if api is not formats.embeddings:
            counts |= {"output_tokens": len(repr(reply)) // 4 + 7, "reasoning_tokens": 7, "cached_tokens": tokens // 3}
        if self.cache and api is not formats.embeddings:
            counts["cached_tokens"] = min(tokens, self.cache.read(request))
        if api is formats.messages:
            counts["cache_write_tokens"] = tokens // 5
        with self._lock:
            self.ledger.append(Charge(len(self.ledger) + 1, request["model"], **counts))
            return self.ledger[-1]


class PrefixCache:
    """As OpenAI's: the longest start of an earlier prompt, from 1,024 tokens, in steps of 128. Tools come first."""

    def __init__(self):
        self._seen = set()

    def read(self, request):
        prompt = json.dumps(
            [request["model"], request.get("tools"), request["messages"]], ensure_ascii=False, separators=(",", ":")
        ).encode()
        running, held = hashlib.sha1(), 0
        for start in range(0, len(prompt) - 511, 512):
            running.update(prompt[start : start + 512])
            held += 128 * ((block := running.digest()) in self._seen)
            self._seen.add(block)
        return held if held >= 1024 else 0


def totals(rows):
    """Of a ledger, or of a run's `Usage` rows."""
    return {"calls": len(rows), **{name: sum(getattr(row, name) for row in rows) for name in COUNTS}}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.model.received.append((self.path, self.headers, {}))
        self._whole(200, {"object": "list", "data": []})

    def do_POST(self):
        model, body = self.server.model, self.rfile.read(int(self.headers["content-length"]))
        request, api = json.loads(body), _APIS.get(self.path.partition("?")[0])
        model.received.append((self.path, self.headers, request))
        time.sleep(model.delay_s)
        reply = self._decide(api, request)
        if isinstance(reply, Failure):
            wait = {} if reply.retry_after_ms is None else {"retry-after-ms": reply.retry_after_ms}
            self._whole(reply.status, formats.failure(api, reply.code, reply.message), wait)
        elif isinstance(reply, Verbatim):
            self._stream(*reply) if isinstance(reply.body, list) else self._whole(200, reply.body)
        else:
            whole, stream = api(request, reply, model.charge(api, request, len(body), reply))
            self._stream(stream) if request.get("stream") else self._whole(200, whole)

    def _decide(self, api, request):
        if KEY not in (self.headers["x-api-key"], self.headers.get("authorization", "").removeprefix("Bearer ")):
            return Failure(401, "invalid_api_key", f"Incorrect API key provided: {self.headers['authorization']}.")
        with suppress(IndexError):
            return self.server.model.upcoming.popleft()
        if api is None:
            return Failure(404, "not_found_error", "Unknown path.")
        return None if api is formats.embeddings else self.server.model.script(conversation_of(request))

    def _whole(self, status, reply, headers=None):
        body, headers = json.dumps(reply).encode(), {"content-type": "application/json", **(headers or {})}
        if "gzip" in self.headers.get("accept-encoding", ""):
            body, headers["content-encoding"] = gzip.compress(body, 1), "gzip"
        self._head(status, {**headers, "content-length": len(body)})
        self.wfile.write(body)

    def _stream(self, events, cut=False):
        self._head(200, {"content-type": "text/event-stream; charset=utf-8", "transfer-encoding": "chunked"})
        for event in events:
            if callable(event):
                event()
            else:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(event.encode()), event.encode()))
        if cut:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    def _head(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
