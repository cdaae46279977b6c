import subprocess
import sys

import pytest

from worldreplay import InputError
from worldreplay.servers.gateway.client import McpClient


@pytest.mark.parametrize("title", ["First test", "Second test"])
def test_a_test_sees_its_agents_writes_and_no_other_tests(worldreplay_world, errand, title):
    world = worldreplay_world(errand, at="january")
    with McpClient(world.app_urls["linear"]) as agent:
        agent.call("save_issue", {"team": "PAY", "title": title})
    listed = world.call("linear_list_issues")
    assert title in listed
    assert listed.count('"title"') == 2


def test_a_fork_has_a_url_of_its_own_that_ends_with_it(worldreplay_world, errand):
    world = worldreplay_world(errand, at="january")
    with world.fork() as later, McpClient(later.mcp_url) as agent:
        later.advance("march")
        assert "Wait longer" in agent.call("git_log", {"repo_path": "/repos/checkout"})
    assert "Wait longer" not in world.call("git_log", repo_path="/repos/checkout")
    with McpClient(later.mcp_url) as agent, pytest.raises(InputError, match="no such run"):
        agent.tools()


def test_loading_the_plugin_imports_nothing_else():
    script = (
        "import sys, pytest; was = set(sys.modules); import worldreplay.pytest_plugin; print(*set(sys.modules) - was)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {name for name in loaded if not name.startswith("__")} == {"worldreplay", "worldreplay.pytest_plugin"}
