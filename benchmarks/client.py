"""A server in a process of its own, a raw keep-alive connection to it, and its CPU clock."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from benchmarks.figures import require

_REVISION = "2026-07-28"
_META = {"io.modelcontextprotocol/protocolVersion": _REVISION, "io.modelcontextprotocol/clientCapabilities": {}}
_HEADERS = {
    "Content-Type": "application/json",
    "Accept": "application/json, text/event-stream",
    "MCP-Protocol-Version": _REVISION,
    "Mcp-Method": "tools/call",
}


class Client:
    def __init__(self, pid: int, url: str) -> None:
        self._clock = ~pid << 3 | 2  # Linux's clock_getcpuclockid, which Python does not wrap.
        self._path = urlsplit(url).path
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=60)

    def server_seconds(self) -> float:
        """The CPU time of all the server's threads, user and system."""
        return time.clock_gettime(self._clock)

    def call(self, tool: str, arguments: dict[str, Any]) -> str:
        params = {"name": tool, "arguments": arguments, "_meta": _META}
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        self._connection.request("POST", self._path, request.encode(), {**_HEADERS, "Mcp-Name": tool})
        reply = json.loads(self._connection.getresponse().read())
        require("result" in reply and not reply["result"].get("isError"), f"{tool} {arguments} failed: {reply}")
        return str(reply["result"]["content"][0]["text"])

    def close(self) -> None:
        self._connection.close()


@contextmanager
def serving(command: list[str]) -> Iterator[Client]:
    """`command` prints a line of JSON with its `mcp_url` once it listens."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            ready = process.stdout.readline() if process.stdout else b""
            require(ready, f"{command} did not start")
            with closing(Client(process.pid, json.loads(ready)["mcp_url"])) as client:
                yield client
        finally:
            process.terminate()
