from contextlib import closing

from worldreplay.compiled import CATALOG, CompiledScenario
from worldreplay.servers.gateway.client import McpClient
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.http import Gateway


def test_every_tool_states_every_hint_and_none_waits_for_codexs_approval(make_scenario):
    compiled = CompiledScenario.load(make_scenario([], apps=CATALOG.served()))
    with (
        closing(compiled.open_run(compiled.file.instant("2025-02-01"))) as run,
        Gateway() as gateway,
        McpClient(gateway.open(Endpoint(run)).mcp_url) as client,
    ):
        hints = {tool["name"]: tool["annotations"] for tool in client.tools()}
    for name, stated in hints.items():
        assert set(stated) == {"title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"}, name
        assert (stated["destructiveHint"], stated["openWorldHint"]) == (False, False), name
    assert [hints[name]["readOnlyHint"] for name in ("linear_list_issues", "linear_save_issue")] == [True, False]
