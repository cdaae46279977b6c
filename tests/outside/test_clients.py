import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

OFFICIAL = {"@modelcontextprotocol/conformance": "0.2.0-alpha.12", "@modelcontextprotocol/inspector": "2.12.0"}
# The suite's other scenarios need its own sample tools, or prompts, resources, logging or sessions, which a server
# may leave out. Two of those pass on any tool error, and so would show nothing.
APPLICABLE = [
    ("2025-11-25", "server-initialize"),
    ("2025-11-25", "ping"),
    ("2025-11-25", "tools-list"),
    ("2025-11-25", "dns-rebinding-protection"),
    ("2026-07-28", "tools-list"),
    ("2026-07-28", "dns-rebinding-protection"),
    ("2026-07-28", "http-header-validation"),
    ("2026-07-28", "server-sse-multiple-streams"),
    ("2026-07-28", "server-stateless"),
    ("2026-07-28", "caching"),
]
INAPPLICABLE_CHECKS = {
    "server-stateless": {"sep-2575-server-rejects-undeclared-capability", "sep-2575-missing-capability-http-400"},
    "caching": {f"sep-2549-{kind}-list-caching-hints" for kind in ("prompts", "resources", "resources-templates")},
}
OLD_CLIENT = """
import asyncio, json, os, sys
from mcp import ClientSession, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

async def main(target, *args):
    started = StdioServerParameters(command=target, args=list(args), env=dict(os.environ))
    async with stdio_client(started) if args else streamable_http_client(target) as (reader, writer, *_):
        async with ClientSession(reader, writer) as session:
            await session.initialize()
            names = [tool.name for tool in (await session.list_tools()).tools]
            found = await session.call_tool("slack_search_public", {"query": "refunds"})
            print(json.dumps([names, found.content[0].text]))

asyncio.run(main(*sys.argv[1:]))
"""


@pytest.fixture
def official(node_with, tmp_path):
    programs = node_with("official", OFFICIAL) / "node_modules" / ".bin"

    def run(program, *arguments):
        at_home = {**os.environ, "HOME": str(tmp_path)}
        return subprocess.run([programs / program, *arguments], capture_output=True, text=True, env=at_home, timeout=90)

    return run


@pytest.mark.parametrize(("version", "scenario"), APPLICABLE)
def test_the_official_conformance_suite_passes(official, served, tmp_path, version, scenario):
    chosen = ["--scenario", scenario, "--spec-version", version]
    official("conformance", "server", "--url", served["mcp_url"], *chosen, "--output-dir", tmp_path)
    (report,) = tmp_path.glob("*/checks.json")
    checks = json.loads(report.read_text())
    assert {check["id"] for check in checks if check["status"] == "FAILURE"} == INAPPLICABLE_CHECKS.get(scenario, set())
    assert any(check["status"] == "SUCCESS" for check in checks)


def test_the_inspector_lists_and_calls_tools(official, served):
    inspect = ["mcp-inspector", "--cli", served["mcp_url"], "--transport", "http", "--method"]
    listed = official(*inspect, "tools/list", "--strict")
    assert listed.returncode == 0, listed.stderr
    assert "git_log" in [tool["name"] for tool in json.loads(listed.stdout)["tools"]]
    found = official(*inspect, "tools/call", "--tool-name", "slack_search_public", "--tool-arg", "query=refunds")
    assert "Omar takes refunds." in json.loads(found.stdout)["content"][0]["text"]


@pytest.mark.parametrize("transport", ["http", "stdio"])
def test_the_first_python_sdk_lists_and_calls_tools(python_with, served, errand, transport):
    stdio = [sys.executable, "-m", "worldreplay", "serve", errand, "--at", "january", "--stdio"]
    target = stdio if transport == "stdio" else [served["mcp_url"]]
    printed = subprocess.check_output([python_with("mcp1", ["mcp==1.30.0"]), "-c", OLD_CLIENT, *target], timeout=90)
    names, found = json.loads(printed)
    assert "git_log" in names
    assert "Omar takes refunds." in found
