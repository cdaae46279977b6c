"""A server in a process of its own, a raw connection to it, and what Linux says that it has used."""

import json
import re
import resource
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.calls import Call
from benchmarks.figures import require

WORLDREPLAY = str(Path(sys.executable).with_name("worldreplay"))

_REVISION = "2026-07-28"
_META = {"io.modelcontextprotocol/protocolVersion": _REVISION, "io.modelcontextprotocol/clientCapabilities": {}}
_HEADERS = {
    "Content-Type": "application/json",
    "Accept": "application/json, text/event-stream",
    "MCP-Protocol-Version": _REVISION,
    "Mcp-Method": "tools/call",
}
_HANDSHAKE = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}}


def cpu_seconds(command: Sequence[str | Path]) -> float:
    """Of a command that must succeed, and of the processes that it starts."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    require(done.returncode == 0, f"{command} failed: {done.stdout[-1000:]}{done.stderr[-1000:]}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


class Watched:
    def __init__(self, pid: int) -> None:
        self._pid = pid

    def server_seconds(self) -> float:
        """The CPU time of all the server's threads, user and system."""
        return time.clock_gettime(~self._pid << 3 | 2)  # Linux's clock_getcpuclockid, which Python does not wrap.

    def peak_bytes(self) -> int:
        """Resident memory. The peak that `getrusage` gives would include its parent's."""
        return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self._pid}/status").read_text())[0])


class Client(Watched):
    """Over one HTTP connection that is kept alive."""

    def __init__(self, pid: int, announced: dict[str, Any]) -> None:
        super().__init__(pid)
        self._announced = announced
        self._connection = HTTPConnection(urlsplit(announced["mcp_url"]).netloc, timeout=600)
        self.call: Call = partial(self._call, announced["mcp_url"])

    def open_run(self, scenario: Path, at: datetime) -> Call:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self._announced['api_key']}"}
        run = self._post(f"{self._announced['api_url']}/runs", {"scenario": str(scenario), "at": str(at)}, headers)
        return partial(self._call, run["mcp_url"])

    def close(self) -> None:
        self._connection.close()

    def _call(self, url: str, tool: str, arguments: dict[str, Any]) -> str:
        params = {"name": tool, "arguments": arguments, "_meta": _META}
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return _text_of(self._post(url, request, {**_HEADERS, "Mcp-Name": tool}))

    def _post(self, url: str, body: object, headers: dict[str, str]) -> Any:
        self._connection.request("POST", urlsplit(url).path, json.dumps(body).encode(), headers)
        return json.loads(self._connection.getresponse().read())


class StdioClient(Watched):
    """In the handshake era, which is all that the peer speaks."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        super().__init__(process.pid)
        assert process.stdin and process.stdout
        self._requests, self._replies = process.stdin, process.stdout
        self.waited = 0.0
        """The wall time from writing the last request to having read its reply."""
        self._request("initialize", _HANDSHAKE)
        self._write({"method": "notifications/initialized"})

    def call(self, tool: str, arguments: dict[str, Any]) -> str:
        return _text_of(self._request("tools/call", {"name": tool, "arguments": arguments}))

    def _request(self, method: str, params: dict[str, Any]) -> Any:
        started = time.perf_counter()
        self._write({"id": 1, "method": method, "params": params})
        while True:
            line = self._replies.readline()
            self.waited = time.perf_counter() - started
            require(line, "the server has ended")
            if "id" in (message := json.loads(line)):
                return message

    def _write(self, message: dict[str, Any]) -> None:
        self._requests.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self._requests.flush()


def _text_of(reply: Any) -> str:
    require("result" in reply and not reply["result"].get("isError"), f"a call failed: {reply}")
    return "\n".join(block["text"] for block in reply["result"]["content"])


@contextmanager
def serving(command: list[str]) -> Iterator[Client]:
    """`command` prints a line of JSON with its `mcp_url` once it listens."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            ready = process.stdout.readline() if process.stdout else b""
            require(ready, f"{command} did not start")
            with closing(Client(process.pid, json.loads(ready))) as client:
                yield client
        finally:
            process.terminate()


@contextmanager
def serving_stdio(command: list[str], environment: Mapping[str, str] | None = None) -> Iterator[StdioClient]:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        try:
            yield StdioClient(process)
        finally:
            process.kill()
