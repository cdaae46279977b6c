"""Answering a plain, valid `tools/call` without the SDK's transport, which costs as much as most calls do.

Every other request goes to the SDK, and so does any call that is in doubt. A test holds the two to the same replies.
"""

from functools import cache, lru_cache
from importlib import metadata
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from starlette.types import Scope

from worldreplay.environments.run import Reply

JSON = "application/json"

_METHOD = "tools/call"
_ACCEPTS = (f"{JSON}, text/event-stream", f"{JSON},text/event-stream", f"text/event-stream, {JSON}", JSON, "*/*")
_STATELESS_VERSION = "2026-07-28"
_UNSTATED_VERSION = "2025-03-26"
_RESERVED = "io.modelcontextprotocol/"
_PROTOCOL_HEADERS = (b"mcp-", b"accept", b"content-type")
_MOST_ENVELOPE_BYTES = 4_000


class PlainCall(NamedTuple):
    id: int | str
    version: str
    tool: str
    arguments: dict[str, Any]

    def response(self, reply: Reply) -> bytes:
        result: dict[str, Any] = {"content": [{"type": "text", "text": reply.text}], "isError": reply.outcome != "ok"}
        if self.version == _STATELESS_VERSION:
            result |= {"resultType": "complete", "_meta": {f"{_RESERVED}serverInfo": server_info()}}
        return to_json({"jsonrpc": "2.0", "id": self.id, "result": result})


class _Request(NamedTuple):
    id: int | str
    tool: str
    arguments: dict[str, Any]
    envelope: bytes
    """The params without the arguments. Most clients send the same one with each call of a tool."""


@cache
def server_info() -> dict[str, str]:
    return {"name": "worldreplay", "version": metadata.version("worldreplay")}


def plain_call(scope: Scope, body: bytes) -> PlainCall | None:
    """Over HTTP, where each request states its version."""
    if scope["method"] != "POST" or (request := _request(body)) is None:
        return None
    headers = tuple([header for header in scope["headers"] if header[0].startswith(_PROTOCOL_HEADERS)])
    version = _version_if_plain(request.envelope, headers)
    return PlainCall(request.id, version, request.tool, request.arguments) if version else None


def plain_line(line: bytes, version: str) -> PlainCall | None:
    """Over stdio, on a connection whose version the SDK has settled."""
    if (request := _request(line)) is None or not _is_valid_line(request.envelope, version):
        return None
    return PlainCall(request.id, version, request.tool, request.arguments)


def _request(body: bytes) -> _Request | None:
    try:
        request = from_json(body, allow_inf_nan=False)
    except ValueError:
        return None
    match request:
        case {"jsonrpc": "2.0", "method": "tools/call", "id": int() | str() as id, "params": dict() as params, **rest}:
            tool, arguments = params.get("name"), params.pop("arguments", {})
            if rest or isinstance(id, bool) or not (isinstance(tool, str) and isinstance(arguments, dict)):
                return None
        case _:
            return None
    envelope = to_json(params)
    is_plain = params.keys() <= {"name", "_meta"} and len(envelope) <= _MOST_ENVELOPE_BYTES
    return _Request(id, tool, arguments, envelope) if is_plain else None


@lru_cache(256)
def _version_if_plain(envelope: bytes, listed: tuple[tuple[bytes, bytes], ...]) -> str | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in listed}
    if len(headers) != len(listed) or headers.get("content-type") != JSON or headers.get("accept") not in _ACCEPTS:
        return None
    version = headers.get("mcp-protocol-version", _UNSTATED_VERSION)
    return version if _is_valid(from_json(envelope), version, headers) else None


@lru_cache(256)
def _is_valid_line(envelope: bytes, version: str) -> bool:
    mixes_eras = version != _STATELESS_VERSION and _RESERVED.encode() in envelope
    return not mixes_eras and _is_valid(from_json(envelope), version, None)


def _is_valid(params: dict[str, Any], version: str, headers: dict[str, str] | None) -> bool:
    if version == _UNSTATED_VERSION and "_meta" not in params:
        return True  # As our own client calls. A command that only it talks to never imports the SDK.

    from mcp.shared.inbound import InboundModernRoute, classify_inbound_request
    from mcp.types.methods import validate_client_request
    from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS

    if version == _STATELESS_VERSION:
        route = classify_inbound_request({"method": _METHOD, "params": params}, headers=headers)
        if not isinstance(route, InboundModernRoute):
            return False
    elif version not in HANDSHAKE_PROTOCOL_VERSIONS:
        return False
    try:
        validate_client_request(_METHOD, version, params)
    except ValueError:
        return False
    return True
