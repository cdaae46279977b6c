import asyncio
import json
import tomllib

import pytest
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

from worldreplay import InputError
from worldreplay.cli import app

URL = "http://127.0.0.1:8750/runs/0123/mcp"
ROOTS = {
    "claude-code": "mcpServers",
    "claude-desktop": "mcpServers",
    "cursor": "mcpServers",
    "vscode": "servers",
    "codex": "mcp_servers",
}


def config(client, *arguments):
    result = CliRunner().invoke(app, ["config", client, *map(str, arguments)], catch_exceptions=False)
    assert "Add this to" in result.stderr
    return (tomllib if client == "codex" else json).loads(result.stdout)[ROOTS[client]]["worldreplay"]


@pytest.mark.parametrize("client", ROOTS)
def test_each_client_gets_its_own_format_with_absolute_paths(client, errand, monkeypatch):
    monkeypatch.chdir(errand.parent)
    awkward = 'my "runs" \\ é 🙂'
    server = config(client, errand.name, "--at", "march", "--out", awkward)
    assert server["args"][-3:] == [str(errand), "--at=march", f"--out={errand.parent / awkward}"]
    assert server.get("type") == ("stdio" if client in ("claude-code", "vscode") else None)
    assert not (errand.parent / awkward).exists()


@pytest.mark.parametrize("client", ROOTS)
def test_a_url_is_given_as_it_is_or_else_bridged(client):
    server = config(client, URL)
    assert server["args"][-2:] == ["--stdio", URL] if client == "claude-desktop" else server["url"] == URL


def test_a_mistake_is_reported_now_and_not_by_the_client(errand):
    with pytest.raises(InputError, match="march"):
        config("cursor", errand, "--at", "marhc")
    assert CliRunner().invoke(app, ["config", "cursor", URL, "--at", "march"]).exit_code == 2


@pytest.mark.slow
def test_the_printed_command_keeps_its_state_though_each_call_starts_it_anew(errand, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "secrets.py").write_text("raise SystemExit('a file of the project was imported')")
    server = config("claude-desktop", errand)

    async def call(tool, mode):
        async with Client(StdioServerParameters(**server, cwd=tmp_path), mode=mode) as client:
            return json.loads((await client.call_tool(tool, {})).content[0].text)["status"]

    calls = [("next_turn", "legacy"), ("submit_answer", "2026-07-28"), ("next_turn", "auto")]
    assert [asyncio.run(call(*each)) for each in calls] == ["turn", "received", "session_over"]
