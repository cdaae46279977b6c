"""Plain calls go round the SDK's transport. No client may be able to tell."""

import json
import subprocess
import sys

import anyio
import httpx
import mcp
import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.servers.gateway import http, shortcut
from worldreplay.servers.gateway.endpoint import Endpoint

VERSIONS = [None, "2024-11-05", "2025-11-25", "2026-07-28"]
TOOL, KEY = "slack_search_public", "io.modelcontextprotocol/"
PLAIN = {
    "as clients send it": {},
    "a text id": {"request": {"id": "ü-1"}},
    "a huge id": {"request": {"id": 1 << 70}},
    "a tool error": {"params": {"arguments": {"querry": "é\0 \u2028"}}},
    "an unknown tool": {"params": {"name": "nothing"}, "headers": {"Mcp-Name": "nothing"}},
    "a huge number": {"params": {"arguments": {"query": "a", "limit": 1 << 70}}},
    "a progress token": {"meta": {"progressToken": 3}},
    "a client's name": {"meta": {f"{KEY}clientInfo": {"name": "test", "version": "1"}}},
    "a session id": {"headers": {"Mcp-Session-Id": "abc"}},
    "only JSON accepted": {"headers": {"Accept": "application/json"}},
    "anything accepted": {"headers": {"Accept": "*/*"}},
}
ODD = {
    **{f"id {id}": {"request": {"id": id}} for id in (None, True, 1.5, [])},
    **{f"arguments {given}": {"params": {"arguments": given}} for given in (None, [], "", {"limit": float("nan")})},
    **{f"meta {meta}": {"params": {"_meta": meta}} for meta in (None, [], {}, {"progressToken": []})},
    "a number past floats": {"params": {"arguments": {"query": "a", "limit": "PAST FLOATS"}}},
    "another JSON-RPC": {"request": {"jsonrpc": "1.0"}},
    "a result as well": {"request": {"result": {}}},
    "no params": {"request": {"params": None}},
    "no name": {"params": {"name": None}},
    "a task": {"params": {"task": {}}},
    "bad capabilities": {"meta": {f"{KEY}clientCapabilities": 1}},
    "a bad client's name": {"meta": {f"{KEY}clientInfo": "test"}},
    "a version at odds": {"meta": {f"{KEY}protocolVersion": "2026-07-28"}, "headers": {"Mcp-Name": "other"}},
    "a version unknown": {"headers": {"MCP-Protocol-Version": "2099-01-01"}},
    "a method at odds": {"headers": {"Mcp-Method": "ping"}},
    "a header twice": {"headers": {"mcp-name": TOOL}},
    "not JSON": {"headers": {"Content-Type": "text/plain"}},
    "JSON not accepted": {"headers": {"Accept": "text/html"}},
    "not a POST": {"method": "PUT"},
}


@pytest.fixture(scope="module")
def open_run():
    compiled = CompiledScenario.load("handover")
    with http.Gateway() as gateway:

        def opened():
            run = compiled.open_run(compiled.world.end().at)
            return run, gateway.open(Endpoint(run)).mcp_url

        yield opened


@pytest.fixture(scope="module")
def client():
    with httpx.Client(trust_env=False) as client:
        yield client


@pytest.fixture
def taken(monkeypatch):
    """The calls that have taken the shortcut."""
    calls = []

    def noting(*request):
        call = shortcut.plain_call(*request)
        calls.extend(filter(None, [call]))
        return call

    monkeypatch.setattr(http, "plain_call", noting)
    return calls


def request_for(version, request, params, meta):
    envelope = {f"{KEY}protocolVersion": version, f"{KEY}clientCapabilities": {}} if version == VERSIONS[-1] else {}
    meta = {**envelope, **dict(meta)}
    params = {"name": TOOL, "arguments": {"query": "the"}, **({"_meta": meta} if meta else {}), **dict(params)}
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params, **dict(request)}


def outcome(client, opened, version, method="POST", request=(), params=(), meta=(), headers=()):
    (run, url), request = opened, request_for(version, request, params, meta)
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream", "Mcp-Name": TOOL}
    usual |= {"Mcp-Method": "tools/call", **({"MCP-Protocol-Version": version} if version else {})}
    body = json.dumps(request).replace('"PAST FLOATS"', "1e999")
    response = client.request(method, url, content=body, headers=usual | dict(headers))
    kind = response.headers.get("content-type")
    logged = run.log.connection.execute("SELECT tool, arguments, reply FROM call").fetchall()
    return response.status_code, kind, response.json() if kind == "application/json" else response.text, logged


@pytest.mark.parametrize("case", [*PLAIN, *ODD])
def test_a_request_gets_the_reply_that_the_sdk_would_give(client, open_run, taken, monkeypatch, case):
    changes = {**PLAIN, **ODD}[case]
    ours = [outcome(client, open_run(), version, **changes) for version in VERSIONS]
    monkeypatch.setattr(http, "plain_call", lambda *_: None)
    assert ours == [outcome(client, open_run(), version, **changes) for version in VERSIONS]
    assert case in ODD or len(taken) == len(VERSIONS)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_official_client_takes_the_shortcut(open_run, taken, mode):
    async def search():
        async with mcp.Client(open_run()[1], mode=mode) as official:
            return await official.call_tool(TOOL, {"query": "the"})

    assert "Search Results" in anyio.run(search).content[0].text
    assert [call.tool for call in taken] == [TOOL]


ON_STDIO = """
import sys
from worldreplay.compiled import CompiledScenario
from worldreplay.servers.gateway import shortcut, stdio
from worldreplay.servers.gateway.endpoint import Endpoint

def noting(line, version):
    call = shortcut.plain_line(line, version) if sys.argv[1] == "shortcut" else None
    if call:
        print("taken", flush=True)
    return call

stdio.plain_line = noting
compiled = CompiledScenario.load("handover")
stdio.serve_stdio(Endpoint(compiled.open_run(compiled.world.end().at)))
"""


def on_stdio(route, version):
    """The replies to every case, and how many calls took the shortcut. What is printed must miss the replies."""
    hello = {"protocolVersion": version, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    requests = [{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": hello}] * (version != VERSIONS[-1])
    for case in [{}, *PLAIN.values(), *ODD.values()]:
        requests.append(request_for(version, *(case.get(part, ()) for part in ("request", "params", "meta"))))
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", ON_STDIO, route], text=True, **pipes) as server:
        replies = []
        for request in requests:
            print(json.dumps(request).replace('"PAST FLOATS"', "1e999"), file=server.stdin, flush=True)
            replies.append(json.loads(server.stdout.readline()))
        return replies, server.communicate()[1].split().count("taken")


@pytest.mark.slow
@pytest.mark.parametrize("version", VERSIONS[-2:])
def test_a_line_on_stdio_gets_the_reply_that_the_sdk_would_give(version):
    ours, taken = on_stdio("shortcut", version)
    assert (ours, 0) == on_stdio("sdk", version)
    assert taken >= len(PLAIN)
