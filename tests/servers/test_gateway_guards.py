import httpx
import pytest

from worldreplay.compiled import CompiledScenario
from worldreplay.servers.gateway.endpoint import Endpoint
from worldreplay.servers.gateway.http import MAX_BODY_BYTES, Gateway
from worldreplay.timelines.errors import InputError

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


@pytest.fixture(scope="module")
def post():
    """POST to a run's URL on loopback, of a server that others know as `worldreplay`."""
    compiled = CompiledScenario.load("handover")
    with Gateway(public_url="http://worldreplay:8750") as gateway, httpx.Client(trust_env=False) as client:
        address = gateway.open(Endpoint(compiled.open_run(compiled.world.end().at)))
        assert address.mcp_url.startswith("http://worldreplay:8750/runs/")

        def send(path=f"/runs/{address.token}/mcp", body=LIST, **headers):
            headers = {"Accept": "application/json, text/event-stream", **headers}
            return client.post(f"http://127.0.0.1:{gateway.port}{path}", json=body, headers=headers).status_code

        yield send


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1"}, 200),
        ({"Host": "WorldReplay:8750"}, 200),
        ({"Origin": "http://localhost:6274"}, 200),
        ({"Host": "other.example"}, 421),
        ({"Host": "localhost.other.example"}, 421),
        ({"Host": "other.example@localhost"}, 421),
        ({"Host": "["}, 421),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked_on_every_route(post, headers, status):
    assert post(**headers) == status
    assert post("/api/runs", **headers) == (404 if status == 200 else status)


def test_a_guessed_url_finds_nothing(post):
    assert post(f"/runs/{'0' * 32}/mcp") == 404


def test_a_body_past_the_limit_is_refused(post):
    assert post(body=LIST | {"params": {"cursor": "x" * MAX_BODY_BYTES}}) == 413


def test_a_port_in_use_is_a_clear_error():
    with Gateway() as first, pytest.raises(InputError, match="cannot listen"):
        Gateway(first.port)
