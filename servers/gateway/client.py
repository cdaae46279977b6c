"""A client for our own gateway. It is stateless and answers in JSON, so a call is one POST with no handshake."""

import ssl
from collections.abc import Mapping
from typing import Any, Self

import httpx

from worldreplay.environments.errors import ToolError
from worldreplay.timelines.errors import InputError


class McpClient:
    """Spares `worldreplay call` and the built-in agents the second that importing the MCP SDK takes."""

    def __init__(self, url: str) -> None:
        self._url = url
        # Loading the trusted certificates takes longer than a whole session, and plain HTTP never uses them.
        verify = url.startswith("https:") or ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        headers = {"Accept": "application/json, text/event-stream"}
        self._http = httpx.Client(headers=headers, verify=verify, trust_env=False, timeout=600)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def tools(self) -> list[dict[str, Any]]:
        return list(self._request("tools/list", {})["tools"])

    def call(self, tool: str, arguments: Mapping[str, Any]) -> str:
        result = self._request("tools/call", {"name": tool, "arguments": arguments})
        text = "".join(block.get("text", "") for block in result["content"])
        if result.get("isError"):
            raise ToolError(text)
        return text

    def _request(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        try:
            response = self._http.post(self._url, json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = str(error).rstrip(".")
            raise InputError(f"cannot reach that URL: {cause}. Is `worldreplay serve` running?") from None
        try:
            body = response.json()
            if "error" in body:
                raise InputError(str(body["error"]["message"]))
            return dict(body["result"])
        except (ValueError, KeyError, TypeError):
            cause = f"that URL gave HTTP {response.status_code}, not an MCP reply: {response.text[:100]!r}."
            raise InputError(f"{cause} Use the mcp_url that `worldreplay serve` prints.") from None
