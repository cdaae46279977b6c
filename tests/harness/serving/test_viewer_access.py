import httpx
import pytest

DATA = ["outline", "story?at=march", "records?at=march&app=slack", "facts?at=march"]


@pytest.fixture(scope="module")
def page(served):
    with httpx.Client(base_url=served["viewer_url"].partition("#")[0], trust_env=False) as client:
        yield client


def test_the_key_is_only_in_the_fragment_of_the_printed_url(served):
    address, _, fragment = served["viewer_url"].partition("#")
    assert (address, fragment) == (served["api_url"].replace("/api", "/viewer/"), f"key={served['api_key']}")


@pytest.mark.parametrize("path", DATA)
def test_only_the_key_as_a_bearer_token_opens_the_data(served, page, path):
    key, token = served["api_key"], served["mcp_url"].split("/")[-2]
    given = [{}, {"authorization": f"Bearer {token}"}, {"cookie": f"key={key}"}, {"authorization": f"Bearer {key}"}]
    assert [page.get(f"data/{path}", headers=headers).status_code for headers in given] == [401, 401, 401, 200]
    assert page.get(served["mcp_url"].replace("/mcp", f"/viewer/data/{path}")).status_code == 404


def test_the_page_says_nothing_of_the_world_and_may_load_nothing_from_elsewhere(served, page):
    reply = page.get("")
    assert reply.headers["content-type"] == "text/html; charset=utf-8"
    assert served["api_key"] not in reply.text
    policy = dict(rule.strip().split(" ", 1) for rule in reply.headers["content-security-policy"].split(";"))
    assert policy["default-src"] == "'none'"
    assert set(policy.values()) <= {"'none'", "'self'", "'script'", "data:"}
    assert policy["script-src"] == "'self'"
    assert [page.get(name).status_code for name in ("base.css", "routes.py", "..%2Froutes.py")] == [200, 404, 404]


def test_the_viewer_opens_at_the_served_instant(served, page):
    outline = page.get("data/outline", headers={"authorization": f"Bearer {served['api_key']}"}).json()
    assert outline["opening"] == served["now"] != outline["end"]


def test_health_needs_no_key_and_tells_nothing(served, page):
    reply = page.get(f"{served['api_url']}/health")
    assert (reply.status_code, reply.content) == (204, b"")
