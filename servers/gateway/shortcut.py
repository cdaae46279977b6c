"""Answering a plain, valid `tools/call` without the SDK's transport, which costs as much as most calls do.

Every other request goes to the SDK, and so does any call that is in doubt. A test holds the two to the same replies.
"""

from typing import Any, NamedTuple

from mcp.server import Server
from mcp.shared.inbound import InboundModernRoute, classify_inbound_request
from mcp.types import SERVER_INFO_META_KEY
from mcp.types.methods import validate_client_request
from mcp.types.version import HANDSHAKE_PROTOCOL_VERSIONS
from pydantic_core import from_json, to_json
from starlette.responses import Response
from starlette.types import Scope

from worldreplay.environments.run import Reply

_METHOD = "tools/call"
_JSON = "application/json"
_ACCEPTS = (f"{_JSON}, text/event-stream", f"{_JSON},text/event-stream", f"text/event-stream, {_JSON}", _JSON, "*/*")
_STATELESS_VERSION = "2026-07-28"
_UNSTATED_VERSION = "2025-03-26"
_PARAMS = {"name", "arguments", "_meta"}


class PlainCall(NamedTuple):
    id: int | str
    version: str
    tool: str
    arguments: dict[str, Any]

    def response(self, reply: Reply, server: Server[Any]) -> Response:
        result: dict[str, Any] = {"content": [{"type": "text", "text": reply.text}], "isError": reply.outcome != "ok"}
        if self.version == _STATELESS_VERSION:
            stamp = {"name": server.name, "version": server.version}
            result |= {"resultType": "complete", "_meta": {SERVER_INFO_META_KEY: stamp}}
        return Response(to_json({"jsonrpc": "2.0", "id": self.id, "result": result}), media_type=_JSON)


def plain_call(scope: Scope, body: bytes) -> PlainCall | None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    if scope["method"] != "POST" or len(headers) != len(scope["headers"]):
        return None
    if headers.get("content-type") != _JSON or headers.get("accept") not in _ACCEPTS:
        return None
    try:
        return _call_in(from_json(body, allow_inf_nan=False), headers)
    except ValueError:
        return None


def _call_in(request: Any, headers: dict[str, str]) -> PlainCall | None:
    match request:
        case {"jsonrpc": "2.0", "method": "tools/call", "id": int() | str() as id, "params": dict() as params, **rest}:
            if rest or isinstance(id, bool) or not params.keys() <= _PARAMS:
                return None
        case _:
            return None
    version = headers.get("mcp-protocol-version", _UNSTATED_VERSION)
    if version == _STATELESS_VERSION:
        if not isinstance(classify_inbound_request(request, headers=headers), InboundModernRoute):
            return None
    elif version not in HANDSHAKE_PROTOCOL_VERSIONS:
        return None
    validate_client_request(_METHOD, version, params)
    return PlainCall(id, version, params["name"], params.get("arguments") or {})
