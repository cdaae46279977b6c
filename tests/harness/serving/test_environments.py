import httpx
import pytest

import worldreplay

CALLS = [None, {"tool": "next_turn"}, {"tool": "submit_answer", "arguments": {"answer": "omar"}}, None]


@pytest.fixture(scope="module")
def api(served):
    headers = {"authorization": f"Bearer {served['api_key']}"}
    with httpx.Client(base_url=served["api_url"], headers=headers, timeout=120) as client:
        yield client


def test_the_control_api_gives_the_steps_that_python_does_and_so_does_a_fork(api, errand):
    env = worldreplay.Environment(errand)
    expected = [step.model_dump(mode="json") for step in [env.reset(), *map(env.step, CALLS)]]
    assert expected[-1]["reward"] == 1

    def steps(id, calls):
        return [api.post(f"/environments/{id}/step", json={"call": call}).json() for call in calls]

    id = api.post("/environments", json={"world": "test"}).json()["id"]
    assert [api.post(f"/environments/{id}/reset", json={}).json(), *steps(id, CALLS[:2])] == expected[:3]
    fork = api.post(f"/environments/{id}/fork").json()["id"]
    assert steps(id, CALLS[2:]) == steps(fork, CALLS[2:]) == expected[3:]
    assert api.delete(f"/environments/{id}").status_code == 204
    assert api.get(f"/environments/{id}/score").status_code == 404
    assert api.get(f"/environments/{fork}/score").json()["summary"]["passed"] == 1


def test_an_environment_needs_the_key_and_opens_only_what_the_server_may(api, served, make_scenario):
    assert httpx.post(f"{served['api_url']}/environments", json={"world": "test"}).status_code == 401
    assert "may read" in api.post("/environments", json={"world": str(make_scenario([]))}).json()["detail"]
    assert api.post("/environments", json={"world": "test", "memory": "mcp:true"}).status_code == 422
    id = api.post("/environments", json={"world": "test"}).json()["id"]
    assert "reset first" in api.post(f"/environments/{id}/step", json={"call": None}).json()["detail"]
