import asyncio
import json
import sys

import httpx
import pytest
from mcp import Client, StdioServerParameters
from typer.testing import CliRunner

from worldreplay.cli import app


def call(url, tool=None, **arguments):
    return CliRunner().invoke(app, ["call", url, *([tool, json.dumps(arguments)] if tool else [])])


def titles(url):
    return [issue["title"] for issue in json.loads(call(url, "linear_list_issues").stdout)["issues"]]


def use(server, tool, arguments, mode="auto"):
    async def session():
        async with Client(server, mode=mode) as client:
            listed = await client.list_tools()
            return [tool.name for tool in listed.tools], await client.call_tool(tool, arguments)

    return asyncio.run(session())


@pytest.fixture(scope="module")
def api(served):
    with httpx.Client(base_url=served["api_url"], headers={"authorization": f"Bearer {served['api_key']}"}) as client:
        yield client


@pytest.mark.parametrize("mode", ["legacy", "2026-07-28"])
def test_both_protocol_eras_list_and_call_the_same_tools(served, mode):
    names, found = use(served["mcp_url"], "slack_search_public", {"query": "refunds"}, mode)
    assert {"next_turn", "linear_list_issues", "git_log"} <= set(names)
    assert found.content[0].text == call(served["mcp_url"], "slack_search_public", query="refunds").stdout[:-1]
    assert "Omar takes refunds." in found.content[0].text


def test_an_apps_url_has_the_real_servers_names_and_no_other_apps_tools(served):
    names, refused = use(served["app_urls"]["linear"], "git_log", {"repo_path": "/repos/checkout"})
    assert "list_issues" in names
    assert not {"next_turn", "git_log", "linear_list_issues"} & set(names)
    assert refused.is_error
    assert "Invoices are late" in call(served["app_urls"]["linear"], "list_issues").stdout


def test_call_lists_tools_and_puts_a_tool_error_on_stderr(served):
    assert "git_show(repo_path, revision" in call(served["mcp_url"]).stdout
    failed = call(served["mcp_url"], "git_lgo")
    assert (failed.exit_code, failed.stdout) == (1, "")
    assert "Did you mean 'git_log'?" in failed.stderr


def test_only_the_key_opens_the_control_api(served, api):
    token = served["mcp_url"].split("/")[-2]
    for headers in ({}, {"authorization": "Bearer wrong"}, {"authorization": f"Bearer {token}"}):
        assert httpx.post(f"{served['api_url']}/runs", json={"scenario": "test"}, headers=headers).status_code == 401
        assert httpx.get(f"{served['api_url']}/runs/{served['id']}/score", headers=headers).status_code == 401
    assert api.post("/runs", json={"scenario": "tset"}).status_code == 400


def test_runs_are_opened_forked_advanced_and_closed_each_on_its_own(served, api):
    run = api.post("/runs", json={"scenario": "test", "at": "january"}).json()
    call(run["mcp_url"], "linear_save_issue", team="PAY", title="Before")
    fork = api.post(f"/runs/{run['id']}/fork").json()
    call(fork["mcp_url"], "linear_save_issue", team="PAY", title="After")
    assert [len(titles(each["mcp_url"])) for each in (served, run, fork)] == [1, 2, 3]
    assert api.post(f"/runs/{fork['id']}/advance", json={"at": "march"}).json()["now"].startswith("2025-03-20")
    logs = [call(each["mcp_url"], "git_log", repo_path="/repos/checkout").stdout for each in (run, fork)]
    assert ["Wait longer" in log for log in logs] == [False, True]
    assert api.post(f"/runs/{fork['id']}/advance", json={"at": "january"}).status_code == 400
    assert api.delete(f"/runs/{run['id']}").status_code == 204
    assert "no such run" in str(call(run["mcp_url"]).exception)
    assert api.get(f"/runs/{run['id']}/score").status_code == 404


def test_an_agent_walks_the_sessions_by_itself_and_is_scored(api):
    run, statuses = api.post("/runs", json={"scenario": "test"}).json(), []
    while "finished" not in statuses:
        statuses.append((turn := json.loads(call(run["mcp_url"], "next_turn").stdout))["status"])
        call(run["mcp_url"], "submit_answer", answer="Omar" if "person" in str(turn.get("answer_format")) else "none")
    assert statuses == ["turn", "session_over", *["turn"] * 4, "session_over", "finished"]
    score = api.get(f"/runs/{run['id']}/score").json()
    assert [task["id"] for task in score["tasks"] if task["status"] == "passed"] == ["who"]
    assert score["fresh_contexts"] is False


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["legacy", "2026-07-28"])
def test_a_url_is_served_again_on_stdio(served, api, mode):
    run = api.post("/runs", json={"scenario": "test", "at": "january"}).json()
    bridge = StdioServerParameters(
        command=sys.executable, args=["-m", "worldreplay", "serve", "--stdio", run["mcp_url"]]
    )
    names, saved = use(bridge, "linear_save_issue", {"team": "PAY", "title": "Bridged"}, mode)
    assert "next_turn" in names
    assert not saved.is_error
    assert "Bridged" in titles(run["mcp_url"])
    assert use(bridge, "git_lgo", {}, mode)[1].is_error


def test_a_url_is_served_on_nothing_but_stdio(served):
    assert CliRunner().invoke(app, ["serve", served["mcp_url"]]).exit_code == 2
