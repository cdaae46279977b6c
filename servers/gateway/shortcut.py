"""Answering a plain, valid `tools/call` without the SDK's transport, which costs as much as most calls do.

Every other request goes to the SDK, and so does any call that is in doubt. A test holds the two to the same replies.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from mcp.server import Server
from mcp.shared.inbound import InboundModernRoute, classify_inbound_request
from mcp.types import SERVER_INFO_META_KEY
from mcp.types.methods import validate_client_request
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS
from pydantic_core import from_json, to_json
from starlette.types import Scope, Send

from worldreplay.environments.run import Reply

_METHOD = "tools/call"
_JSON = "application/json"
_ACCEPTS = (f"{_JSON}, text/event-stream", f"{_JSON},text/event-stream", f"text/event-stream, {_JSON}", _JSON, "*/*")
_STATELESS_VERSION = "2026-07-28"
_UNSTATED_VERSION = "2025-03-26"
_PROTOCOL_HEADERS = (b"mcp-", b"accept", b"content-type")
_MOST_ENVELOPE_BYTES = 4_000


class PlainCall(NamedTuple):
    id: int | str
    version: str
    tool: str
    arguments: dict[str, Any]

    async def respond(self, reply: Reply, server: Server[Any], send: Send) -> None:
        result: dict[str, Any] = {"content": [{"type": "text", "text": reply.text}], "isError": reply.outcome != "ok"}
        if self.version == _STATELESS_VERSION:
            stamp = {"name": server.name, "version": server.version}
            result |= {"resultType": "complete", "_meta": {SERVER_INFO_META_KEY: stamp}}
        body = to_json({"jsonrpc": "2.0", "id": self.id, "result": result})
        headers = [(b"content-length", b"%d" % len(body)), (b"content-type", _JSON.encode())]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def plain_call(scope: Scope, body: bytes) -> PlainCall | None:
    try:
        request = from_json(body, allow_inf_nan=False) if scope["method"] == "POST" else None
    except ValueError:
        return None
    match request:
        case {"jsonrpc": "2.0", "method": "tools/call", "id": int() | str() as id, "params": dict() as params, **rest}:
            arguments = params.pop("arguments", {})
            if rest or isinstance(id, bool) or not isinstance(arguments, dict):
                return None
        case _:
            return None
    envelope = to_json(params)
    headers = tuple(header for header in scope["headers"] if header[0].startswith(_PROTOCOL_HEADERS))
    version = _version_if_plain(envelope, headers) if len(envelope) <= _MOST_ENVELOPE_BYTES else None
    return PlainCall(id, version, params["name"], arguments) if version else None


@lru_cache(256)
def _version_if_plain(envelope: bytes, listed: tuple[tuple[bytes, bytes], ...]) -> str | None:
    """`envelope` is the params without the arguments. A client sends the same one with each call of a tool."""
    params, headers = from_json(envelope), {name.decode("latin-1"): value.decode("latin-1") for name, value in listed}
    if len(headers) != len(listed) or not params.keys() <= {"name", "_meta"}:
        return None
    if headers.get("content-type") != _JSON or headers.get("accept") not in _ACCEPTS:
        return None
    version = headers.get("mcp-protocol-version", _UNSTATED_VERSION)
    if version == _STATELESS_VERSION:
        route = classify_inbound_request({"method": _METHOD, "params": params}, headers=headers)
        if not isinstance(route, InboundModernRoute):
            return None
    elif version not in HANDSHAKE_PROTOCOL_VERSIONS:
        return None
    try:
        validate_client_request(_METHOD, version, params)
    except ValueError:
        return None
    return version
