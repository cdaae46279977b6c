"""`serve --host` and `--public-url`. Whatever name a request carries, it is sent to this machine."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

import worldreplay

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


@contextmanager
def serving(*options):
    command = [sys.executable, "-m", "worldreplay", "serve", "handover", "--json", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.terminate()
        assert server.communicate(timeout=20) == ("", "")  # So no key or run URL was logged.


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_every_url_has_the_public_address_and_the_server_answers_to_it(port):
    public = "http://apps:8750"
    with (
        serving("--port", port, "--public-url", f"{public}/") as printed,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client,
    ):
        client.headers.update({"Authorization": f"Bearer {printed['api_key']}", "Accept": "application/json"})
        client.headers.update({"Host": "apps:8750", "Origin": public})
        opened = client.post("/api/runs", json={"scenario": "handover"}).json()
        endpoints = [printed["mcp_url"], *printed["app_urls"].values(), opened["mcp_url"]]
        assert all(url.startswith(f"{public}/") for url in [*endpoints, printed["api_url"], printed["viewer_url"]])
        assert all(client.post(url.removeprefix(public), json=LIST).json()["result"]["tools"] for url in endpoints)
        for path in ("/viewer/", "/viewer/data/outline", "/api/health"):
            assert client.get(path).is_success
            assert client.get(path, headers={"Host": f"localhost:{port}"}).is_success
            assert client.get(path, headers={"Host": "other.example"}).status_code == 421
            assert client.get(path, headers={"Origin": "http://other.example"}).status_code == 403


@pytest.mark.parametrize(("host", "name"), [("localhost", "localhost"), ("0.0.0.0", "127.0.0.1")])
def test_the_printed_urls_work_for_the_host_that_is_listened_on(port, host, name):
    with worldreplay.serve("handover", host=host, port=port) as served:
        printed = served.model_dump()
        assert printed["api_url"] == f"http://{name}:{port}/api"
        assert httpx.get(printed["viewer_url"], trust_env=False).is_success
        refused = httpx.get(f"{printed['api_url']}/health", headers={"Host": "apps:8750"}, trust_env=False)
        assert "--public-url" in refused.text


@pytest.mark.parametrize("url", ["apps:8750", "", "ftp://apps", "http://", "http://me@apps"])
def test_a_public_url_that_is_no_http_address_is_refused(cli, url):
    printed = cli("serve", "handover", "--port", 0, "--public-url", url)
    assert (printed.code, printed.out) == (2, "")
    assert "--public-url takes" in printed.err
