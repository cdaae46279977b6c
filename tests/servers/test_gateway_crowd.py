"""Many agents on one server."""

import asyncio
import json
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlsplit

import httpx
import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.servers.gateway.client import McpClient
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.http import Gateway
from worldreplay.servers.gateway.workers import Workers

CLIENTS, SECONDS, STUCK, COMPILED = 200, 60, 50, 10_000
CHANNEL = {"op": "slack.create_channel", "args": {"name": "general", "id": "C1"}}
META = {"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}


def posts(count):
    return [{"op": "slack.post", "args": {"channel": "general", "text": f"scripted {n}"}} for n in range(count)]


@pytest.mark.parametrize(("how", "count"), [("waiting", STUCK), ("computing", 4)])
def test_calls_that_are_stuck_hold_up_no_other_run(make_scenario, how, count):
    compiled = CompiledScenario.load(make_scenario([CHANNEL, *posts(1)]))
    entered, freed = threading.Semaphore(0), threading.Event()

    def stick():
        entered.release()
        assert freed.wait(120)

    def search(number, *, sticks=False):
        endpoint = Endpoint(compiled.open_run(compiled.world.end().at))
        if sticks and how == "waiting":
            endpoint.intercept = lambda tool, proceed: stick() or proceed()
        elif sticks:
            endpoint.run.watches.append(stick)
        with McpClient(gateway.open(endpoint).mcp_url) as client:
            return re.search(r"for: word(\d+)", client.call("slack_search_public", {"query": f"word{number}"}))[1]

    with Gateway() as gateway, ThreadPoolExecutor(count) as agents:
        stuck = [agents.submit(search, number, sticks=True) for number in range(count)]
        try:
            assert all(entered.acquire(timeout=60) for _ in stuck)
            assert search(100) == "100"
            assert not any(call.done() for call in stuck)
        finally:
            freed.set()
        assert [int(call.result()) for call in stuck] == list(range(count))
        assert search(101) == "101"


def test_a_call_that_raises_leaves_the_next_its_own_reply(make_scenario):
    compiled, workers = CompiledScenario.load(make_scenario([CHANNEL, *posts(1)])), Workers()
    broken, sound = (Endpoint(compiled.open_run(compiled.world.end().at)) for _ in range(2))
    broken.run.watches.append(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        asyncio.run(workers.call(broken, "slack_read_channel", {"channel_id": "C1"}, None))
    assert "scripted 0" in asyncio.run(workers.call(sound, "slack_read_channel", {"channel_id": "C1"}, None)).text


class Agent:
    """It writes HTTP itself, since 200 of a library's clients would load the test more than the server."""

    def __init__(self, number, url):
        self.number, self.url, self.calls = number, urlsplit(url), 0

    async def work(self, going):
        self.reader, self.writer = await asyncio.open_connection(self.url.hostname, self.url.port)
        with closing(self.writer):
            newest_first = []
            while going():
                newest_first.insert(0, f"note by{self.number} number{len(newest_first)}")
                await self.call("slack_send_message", channel_id="C1", message=newest_first[0])
                page = await self.call("slack_read_channel", channel_id="C1", limit=5)
                found = await self.call("slack_search_public", query="note", sort="timestamp", limit=5)
                assert re.findall(r"note by\d+ number\d+", page) == newest_first[:5]
                assert re.findall(r"Text: \\n(note by\d+ number\d+)", found) == newest_first[:5]
                assert set(re.findall(r"by(\d+)", found)) == {str(self.number)}

    async def call(self, tool, **arguments):
        """Half speak each era of the protocol."""
        self.calls += 1
        id, stateless = f"{self.number}-{self.calls}", self.number % 2
        params = {"name": tool, "arguments": arguments, **({"_meta": META} if stateless else {})}
        body = json.dumps({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params})
        self.writer.write(
            f"POST {self.url.path} HTTP/1.1\r\nHost: {self.url.netloc}\r\nContent-Length: {len(body)}\r\n"
            "Content-Type: application/json\r\nAccept: application/json, text/event-stream\r\n"
            f"MCP-Protocol-Version: {'2026-07-28' if stateless else '2025-11-25'}\r\n"
            f"Mcp-Method: tools/call\r\nMcp-Name: {tool}\r\n\r\n{body}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        reply = json.loads(await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1])))
        assert (reply["id"], reply["result"]["isError"]) == (id, False)
        return reply["result"]["content"][0]["text"]


@pytest.mark.soak
def test_a_crowd_gets_no_error_and_only_its_own_data_even_during_a_compile(make_scenario):
    small, large = make_scenario([CHANNEL, *posts(100)]), make_scenario([CHANNEL, *posts(COMPILED)], name="large")
    command = [sys.executable, "-m", "worldreplay", "serve", small, "--allow", large, "--port", "0", "--json"]

    async def crowd(served):
        key = {"Authorization": f"Bearer {served['api_key']}"}
        async with httpx.AsyncClient(base_url=served["api_url"], headers=key, trust_env=False, timeout=600) as api:

            async def open_run(scenario):
                opened = await api.post("/runs", json={"scenario": str(scenario), "at": "2026-01-01"})
                return opened.raise_for_status().json()["mcp_url"]

            async def calls_during_a_compile():
                await asyncio.sleep(5)
                before = [agent.calls for agent in agents]
                await open_run(large)
                return [agent.calls - calls for agent, calls in zip(agents, before, strict=True)]

            agents = [Agent(number, await open_run(small)) for number in range(CLIENTS)]
            compiling, end = asyncio.create_task(calls_during_a_compile()), time.monotonic() + SECONDS
            await asyncio.gather(*(a.work(lambda: time.monotonic() < end or not compiling.done()) for a in agents))
            print(f"{sum(agent.calls for agent in agents):,} calls, {sum(await compiling):,} during the compile")
            return await compiling

    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            during = asyncio.run(crowd(json.loads(server.stdout.readline())))
        finally:
            server.terminate()
    assert min(during) >= 2  # A stalled agent could have had only the one call that was under way.
