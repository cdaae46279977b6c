"""Another package's app, exactly as docs/adding-an-app.md gives it."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from worldreplay import servers
from worldreplay.environments.cache import code_digest
from worldreplay.servers.catalog import InstalledApps
from worldreplay.servers.gateway.client import McpClient
from worldreplay.timelines.errors import InputError

GUIDE = (Path(__file__).parents[2] / "docs" / "adding-an-app.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"^```(\w+)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE))


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A folder on the path that holds what installing the guide's package would put there."""
    project = tomllib.loads(BLOCKS["toml"])["project"]
    ((group, entries),) = project["entry-points"].items()
    metadata = tmp_path / "site" / f"{project['name']}-{project['version']}.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (metadata / "entry_points.txt").write_text("\n".join([f"[{group}]", *map(" = ".join, entries.items())]))
    (metadata.parent / "pantry.py").write_text(BLOCKS["python"])
    monkeypatch.syspath_prepend(metadata.parent)
    yield metadata.parent
    sys.modules.pop("pantry", None)


def test_the_guides_app_is_served_over_mcp(site, tmp_path):
    (tmp_path / "scenario.yaml").write_text(BLOCKS["yaml"])
    (tmp_path / "timeline.jsonl").write_text(BLOCKS["jsonl"])
    command = [sys.executable, "-m", "worldreplay", "serve", tmp_path, "--at", "2025-03-02", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, "PYTHONPATH": str(site)}) as server:
        try:
            urls = json.loads(server.stdout.readline())
            with McpClient(urls["mcp_url"]) as together, McpClient(urls["app_urls"]["pantry"]) as alone:
                assert together.call("pantry_list_items", {}) == BLOCKS["console"].splitlines()[-1]
                assert alone.call("use_up", {"name": "rice"}) == "Used up the rice."
                assert json.loads(alone.call("list_items", {}))["items"] == []
        finally:
            server.kill()


def test_the_cache_follows_an_apps_own_code_and_not_its_neighbours(site):
    def own_part():
        code_digest.cache_clear()
        return InstalledApps().fingerprint().removeprefix(code_digest(Path(servers.__file__).parent))

    first = own_part()
    (site / "neighbour.py").write_text("UNRELATED = 1")
    assert own_part() == first
    (site / "pantry.py").write_text(BLOCKS["python"].replace("stocked", "bought"))
    assert own_part() != first


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "cannot be loaded: ModuleNotFoundError"),
        ("app = 'pantry'", "is not an App named 'pantry'"),
        (BLOCKS["python"].replace('App("pantry"', 'App("larder"'), "is not an App named 'pantry'"),
    ],
    ids=["failing", "no app", "misnamed"],
)
def test_a_broken_app_is_named_when_it_is_used_and_harms_no_other(site, source, cause):
    (site / "pantry.py").write_text(source)
    catalog = InstalledApps()
    assert catalog.fingerprint() and catalog.app("goodreads").name == "goodreads"
    with pytest.raises(InputError, match=f"offers as pantry:app, {cause}"):
        catalog.app("pantry")
